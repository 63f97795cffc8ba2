"""A user's bot in a child process: loaded, and with the way to call it settled."""

import contextlib
import os
import time
from functools import partial

from ..._text.display import printable
from ..calling.flags import Flags
from ..calling.guess import Guess
from ..calling.target import Target
from ..commands import remarks
from ..host.session import Child, Session
from ..loading.failures import Failure
from ..loading.no_verdict import NoVerdict
from .worker import Made, Worker

# A function may block, or end its process, on a wrong board. The guess then starts again.
_MOST_RESTARTS = 20
_SECONDS_FOR_RESTARTS = 6
_SECONDS_OF_SILENCE = 1
# Each load may leave something behind, such as a thread or a log handler.
_LOADS_FOR_A_PROCESS = 50


class HostedBot:
    """The bot called `name`. `command` has the words of a command for it, to suggest flags in."""

    child: Child[Worker]
    drew_while_loading: bool
    made: Made

    def __init__(self, session: Session, name: str, flags: Flags, command: list[str]) -> None:
        self.session = session
        self.name = name
        self.target = Target.parse(name)
        self.flags = flags
        self.guess: Guess | None = None  # If that is where the flags came from.
        self.no_way: NoVerdict | None = None  # If the guess found no way to call it.
        self._command = command
        self._loads = 0

    def start(self, seats: str, *, skips_pauses: bool) -> None:
        self._skips_pauses = skips_pauses
        try:
            self.child = self._new_child(skips_pauses=skips_pauses)
            self.drew_while_loading = self.child.call(Worker.load, self.target)
            if not (any(self.flags) or self.child.call(Worker.plainly_takes_a_position)):
                self._accept(self._make_guess(seats))
            self._make_bot()
        except NoVerdict as stop:
            messages = self.session.messages
            if stop.cause == "not-loaded":
                name, cause = printable(self.name), stop.detail(messages)
                stop.in_full = messages.cannot_load.format(bot=name, cause=cause)
            raise

    def reload(self) -> None:
        """Run the file again, in the same process if that works, since that is much quicker."""
        self._loads += 1
        try:
            if self._loads % _LOADS_FOR_A_PROCESS:
                self.child.call(Worker.load, self.target)
                return self._make_bot()
        except NoVerdict as stop:
            if stop.cause != "not-loaded":
                raise
        self.child.process.close()
        self.child = self._new_child(skips_pauses=self._skips_pauses)
        self.child.call(Worker.load, self.target)
        return self._make_bot()

    def guess_in_words(self) -> str:
        """Return what was guessed, and the command that says the same with flags."""
        assert self.guess
        messages, command = self.session.messages, self._command_for(self.guess)
        return messages.guessed.format(convention=self.flags.in_words(messages), command=command)

    def guess_in_brief(self) -> str:
        """Return what was guessed in one short line, or "" if nothing was."""
        if self.guess is None:
            return ""
        messages = self.session.messages
        assumed = messages.assumed.format(flags=remarks.as_typed(self.flags.words()))
        if self.guess.target == self.target:
            return assumed
        return messages.called_as.format(call=printable(self.guess.target.function)) + assumed

    def _command_for(self, guess: Guess) -> str:
        """Return this command, with the flags and the call of `guess` written out."""
        words = [word.replace(self.name, str(guess.target)) for word in self._command]
        return remarks.as_typed(["tictactoe", *words, *guess.flags.words()])

    def _new_child(self, *, skips_pauses: bool, muted: bool = False) -> Child[Worker]:
        child = self.session.start(partial(Worker, self.session.messages, os.getcwd()), muted=muted)
        if skips_pauses:
            child.call(Worker.skip_pauses)
        return child

    def _make_bot(self) -> None:
        made = self.child.call(Worker.make_bot, self.flags, self.guess.call if self.guess else None)
        if made is None:
            raise self.no_way or remarks.no_way_to_call(Failure(""), self.session.messages)
        self.made = made

    def _make_guess(self, seats: str) -> Guess | Failure:
        avoid: set[str] = set()
        deadline = time.monotonic() + _SECONDS_FOR_RESTARTS
        for _ in range(_MOST_RESTARTS):
            child = self._new_child(skips_pauses=True, muted=True)
            child.longest_silence = _SECONDS_OF_SILENCE
            with contextlib.closing(child.process):
                child.call(Worker.load, self.target)
                try:
                    return child.call(Worker.guess, seats, avoid)
                except NoVerdict as stop:
                    if stop.cause != "crashed":
                        raise
                    avoid.add(child.process.task)
            if time.monotonic() > deadline:
                break
        return Failure("")

    def _accept(self, guess: Guess | Failure) -> None:
        messages = self.session.messages
        if isinstance(guess, Failure):
            self.no_way = remarks.no_way_to_call(guess, messages)
        elif not guess.is_certain:
            raise remarks.doubtful_guess(guess, self.name, self._command_for(guess), messages)
        elif any(guess.flags):
            self.guess, self.flags = guess, guess.flags
