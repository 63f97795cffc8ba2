"""Runs a notebook's cells in order, and remembers which of them failed."""

import re
from types import ModuleType
from typing import NamedTuple, NoReturn

from ..._text.language import messages
from .cells import Cell, read_cells
from .statements import Statements

# A cell with a syntax error cannot be parsed, so its names are found by its unindented lines.
_DEFINITION = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)
_ASSIGNMENT = re.compile(r"^(\w[\w., ]*)(?::.*)?=(?!=)|^from \S+ import (.+)", re.MULTILINE)


class FailedCell(NamedTuple):
    """A cell that raised an error."""

    cell: Cell
    error: BaseException
    names: set[str]  # It would have defined these, and no later cell has.
    replaced: frozenset[str]  # The names that had an old definition at the time.
    follows_a_skip: bool  # An earlier statement asked for input, and was left out.


class Notebook:
    """One run of a notebook in `module`."""

    def __init__(self, path: str, module: ModuleType) -> None:
        self.cells = read_cells(path)
        self.failed: list[FailedCell] = []
        self._module = module
        self._has_skipped_a_game = False
        vars(module)["display"] = display

    def load(self) -> None:
        """Run every cell, and leave no old definition of what a failed cell would have replaced."""
        for cell in self.cells:
            self.run(cell)
        variables = vars(self._module)
        for failed in self.failed:
            for name in failed.names:
                variables.pop(name, None)
        if self.failed:
            variables["__getattr__"] = _MissingNames(self.failed)

    def run(self, cell: Cell) -> BaseException | None:
        """Run one cell, and return its error if it fails."""
        statements, lines = Statements(cell.code, cell.name), cell.code.split("\n")
        error, lines_run = None, len(lines)
        try:
            statements.run(self._module)
        except (Exception, SystemExit) as raised:
            error, lines_run = raised, statements.line_reached - 1
        for earlier in self.failed:
            earlier.names.difference_update(defined_names("\n".join(lines[:lines_run])))
        if error:
            names = defined_names("\n".join(lines[lines_run:]))
            if isinstance(error, IndentationError):  # The definition may be the misplaced line.
                names |= defined_names((error.text or "").lstrip())
            names.discard("display")
            replaced = frozenset(names & vars(self._module).keys())
            self.failed.append(FailedCell(cell, error, names, replaced, self._has_skipped_a_game))
        self._has_skipped_a_game |= statements.has_skipped_a_game
        return error


def failed_cells(module: ModuleType) -> list[FailedCell]:
    """Return those of a loaded notebook. Any other module has none."""
    found = vars(module).get("__getattr__")
    return found.failed if isinstance(found, _MissingNames) else []


def cell_that_defines(failed: list[FailedCell], name: str | None) -> FailedCell | None:
    """Return the last failed cell that would have defined `name`."""
    return next((each for each in reversed(failed) if name in each.names), None)


def function_names(code: str) -> set[str]:
    """Return the names of the functions and classes that `code` defines."""
    return set(_DEFINITION.findall(code))


def defined_names(code: str) -> set[str]:
    targets = " ".join(assigned or imported for assigned, imported in _ASSIGNMENT.findall(code))
    return function_names(code) | set(re.findall(r"\w+", targets))


class _MissingNames(NamedTuple):
    """A notebook's `__getattr__`, which shows the error for a name that is missing."""

    failed: list[FailedCell]

    def __call__(self, name: str) -> NoReturn:
        cause = cell_that_defines(self.failed, name) or self.failed[0]
        raise AttributeError(messages().cell_failed.format(name=repr(name))) from cause.error


def display(*objects: object, **options: object) -> None:
    """Stand in for Jupyter's `display`."""
    for each in objects:
        print(each)
