"""What `audit` and `play` share: they wait for one bot, and end if it gets no verdict."""

import contextlib
import math
import time
from collections.abc import Iterator

from ..._console import Console
from ..._exits import BAD_INPUT, FAILED, INTERRUPTED, CommandError
from ..._text.display import printable
from ..._text.english import Messages
from ..audit.hosted import HostedBot
from ..audit.worker import Worker
from ..host.process import Process
from ..loading.no_verdict import NoVerdict

_SECONDS_OF_A_SLOW_LOAD = 5
_SECONDS_BEFORE_PROGRESS = 0.5
_STATUSES = {"timeout": FAILED, "crashed": FAILED, "stopped": INTERRUPTED}


@contextlib.contextmanager
def ending_without_verdict(messages: Messages, template: str = "{why}") -> Iterator[None]:
    """Turn `NoVerdict` into a message and an exit status."""
    try:
        yield
    except NoVerdict as stop:
        text = stop.in_full or template.format(why=stop.detail(messages))
        raise CommandError(text, _STATUSES.get(stop.cause, BAD_INPUT)) from None


class Waiting:
    """A session's `while_waiting`, which tells a person why nothing seems to happen."""

    def __init__(self, bot: HostedBot, console: Console, *, shows_progress: bool) -> None:
        self._bot, self._console = bot, console
        self._progress_from = (
            time.monotonic() + _SECONDS_BEFORE_PROGRESS if shows_progress else math.inf
        )
        self._has_warned = False

    def __call__(self, process: Process) -> None:
        console, messages, now = self._console, self._console.messages, time.monotonic()
        method, sent = process.latest_request
        # A game that reads no input looks just like a slow import.
        if method is Worker.load and now > sent + _SECONDS_OF_A_SLOW_LOAD and not self._has_warned:
            self._has_warned = True
            console.complain(messages.still_loading.format(source=printable(self._bot.name)))
        if process.position and now > self._progress_from:
            count = sum(each.news_count for each in self._bot.session.processes if not each.task)
            console.show_progress(messages.progress.format(count=count))
