"""Runs a notebook's cells in order, and lets only some of them read from the keyboard."""

import re
from collections.abc import Callable
from types import ModuleType
from typing import NamedTuple

from ...._bots.loading.abandon import refusing_input
from ...._bots.loading.cells import Cell
from ...._bots.loading.notebook import FailedCell, Notebook
from ...._text.language import messages
from ...host.blame import cell_to_blame, is_ours, may_be_due_to_the_surroundings
from .crash import Crash
from .script import Script
from .terminal import RunEnded


class CellPlan(NamedTuple):
    """Which cells may read, by their indexes. In the others, a statement that asks is left out."""

    skipped: frozenset[int] = frozenset()  # Earlier drafts, and cells that try a function out.
    game_cell: int | None = None  # Once it is known, no later cell reads.


class NotebookScript(Script):
    """`questions_asked` counts the times that the latest run has asked for a line."""

    def __init__(self, path: str, home: str, questions_asked: Callable[[], int]) -> None:
        super().__init__(path, home)
        self.plan = CellPlan()
        self._questions_asked = questions_asked
        self._asking_cell = 0
        self._running_cell, self._asked_before_it = 0, 0

    @property
    def cells(self) -> list[Cell]:
        return self._notebook.cells

    def run(self, module: ModuleType) -> None:
        """An error is a crash if its cell has asked for input, or if no cell does."""
        self._asking_cell = self._running_cell = self._asked_before_it = 0
        self._notebook = Notebook(self.path, module)
        last = len(self.cells) if self.plan.game_cell is None else self.plan.game_cell
        for index, cell in enumerate(self.cells[: last + 1]):
            self._asking_cell = self.cell()
            self._running_cell, self._asked_before_it = index, self._questions_asked()
            error = self._run_cell(cell, may_read=index not in self.plan.skipped)
            if error and self._questions_asked() > self._asked_before_it:
                raise self._cause_of(error)
        errors = [each.error for each in self._notebook.failed]
        if errors and self._questions_asked() == 0:
            raise next(filter(may_be_due_to_the_surroundings, errors), errors[0])

    def run_what_follows(self, module: ModuleType) -> None:
        if self.plan.game_cell is None or self.later_crash:
            return
        for cell in self.cells[self.plan.game_cell + 1 :]:
            try:
                error = self._run_cell(cell, may_read=False)
            except RunEnded as stop:
                error = TimeoutError(messages().cell_never_ends).with_traceback(stop.__traceback__)
            if isinstance(error, SystemExit):
                return
            if error:
                self.later_crash = self.crash(error)
                return

    def cell(self) -> int:
        has_asked = self._questions_asked() > self._asked_before_it
        return self._running_cell if has_asked else self._asking_cell

    def crash(self, error: BaseException) -> Crash:
        crash = super().crash(error)
        if isinstance(error, NameError):
            skipped = "\n".join(self.cells[index].code for index in self.plan.skipped)
            crash.may_be_due_to_a_skip = error.name in re.findall(r"\w+", skipped)
        return crash

    def failed_before(self, index: int) -> list[FailedCell]:
        """Return the failed cells above this one, except those that only a skip may have broken."""
        earlier = [each for each in self._notebook.failed if each.cell in self.cells[:index]]
        return [each for each in earlier if each.replaced or not each.follows_a_skip]

    def _run_cell(self, cell: Cell, *, may_read: bool) -> BaseException | None:
        if may_read:
            error = self._notebook.run(cell)
        else:
            with refusing_input():
                error = self._notebook.run(cell)
        if error and is_ours(error):
            raise error
        return error

    def _cause_of(self, error: BaseException) -> BaseException:
        """A name may be missing because the cell that defines it has failed."""
        if not isinstance(error, NameError):
            return error
        cell = cell_to_blame(self._notebook.failed[:-1], error.name)
        return cell.error if cell else error
