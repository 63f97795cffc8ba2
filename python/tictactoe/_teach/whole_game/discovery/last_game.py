"""Finds the game of a notebook: the last one that can be played."""

from collections.abc import Sequence
from typing import NamedTuple

from ...._bots.loading.notebook import function_names
from ...._text.checklist import words
from ..findings import MayBeWrong, Wrong
from ..running.notebook_script import CellPlan, NotebookScript
from ..running.program import Program
from ..running.run import Run
from .bad_start import BadStart
from .interface import Interface
from .search import find_interface


class _Attempt(NamedTuple):
    """How the notebook began under one plan, and the cell that it had then reached."""

    plan: CellPlan
    cell: int
    found: Interface | BadStart


def find_the_last_game(program: Program, given: Sequence[str]) -> Interface:
    """Like `find_interface`. It leaves the notebook with the plan that leads to that game."""
    script = program.script
    assert isinstance(script, NotebookScript)
    attempts = _attempts(program, script, given)
    chosen = _choose(attempts, script)
    script.plan = chosen.plan
    if isinstance(chosen.found, BadStart):
        raise chosen.found
    script.plan = chosen.plan._replace(game_cell=chosen.cell)
    return chosen.found


def _attempts(program: Program, script: NotebookScript, given: Sequence[str]) -> list[_Attempt]:
    """Begin as "Run All" does. Then skip each game in turn, and each cell that is in the way."""
    attempts: list[_Attempt] = []
    while True:
        first = Run(program).reply
        if attempts and first.then != "asks":
            return attempts
        try:
            interface = find_interface(program, given)
        except BadStart as bad_start:
            moment = bad_start.finding.moment
            attempts.append(_Attempt(script.plan, moment.reply.cell if moment else 0, bad_start))
            to_skip = first.cell
        else:
            to_skip = interface.opening.after().reply.cell
            attempts.append(_Attempt(script.plan, to_skip, interface))
        if first.then != "asks":
            return attempts
        script.plan = CellPlan(script.plan.skipped | {to_skip})


def _choose(attempts: list[_Attempt], script: NotebookScript) -> _Attempt:
    games = [each for each in attempts if isinstance(each.found, Interface)]
    # Of two attempts at one cell the later has less in its way, unless it has skipped too much.
    failures = [each for each in reversed(attempts) if each not in games]
    failures.sort(key=lambda each: (not _is_due_to_a_skip(each), each.cell), reverse=True)
    if not games:
        return next(filter(_has_a_fault, failures), failures[0])
    game = games[-1]
    for later in failures:
        if later.cell > game.cell and isinstance(later.found, BadStart):
            is_a_new_version = _defines_a_function_again(script, game.cell, later.cell)
            if is_a_new_version and _has_a_fault(later):
                return later
            if is_a_new_version or _has_a_fault(later):  # It may be a game, or only a try.
                doubt = MayBeWrong(words().later_game, later.found.finding.moment)
                return later._replace(found=BadStart("start", doubt, later.found.opening))
    return game


def _has_a_fault(attempt: _Attempt) -> bool:
    """A cell that only tries a function out also ends after one move, so that does not count."""
    found = attempt.found
    if not (isinstance(found, BadStart) and isinstance(found.finding, Wrong)):
        return False
    return found.finding.moment.reply.then != "exits"


def _is_due_to_a_skip(attempt: _Attempt) -> bool:
    moment = attempt.found.finding.moment if isinstance(attempt.found, BadStart) else None
    return bool(moment and moment.reply.crash and moment.reply.crash.may_be_due_to_a_skip)


def _defines_a_function_again(script: NotebookScript, game_cell: int, later_cell: int) -> bool:
    until_the_game = "\n".join(cell.code for cell in script.cells[: game_cell + 1])
    since = "\n".join(cell.code for cell in script.cells[game_cell + 1 : later_cell + 1])
    return not function_names(until_the_game).isdisjoint(function_names(since))
