"""The two tutorials' functions, with " " for an empty square."""

from ... import _core
from ..._core import SQUARES, Position
from .calls import Calls, Course, everywhere, unfinished

_MOVES = [(row, col, symbol) for symbol in "XO" for row in range(3) for col in range(3)]


def make_move(calls: Calls, position: Position) -> None:
    for row, col, symbol in _MOVES:
        after = position.tolist()
        calls.is_true(_core.make_move(after, row, col, symbol), row, col, symbol, leaves=after)


def check_winner(calls: Calls, position: Position) -> None:
    for symbol in "XO":
        calls.is_true(position.winner == symbol, symbol)


def is_full(calls: Calls, position: Position) -> None:
    calls.is_true(_core.is_full(position))


def _by_name(position: Position) -> dict[str, str]:
    return dict(zip(SQUARES, position.cells, strict=True))


ROWCOL = Course(
    {make_move: unfinished, check_winner: everywhere, is_full: everywhere},
    boards=lambda module: Position.tolist,
)
A1 = Course({check_winner: everywhere}, boards=lambda module: _by_name)
