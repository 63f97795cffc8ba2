"""What a command asks of a user's bot. This runs in the bot's own process."""

import contextlib
import importlib
import io
import random
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..._bots.audit.caller import Answer, Caller
from ..._bots.audit.draws import Draws, watching
from ..._bots.audit.interview import Interview
from ..._bots.audit.report import Report
from ..._bots.loading.abandon import without_input
from ..._bots.loading.notebook import failed_cells
from ..._bots.own_board.adapter import adapter_of
from ..._bots.players import Bot, ask
from ..._core import Position
from ..._text.language import messages
from ..calling.flags import Flags
from ..calling.loaded_bot import LoadedBot
from ..calling.target import Target
from ..calling.trial import Trial, better_flags, run_trial
from ..host.blame import cell_to_blame, is_ours
from ..host.no_verdict import our_error
from ..host.protocol import Doing
from ..host.worker import Worker
from . import memory
from .variables import Variable, snapshot, variables_read

_SAMPLE = Position("X../.O./...")  # It has both marks.


class Audited(NamedTuple):
    """A report, and what may have caused a loss in it other than the bot itself."""

    report: Report
    variables: list[Variable]  # Those of its file that it reads.
    lacks: list[str]  # The names and the files that it did not find.
    failed_cell: str  # The error of a notebook's cell, or "".
    may_need_that_cell: bool  # Jupyter may have run the cell, or the bot missed one of its names.
    is_told_its_mark: bool
    is_given_the_board: bool


class BotWorker(Worker):
    """Holds one bot."""

    def load(self, target: Target, flags: Flags) -> None:
        self._target = target
        self._flags = flags
        file = target.file_in(self.home)
        folder = self.open_folder(file or target.source)
        run_file = folder.load if file else partial(importlib.import_module, target.source)
        with watching(Draws()) as draws:
            module = without_input(run_file)
            self._loaded = LoadedBot(target, module, self)
        self._is_random_at_load = draws.was_left_to_chance or "numpy.random" in sys.modules
        self._modules = list(dict.fromkeys([module, *folder.modules()]))

    def run_trial(self) -> Trial | None:
        self.announce(Doing(messages().in_the_trial))
        with _unseen_output():
            return run_trial(self._loaded, self._flags, self)

    def better_flags(self, given: Flags) -> Flags | None:
        """Load the file afresh, since `finish` has hidden its variables, and try other readings."""
        self.load(self._target, self._flags)
        self.announce(Doing(messages().in_the_trial))
        with _unseen_output():
            return better_flags(self._loaded, given, self._flags, self._is_told_its_mark())

    def sample_call(self) -> str:
        """Return a call as text, or "" if the bot has no board of its own."""
        adapter = adapter_of(self._loaded.bot(self._flags))
        return adapter.show(_SAMPLE) if adapter else ""

    def ask_once(self, interview: Interview) -> tuple[Interview, memory.FileTraits]:
        """The first half of an audit. It also finds out whether the bot changes a variable."""
        before = snapshot(self._modules, self._loaded.function)
        interview.ask_once(self._caller())
        changes_a_variable = snapshot(self._modules, self._loaded.function) != before
        return interview, memory.FileTraits(changes_a_variable, self._is_random_at_load)

    def finish(self, interview: Interview, traits: memory.FileTraits) -> Audited:
        """The second half of an audit, usually in another process than the first."""
        report = memory.finish(interview, traits, self._caller(), self._reload)
        bot = self._reload() if traits.changes_a_variable else self._caller()
        lacks = self._lacks(interview, report)
        failed_cell = self._failed_cell(has_missed_a_name=bool(lacks))
        is_told_its_mark = self._is_told_its_mark()
        is_given_the_board = self._is_given_the_board()
        # This comes last, because it hides the variables of the bot's modules for good.
        calls = [partial(bot.answer, position) for position in interview.answers]
        with _unseen_output():
            variables = variables_read(self._modules, calls, self._flags.variable)
        return Audited(report, variables, lacks, *failed_cell, is_told_its_mark, is_given_the_board)

    def move(self, position: Position, rng: random.Random) -> tuple[int, random.Random] | str:
        """Return a move in a real game, and `rng` as the bot has left it, or else its error."""
        self.announce(Doing(messages().thinking_in))
        self.announce(position.index)
        self.clock.skips_sleep = False
        try:
            move = without_input(partial(ask, self._loaded.bot(self._flags), position, rng))
        except BaseException as error:
            if is_ours(error):
                raise our_error(error) from None
            return self.in_words(error)
        return move, rng

    def _lacks(self, interview: Interview, report: Report) -> list[str]:
        lacks = []
        for seat in report.seats.values():
            for fault in seat.faults:
                failure = interview.failures.get(fault.position)
                if failure and failure.lacks_something:
                    lacks.append(failure.in_words(self.home))
        return lacks

    def _failed_cell(self, *, has_missed_a_name: bool) -> tuple[str, bool]:
        failed = failed_cells(self._loaded.module)
        if cell := cell_to_blame(failed):  # The rest of that cell may mend the bot.
            return self.cell_failed(cell), True
        shown = [each for each in failed if has_missed_a_name or not each.follows_a_skip]
        return (self.cell_failed(shown[0]), has_missed_a_name) if shown else ("", False)

    def _is_told_its_mark(self) -> bool:
        if self._flags.are_empty:  # A `Position` says whose turn it is.
            return True
        call = self._loaded.call(self._flags)
        return call.uses("mark") or call.uses("other")

    def _is_given_the_board(self) -> bool:
        flags = self._flags
        return flags.are_empty or bool(flags.variable) or self._loaded.call(flags).uses("board")

    def _reload(self) -> Caller:
        self.load(self._target, self._flags)
        return self._caller()

    def _caller(self) -> Caller:
        self.announce(Doing(messages().thinking_in))
        return _WatchedCaller(self._loaded.bot(self._flags), self.announce)


class _WatchedCaller(Caller):
    """Tells the command of each position, and lets the bot ask for no input."""

    def __init__(self, bot: Bot, announce: Callable[[object], None]) -> None:
        super().__init__(bot)
        self._announce = announce

    def is_its_fault(self, error: BaseException) -> bool:
        return super().is_its_fault(error) and not is_ours(error)

    def answer(self, position: Position) -> Answer:
        self._announce(position.index)
        return without_input(partial(super().answer, position))


def _unseen_output() -> contextlib.AbstractContextManager[object]:
    return contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8"))
