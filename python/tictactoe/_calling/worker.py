"""What a command asks of a user's bot. This runs in the bot's own process."""

import contextlib
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from .. import bots
from .._adapters.call import Call
from .._adapters.functions import accepts
from .._audit.transcript import Answer, LocalRespondent, Transcript
from .._core import Position
from .._game.match import ask
from .._loader.abandon import AskedForInput, attempt
from .._loader.failures import Failure
from .._text.english import Messages
from .flags import Flags
from .guess import Announce, Guess
from .no_verdict import NoVerdict
from .program import Program
from .target import Target

T = TypeVar("T")


class Worker:
    """Holds one bot. `announce` tells the command what the bot is about to be asked."""

    def __init__(self, messages: Messages, announce: Announce) -> None:
        self.cleanup = contextlib.ExitStack()
        self._messages = messages
        self._announce = announce

    def skip_pauses(self) -> None:
        """Many bots pause for effect, and a guess calls them hundreds of times."""
        self.cleanup.callback(setattr, time, "sleep", time.sleep)
        time.sleep = lambda seconds: None

    def load(self, target: Target) -> bool:
        """Run the file, and return whether its function plainly takes a `Position`."""
        try:
            self._program = _without_input(partial(Program, target, self.cleanup))
            return self._program.plainly_takes_a_position()
        except BaseException as error:
            raise NoVerdict.from_loading(error) from None

    def guess(self, seats: str, avoid: set[str]) -> Guess | None:
        from .guess.search import Search  # Imported here, because most bots need no guess.

        return Search(self._program, avoid, self._announce).run(seats)

    def make_bot(self, flags: Flags, call: Call | None) -> bool:
        """Return whether the bot is `Weighted`."""
        try:
            self._bot = self._program.bot(flags, call)
        except BaseException as error:
            raise NoVerdict.from_loading(error) from None
        if not accepts(self._bot, 1):
            advice = self._messages.name_the_convention
            raise NoVerdict("unsure", self._messages.no_way_to_call.format(advice=advice))
        self._respondent = _Respondent(self._bot, self._program)
        return self._respondent.states_odds

    def ask(self, positions: Sequence[Position], times: int) -> Transcript:
        transcript = Transcript()
        for position in positions:
            self._announce(position)
            self._respondent.ask([position], times, transcript)
        if self._respondent.missing_variable:
            message, place = self._respondent.missing_variable
            raise NoVerdict("unsure", self._messages.skipped_variable.format(cause=message), place)
        return transcript

    def move(self, position: Position, rng: random.Random) -> tuple[int, random.Random] | Failure:
        """Return a move, and `rng` as the bot has left it."""
        self._announce(position)
        try:
            return _without_input(partial(ask, self._bot, position, rng)), rng
        except BaseException as error:
            return Failure.of(error)


class _Respondent(LocalRespondent):
    def __init__(self, bot: bots.Bot, program: Program) -> None:
        weights = bot.weights if isinstance(bot, bots.Weighted) else None
        super().__init__(weights or bot, states_odds=weights is not None)
        self.missing_variable: Failure | None = None
        self._program = program

    def answer(self, position: Position) -> Answer:
        try:
            return _without_input(partial(super().answer, position))
        except NameError as error:
            # In a real game the variable would exist, so the bot is not to blame.
            if type(error) is NameError and self._program.is_set_by_its_game(error.name):
                self.missing_variable = self.missing_variable or Failure.of(error)
            raise


def _without_input(action: Callable[[], T]) -> T:
    error: Exception
    try:
        return attempt(action)
    except AskedForInput as stop:
        error = EOFError("it asked for input, but nobody types to a bot")
        raise error.with_traceback(stop.__traceback__) from None
    except KeyboardInterrupt as stop:  # A real Ctrl-C goes to the command, and never comes here.
        error = RuntimeError("it raised KeyboardInterrupt")
        raise error.with_traceback(stop.__traceback__) from None
