"""What a command asks of a user's bot. This runs in the bot's own process."""

import importlib
import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..._core import Position
from ..._functions import accepts
from ..._players import Bot, ask
from ..._text.display import quoted
from ..._text.english import Messages
from ..calling.call import Call
from ..calling.conventions import BoardClearedError
from ..calling.flags import Flags
from ..calling.guess import Announce, Guess
from ..calling.program import Program
from ..calling.target import Target
from ..host.loader import Loader
from ..loading.abandon import without_input
from ..loading.failures import Failure
from ..loading.no_verdict import NoVerdict
from ..loading.variables import snapshot
from .draws import Way
from .randomness import draws_in
from .respondent import LocalRespondent
from .transcript import Answer, Transcript


class Made(NamedTuple):
    """What kind of bot has been made of the file's function."""

    states_odds: bool
    is_told_its_mark: bool


class Worker(Loader):
    """Holds one bot. `announce` tells the command what the bot is about to be asked."""

    def __init__(self, messages: Messages, home: str, announce: Announce) -> None:
        super().__init__(home)
        self._messages = messages
        self._announce = announce

    def load(self, target: Target) -> bool:
        """Run the file afresh, and return whether it drew a random number."""
        file = target.file_in(self.home)
        folder = self.open_folder(file or target.source)

        def run_file() -> None:
            module = folder.load() if file else importlib.import_module(target.source)
            self._program = Program(target, module, folder)

        try:
            return draws_in(partial(without_input, run_file))
        except BaseException as error:
            raise NoVerdict.from_loading(error) from None

    def plainly_takes_a_position(self) -> bool:
        return self._program.plainly_takes_a_position()

    def guess(self, seats: str, avoid: set[str]) -> Guess | Failure:
        from ..calling.guess.search import Search  # Imported here, because most bots need no guess.

        return Search(self._program, avoid, self._announce).run(seats)

    def make_bot(self, flags: Flags, call: Call | None) -> Made | None:
        """Return None if the function can take neither a position nor what the flags describe."""
        try:
            self._bot = self._program.bot(flags, call)
        except BaseException as error:
            raise NoVerdict.from_loading(error) from None
        if not accepts(self._bot, 1):
            return None
        self._flags = flags
        self._respondent = _Respondent(self._bot, self._program, self._messages)
        return Made(self._respondent.states_odds, self._program.tells_the_mark(flags, call))

    def remember_variables(self) -> None:
        self._variables = snapshot(self._program.modules)

    def has_changed_a_variable(self) -> bool:
        now = snapshot(self._program.modules)
        board = (self._flags.variable or "").rpartition(".")[2]  # The command changes that itself.
        changes = now.items() - self._variables.items()
        changed = {path[-1] for path, _ in changes if board not in path[1:3]}
        return not all(map(self._program.own_game.only_counts_in, map(str, changed)))

    def varying_option(self) -> str:
        return self._program.varying_option(self._flags) if any(self._flags) else ""

    def variable_in_doubt(self, is_unbeatable: bool) -> str | None:
        return self._program.variable_in_doubt(self._flags, is_unbeatable=is_unbeatable)

    def settings(self) -> list[str]:
        """Return, as assignments, the simple variables that the bot reads and a menu may change."""
        values = self._program.own_game.settings().items()
        return [f"{name} = {quoted(value)}" for name, value in values]

    def ask(self, positions: Sequence[Position], times: int | None) -> Transcript:
        """Ask so many `times` about each position, or with None follow the bot's draws."""
        transcript = Transcript()
        for position in positions:
            self._announce(position)
            if times is None:
                self._respondent.follow([position], transcript)
            else:
                self._respondent.ask([position], times, transcript)
            self._respondent.raise_any_doubt()
        return transcript

    def repeat(self, position: Position, way: Way | None) -> Transcript:
        self._announce(position)
        transcript = self._respondent.repeat(position, way)
        self._respondent.raise_any_doubt()
        return transcript

    def move(self, position: Position, rng: random.Random) -> tuple[int, random.Random] | Failure:
        """Return a move, and `rng` as the bot has left it."""
        self._announce(position)
        try:
            return without_input(partial(ask, self._bot, position, rng)), rng
        except BaseException as error:
            return Failure.of(error)


class _Respondent(LocalRespondent):
    def __init__(self, bot: Bot, program: Program, messages: Messages) -> None:
        super().__init__(bot)
        self._program = program
        self._messages = messages
        self._doubt: NoVerdict | None = None

    def answer(self, position: Position) -> Answer:
        try:
            return without_input(partial(super().answer, position))
        except BoardClearedError:
            self._doubt = NoVerdict("unsure", self._messages.board_cleared)
            raise
        except NameError as error:
            # In a real game the variable would exist, so the bot is not to blame.
            if type(error) is NameError and self._program.own_game.sets(error.name):
                reason = self._messages.game_variable.format(name=error.name)
                self._doubt = NoVerdict("unsure", reason, Failure.of(error).place)
            raise

    def raise_any_doubt(self) -> None:
        if self._doubt:
            raise self._doubt
