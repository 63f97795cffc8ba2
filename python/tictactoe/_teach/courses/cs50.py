"""The Tic-Tac-Toe project of Harvard's CS50 AI course, on three lists of the file's own cells."""

import functools
import time
from types import ModuleType

from ..._core import Position
from ..audit.draws import each_way, numpy_generators, watching
from ..audit.interview import SAMPLES
from ..loading.failures import not_loaded
from .calls import EVERYWHERE, UNFINISHED, Calls, Course, MakeBoard

_SECONDS_FOR_SAMPLES = 0.01  # In each of the 4,520 positions.
_SECONDS_FOR_THE_OPENING = 5
_generators = functools.cache(numpy_generators)  # A process checks one file.


def initial_state(calls: Calls, position: Position) -> None:
    right = calls.board(position)
    found = calls.call_without_a_board(repr(right))
    if found != right:
        calls.fail(found)
    found = calls.call_without_a_board(calls.messages.separate_rows)
    if len(set(map(id, found))) != 3:
        calls.fail(found)


def player(calls: Calls, position: Position) -> None:
    calls.equals(getattr(calls.module, position.turn))


def actions(calls: Calls, position: Position) -> None:
    calls.equals({divmod(move, 3) for move in position.legal_moves})


def result(calls: Calls, position: Position) -> None:
    for move in position.legal_moves:
        calls.equals(calls.board(position.play(move)), divmod(move, 3))
    taken = [divmod(move, 3) for move in range(9) if move not in position.legal_moves]
    for action in [*taken, (3, 0), (-1, 0), (0, -1)]:
        calls.raises(action)


def winner(calls: Calls, position: Position) -> None:
    calls.equals(getattr(calls.module, position.winner) if position.winner else None)


def terminal(calls: Calls, position: Position) -> None:
    calls.equals(position.is_over)


def utility(calls: Calls, position: Position) -> None:
    calls.equals({"X": 1, "O": -1, None: 0}[position.winner])


def minimax(calls: Calls, position: Position) -> None:
    if position.is_over:
        calls.equals(None)
        return
    right = sorted(divmod(o.move, 3) for o in position.analyze() if o.value == position.value)
    end = time.monotonic() + _SECONDS_FOR_SAMPLES

    def ask() -> None:
        calls.go_to(position, is_quick=len(position.legal_moves) < 7)
        found = calls.call(calls.messages.or_.join(map(str, right)))
        if not isinstance(found, tuple) or found not in right:
            calls.fail(found)

    for draws in each_way():
        with watching(draws, _generators()):
            ask()
        if position == Position() and time.monotonic() > end + _SECONDS_FOR_THE_OPENING:
            return  # The search is longest here, and every square is right.
    for _ in range(SAMPLES):
        if draws.was_left_to_chance and time.monotonic() < end:
            ask()


def _boards(module: ModuleType) -> MakeBoard:
    for name in ("X", "O", "EMPTY"):
        if not hasattr(module, name):
            raise not_loaded(f"the file has no {name}; it must define X, O and EMPTY")
    cells = {"X": module.X, "O": module.O, " ": module.EMPTY}
    return lambda position: [[cells[a], cells[b], cells[c]] for a, b, c in position.tolist()]


COURSE = Course(
    checks={
        initial_state: [Position()],
        player: UNFINISHED,
        actions: UNFINISHED,
        result: UNFINISHED,
        winner: EVERYWHERE,
        terminal: EVERYWHERE,
        utility: [position for position in EVERYWHERE if position.is_over],
        minimax: EVERYWHERE,  # Last, because it may take minutes.
    },
    boards=_boards,
)
