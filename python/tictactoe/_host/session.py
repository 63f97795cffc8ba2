"""The processes that serve one job, and the time that they have."""

import contextlib
import math
import queue
import time
from collections.abc import Callable
from typing import Any, Literal

from .._loader.failures import Place
from .._text.messages import Messages
from .process import BotProcess, EndedError

_TICK = 0.1  # In seconds.


class StoppedError(Exception):
    """The bot did not get to answer. The text says why, and where it was."""

    def __init__(
        self, text: str, cause: Literal["timeout", "interrupted", "crashed", "silent"]
    ) -> None:
        super().__init__(text)
        self.cause = cause


class Session:
    """Starts processes, waits for their replies, and ends them all when its `with` block ends."""

    def __init__(
        self,
        messages: Messages,
        *,
        timeout: float | None = None,
        echo: Callable[[str], None] | None = None,
    ) -> None:
        self.messages = messages
        self.while_waiting: Callable[[BotProcess], None] = lambda process: None
        self.processes: list[BotProcess] = []
        self._timeout = timeout or math.inf
        self._deadline = time.monotonic() + self._timeout
        self._echo = echo

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.ExitStack() as closing:
            for process in self.processes:
                closing.callback(process.close)
                process.dismiss()

    def start(self, *, muted: bool = False) -> BotProcess:
        self.processes.append(BotProcess(None if muted else self._echo))
        return self.processes[-1]

    def call(
        self, process: BotProcess, method: str, *arguments: object, silence: float = math.inf
    ) -> Any:
        """Run a method of `child.Server` in `process`, and return its result.

        It gives up at the time limit, at Ctrl-C, or after so many seconds of `silence`.
        """
        process.request(method, *arguments)
        heard, quiet_ticks = process.news_count, 0
        try:
            while time.monotonic() < self._deadline:
                self.while_waiting(process)
                with contextlib.suppress(queue.Empty):
                    return self.reply(process, _TICK)
                quiet_ticks = quiet_ticks + 1 if process.news_count == heard else 0
                heard = process.news_count
                if process.activity and quiet_ticks * _TICK >= silence:
                    raise StoppedError("", "silent")
        except KeyboardInterrupt:
            text = self._describe(process, self.messages.interrupted, process.locate())
            raise StoppedError(text, "interrupted") from None
        text = self._describe(process, self.messages.timed_out, process.locate())
        raise StoppedError(text, "timeout")

    def reply(self, process: BotProcess, wait: float) -> Any:
        """Like `process.reply`, but it says where the bot was if the process has ended."""
        try:
            return process.reply(wait)
        except EndedError as status:
            text = self._describe(process, self.messages.crashed, Place(), status)
            raise StoppedError(text, "crashed") from None

    def _describe(self, process: BotProcess, template: str, at: Place, status: object = "") -> str:
        messages, position = self.messages, process.position
        doing = (
            messages.thinking_in.format(position=position.text) if position else messages.loading
        )
        text = template.format(doing=doing, seconds=self._timeout, status=status)
        return at.added_to(text, messages)
