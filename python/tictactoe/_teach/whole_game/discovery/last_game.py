"""Finds the game of a notebook: the last one that can be played."""

from collections.abc import Sequence
from typing import NamedTuple

from ...._bots.loading.notebook import function_names
from ...._text.checklist import words
from ..findings import MayBeWrong, Wrong
from ..running.notebook_script import CellPlan, NotebookScript
from ..running.program import Program
from ..running.run import Run
from ..strategies import DRAW
from .bad_start import BadStart
from .interface import Interface
from .search import find_interface


class _Attempt(NamedTuple):
    """How the notebook began under one plan, and the cell that it had then reached."""

    plan: CellPlan
    cell: int
    found: Interface | BadStart
    ends_at_once: bool = False  # It takes moves, but stops before anyone could have won.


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
            ends_at_once = _ends_before_a_line(interface, to_skip)
            attempts.append(_Attempt(script.plan, to_skip, interface, ends_at_once))
        if first.then != "asks" or to_skip in script.plan.skipped:
            return attempts
        script.plan = CellPlan(script.plan.skipped | {to_skip})


def _ends_before_a_line(interface: Interface, cell: int) -> bool:
    run = interface.opening.new_run()
    for square in DRAW[: 1 if interface.has_computer else 4]:
        run.type(*interface.moves[square])
    return run.reply.then == "exits" or run.reply.cell != cell


def _choose(attempts: list[_Attempt], script: NotebookScript) -> _Attempt:
    game = None
    for attempt in attempts:
        if isinstance(attempt.found, Interface):
            is_a_try = (
                game and attempt.ends_at_once and not _is_a_new_version(script, game, attempt)
            )
            game = game if is_a_try else attempt

    # The most telling failure is in the last cell. Of two there, the later has less in its way.
    failures = [each for each in reversed(attempts) if isinstance(each.found, BadStart)]
    failures.sort(key=lambda each: (_is_due_to_a_skip(each), -each.cell))
    if game is None:
        return next(filter(_has_a_fault, failures), failures[0])
    for later in failures:
        signs_of_a_game = [_is_a_new_version(script, game, later), _has_a_fault(later)]
        if later.cell > game.cell and any(signs_of_a_game):
            return later if all(signs_of_a_game) else _as_a_doubt(later)
    return game


def _as_a_doubt(attempt: _Attempt) -> _Attempt:
    assert isinstance(attempt.found, BadStart)
    doubt = MayBeWrong(words().later_game, attempt.found.finding.moment)
    return attempt._replace(found=BadStart("start", doubt, attempt.found.opening))


def _has_a_fault(attempt: _Attempt) -> bool:
    """A cell that only tries a function out also ends after one move, so that does not count."""
    found = attempt.found
    if not (isinstance(found, BadStart) and isinstance(found.finding, Wrong)):
        return False
    return found.finding.moment.reply.then != "exits"


def _is_due_to_a_skip(attempt: _Attempt) -> bool:
    moment = attempt.found.finding.moment if isinstance(attempt.found, BadStart) else None
    return bool(moment and moment.reply.crash and moment.reply.crash.may_be_due_to_a_skip)


def _is_a_new_version(script: NotebookScript, game: _Attempt, later: _Attempt) -> bool:
    """Return whether a function of the game has been defined again since."""
    until_the_game = "\n".join(cell.code for cell in script.cells[: game.cell + 1])
    since = "\n".join(cell.code for cell in script.cells[game.cell + 1 : later.cell + 1])
    return not function_names(until_the_game).isdisjoint(function_names(since))
