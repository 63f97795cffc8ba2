"""A user's bot from its name to its first question: loaded, and its convention settled."""

import contextlib
import time
from typing import Any

from .._calling.flags import Flags
from .._calling.guess import Guess
from .._calling.target import LoadError, Refusal, Target
from .._host.process import BotProcess
from .._host.session import Session, StoppedError
from .._loader.failures import printable

# A function can block, or end its process, on a wrong board. The guess then starts again.
_MOST_RESTARTS = 20
_SECONDS_FOR_RESTARTS = 6
_SECONDS_OF_SILENCE = 1


class UnsureError(Exception):
    """It is not certain how to call a function, so it gets no verdict."""

    def __init__(self, guess: Guess) -> None:
        self.guess = guess


class HostedBot:
    """A bot, loaded afresh for each of `seats` so that nothing carries over between them."""

    def __init__(self, session: Session, target: Target, flags: Flags, seats: str) -> None:
        self.session = session
        self.processes = {seat: session.start() for seat in seats}
        self.name = printable(str(target))
        self.flags = flags
        self.guess: Guess | None = None  # If that is where the flags came from.

        # They take turns, here and later, because the bot may keep a file or a database.
        is_plain = [self.call(process, "load", target) for process in self.processes.values()]
        if not (any(flags) or is_plain[0]):
            guess = self._make_guess(target, seats)
            if guess and not guess.is_certain:
                raise UnsureError(guess)
            if guess and any(guess.flags):
                self.guess, target, self.flags = guess, guess.target, guess.flags
        for process in self.processes.values():
            self.states_odds: bool = self.call(process, "make_bot", target, self.flags)

    def _make_guess(self, target: Target, seats: str) -> Guess | None:
        avoid: set[str] = set()
        deadline = time.monotonic() + _SECONDS_FOR_RESTARTS
        for _ in range(_MOST_RESTARTS):
            with contextlib.closing(self.session.start(muted=True)) as process:
                self.call(process, "skip_pauses")
                self.call(process, "load", target)
                try:
                    guess: Guess | None = self.session.call(
                        process, "guess", seats, avoid, silence=_SECONDS_OF_SILENCE
                    )
                    return guess
                except StoppedError as stop:
                    if stop.cause not in ("crashed", "silent"):
                        raise
                    avoid.add(process.activity)
            if time.monotonic() > deadline:
                break
        return None

    def call(self, process: BotProcess, method: str, *arguments: object) -> Any:
        """Run a method of `child.Server`, and raise a `LoadError` if the child refuses."""
        reply, messages = self.session.call(process, method, *arguments), self.session.messages
        if not isinstance(reply, Refusal):
            return reply
        cause = reply.failure.in_words(messages)
        if reply.reason == "not loaded":
            raise LoadError(messages.cannot_load.format(bot=self.name, cause=cause), cause)
        if reply.reason == "skipped variable":
            cause = messages.no_verdict.format(why=messages.skipped_variable.format(cause=cause))
        else:
            cause = messages.no_way_to_call.format(advice=messages.name_the_convention)
        raise LoadError(f"{self.name}: {cause}", cause, verdict="unsure")
