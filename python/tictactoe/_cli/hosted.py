"""A user's bot in child processes: loaded, and with the way to call it settled."""

import contextlib
import math
import re
import shlex
import time
from collections.abc import Iterator
from functools import partial

from .._audit.story import example_in_words
from .._calling.flags import Flags
from .._calling.guess import Guess
from .._calling.no_verdict import NoVerdict
from .._calling.target import Target
from .._calling.worker import Worker
from .._host.process import Process
from .._host.session import Session
from .._text.display import printable
from .._text.english import Messages
from .console import Console
from .errors import BAD_INPUT, FAILED, INTERRUPTED, CommandError

# A function may block, or end its process, on a wrong board. The guess then starts again.
_MOST_RESTARTS = 20
_SECONDS_FOR_RESTARTS = 6
_SECONDS_OF_SILENCE = 1
_SECONDS_OF_A_SLOW_LOAD = 5


class HostedBot:
    """The bot called `name`. `command` has the words of a command for it, to suggest flags in."""

    def __init__(self, session: Session, name: str, flags: Flags, command: list[str]) -> None:
        self.session = session
        self.name = name
        self.target = Target.parse(name)
        self.flags = flags
        self.guess: Guess | None = None  # If that is where the flags came from.
        self._command = command
        self._make_worker = partial(Worker, session.messages)

    def start(self, seats: str) -> None:
        """Load the bot in a process for each seat, so that nothing carries over between them."""
        self.children = {seat: self.session.start(self._make_worker) for seat in seats}
        try:
            # They take turns, here and later, because the bot may keep a file or a database.
            is_plain = [child.call(Worker.load, self.target) for child in self.children.values()]
            if not (any(self.flags) or is_plain[0]):
                self._accept(self._make_guess(seats))
            call = self.guess.call if self.guess else None
            for child in self.children.values():
                self.states_odds = child.call(Worker.make_bot, self.flags, call)
        except NoVerdict as stop:
            messages = self.session.messages
            if stop.cause == "not-loaded":
                name, cause = printable(self.name), stop.detail(messages)
                stop.in_full = messages.cannot_load.format(bot=name, cause=cause)
            raise

    def guess_in_words(self) -> str:
        """Return what was guessed and how to say it with flags, or "" if there was no guess."""
        if self.guess is None:
            return ""
        messages = self.session.messages
        convention, command = self.flags.in_words(messages), self._command_for(self.guess)
        return messages.guessed.format(convention=convention, command=command)

    def _make_guess(self, seats: str) -> Guess | None:
        avoid: set[str] = set()
        deadline = time.monotonic() + _SECONDS_FOR_RESTARTS
        for _ in range(_MOST_RESTARTS):
            child = self.session.start(self._make_worker, muted=True)
            child.longest_silence = _SECONDS_OF_SILENCE
            with contextlib.closing(child.process):
                child.call(Worker.skip_pauses)
                child.call(Worker.load, self.target)
                try:
                    return child.call(Worker.guess, seats, avoid)
                except NoVerdict as stop:
                    if stop.cause != "crashed":
                        raise
                    avoid.add(child.process.task)
            if time.monotonic() > deadline:
                break
        return None

    def _accept(self, guess: Guess | None) -> None:
        if guess is None or not any(guess.flags):
            return
        if guess.is_certain:
            self.guess, self.flags = guess, guess.flags
            return
        assert guess.example
        messages, command = self.session.messages, self._command_for(guess)
        in_full = messages.unsure.format(
            bot=printable(self.name),
            convention=guess.flags.in_words(messages),
            call=example_in_words(guess.example, messages),
            command=command,
        )
        raise NoVerdict("unsure", messages.unsure_in_brief.format(command=command), in_full=in_full)

    def _command_for(self, guess: Guess) -> str:
        words = [word.replace(self.name, str(guess.target)) for word in self._command]
        return printable(" ".join(map(_quote, ["tictactoe", *words, *guess.flags.words()])))


def _quote(word: str) -> str:
    """Prefer double quotes, which work in bash, PowerShell and cmd alike."""
    if re.fullmatch(r"[\w./:=+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]|\\\\|\\$', word) else f'"{word}"'


@contextlib.contextmanager
def ending_without_verdict(messages: Messages, template: str = "{why}") -> Iterator[None]:
    """Turn `NoVerdict` into a message and an exit status, for a command about one bot."""
    try:
        yield
    except NoVerdict as stop:
        status = {"timeout": FAILED, "crashed": FAILED, "stopped": INTERRUPTED}
        text = stop.in_full or template.format(why=stop.detail(messages))
        raise CommandError(text, status.get(stop.cause, BAD_INPUT)) from None


class Waiting:
    """A session's `while_waiting`, which tells a person why nothing seems to happen."""

    def __init__(self, bot: HostedBot, console: Console, *, shows_progress: bool) -> None:
        self._bot, self._console = bot, console
        self._progress_from = time.monotonic() + 0.5 if shows_progress else math.inf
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
