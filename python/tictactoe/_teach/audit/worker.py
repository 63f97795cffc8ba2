"""What a command asks of a user's bot. This runs in the bot's own process."""

import contextlib
import importlib
import io
import random
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..._core import Position
from ..._players import Bot, ask
from ..calling.board_bot import adapter_of
from ..calling.flags import Flags
from ..calling.program import Program
from ..calling.target import Target
from ..calling.trial import Trial, run_trial
from ..host.child import Doing
from ..host.loader import Loader
from ..loading.abandon import without_input
from ..loading.statements import cell_error
from ..loading.variables import Variable, snapshot, variables_read
from . import memory
from .draws import Draws, watching
from .interview import Interview
from .report import Report
from .respondent import Answer, Respondent

_SAMPLE = Position("X../.O./...")  # It has both marks.


class Audited(NamedTuple):
    """A report, and how the bot was called."""

    report: Report
    variables: list[Variable]  # Those of its file that it reads.
    is_told_its_mark: bool


class Worker(Loader):
    """Holds one bot."""

    def load(self, target: Target, flags: Flags) -> None:
        self._target, self._flags = target, flags
        file = target.file_in(self.home)
        folder = self.open_folder(file or target.source)
        run_file = folder.load if file else partial(importlib.import_module, target.source)
        with watching(Draws()) as draws:
            module = without_input(run_file)
            self._program = Program(target, module)
        self._is_random_at_load = draws.was_left_to_chance or "numpy.random" in sys.modules
        self._modules = list(dict.fromkeys([module, *folder.modules()]))

    def run_trial(self) -> Trial | None:
        self.announce(Doing(self.messages.in_the_trial))
        with _unseen_output():
            return run_trial(self._program, self._flags, self)

    def sample_call(self) -> str:
        """Return a call as text, or "" if the bot has no board of its own."""
        adapter = adapter_of(self._program.bot(self._flags))
        return adapter.show(_SAMPLE) if adapter else ""

    def ask_once(self, interview: Interview) -> Interview:
        before = snapshot(self._modules, self._program.function)
        interview.ask_once(self._respondent())
        interview.has_memory = snapshot(self._modules, self._program.function) != before
        interview.is_random_at_load = self._is_random_at_load
        return interview

    def finish(self, interview: Interview) -> Audited:
        report = memory.finish(interview, self._respondent(), self._reload, self.messages)
        bot = self._reload() if interview.has_memory else self._respondent()
        error = cell_error(self._program.module)
        calls = [partial(bot.answer, position) for position in interview.answers]
        with _unseen_output():
            variables = variables_read(self._modules, calls, self._flags.variable)
        # Jupyter may have run a cell that fails here, and that cell may mend the bot.
        if not report and isinstance(error, ImportError | SyntaxError | NameError):
            variables.append(Variable(self.in_words(error), is_blank=True))
        is_told_its_mark = not any(self._flags) or self._program.call(self._flags).tells_the_mark
        return Audited(report, variables, is_told_its_mark)

    def move(self, position: Position, rng: random.Random) -> tuple[int, random.Random] | str:
        """Return a move in a real game, and `rng` as the bot has left it, or else its error."""
        self._announce_position(position)
        self.skips_pauses = False
        try:
            return without_input(partial(ask, self._program.bot(self._flags), position, rng)), rng
        except BaseException as error:
            return self.in_words(error)

    def _reload(self) -> Respondent:
        self.load(self._target, self._flags)
        return self._respondent()

    def _respondent(self) -> Respondent:
        return _Respondent(self._program.bot(self._flags), self._announce_position)

    def _announce_position(self, position: Position) -> None:
        self.announce(Doing(self.messages.thinking_in.format(position=position.text)))


class _Respondent(Respondent):
    def __init__(self, bot: Bot, announce: Callable[[Position], None]) -> None:
        super().__init__(bot)
        self._announce = announce

    def answer(self, position: Position) -> Answer:
        self._announce(position)
        return without_input(partial(super().answer, position))


def _unseen_output() -> contextlib.AbstractContextManager[object]:
    return contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8"))
