"""The Tic-Tac-Toe project of Harvard's CS50 AI course, on three lists of the file's own cells."""

import functools
import math
from types import ModuleType

from ..._bots.audit.draws import each_way, numpy_generators, watching
from ..._core import Position
from ..._text.language import messages
from ..host.no_verdict import not_loaded
from ..host.tracing import is_a_search
from .calls import EVERYWHERE, UNFINISHED, Calls, Course, Described, MakeBoard

_SAMPLES = 4  # In each of the 4,520 positions, for a minimax whose draws cannot be followed.
_FREE_SQUARES_OF_A_LONG_SEARCH = 7  # These positions come last.
_generators = functools.cache(numpy_generators)  # A process checks one file.


def initial_state(calls: Calls, position: Position) -> None:
    right = calls.board(position)
    found = calls.call_without_a_board(right)
    if not calls.is_among(found, [right]):
        calls.fail(found)
    found = calls.call_without_a_board(Described(messages().separate_rows))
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
    if len(position.legal_moves) >= _FREE_SQUARES_OF_A_LONG_SEARCH:
        calls.set_patience(math.inf)
    options = [option for option in position.analyze() if option.value == position.value]
    right = sorted(divmod(option.move, 3) for option in options)

    def ask() -> None:
        calls.go_to(position)
        found = calls.call(Described(messages().or_.join(map(str, right))))
        if not isinstance(found, tuple) or not calls.is_among(found, right):
            calls.fail(found)

    # On the empty board every square is right, and a search is longest. So once is enough.
    if position == Position() and is_a_search(ask):
        return
    for draws in each_way():
        with watching(draws, _generators()):
            ask()
    if draws.was_left_to_chance:  # These are the last call's, since such a draw ends the loop.
        for _ in range(_SAMPLES):
            ask()


def _boards(module: ModuleType) -> MakeBoard:
    for name in ("X", "O", "EMPTY"):
        if not hasattr(module, name):
            raise not_loaded(messages().no_cs50_cells.format(name=name))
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
