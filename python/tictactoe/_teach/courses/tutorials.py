"""The two tutorials' functions, with " " for an empty square."""

from ... import _core
from ..._bots.own_board.conventions import Convention
from ..._core import Position
from .calls import EVERYWHERE, UNFINISHED, Calls, Course

_MOVES = [(row, col, symbol) for symbol in "XO" for row in range(3) for col in range(3)]


def make_move(calls: Calls, position: Position) -> None:
    for move in _MOVES:
        row, col, symbol = move
        board_after = position.tolist()
        is_legal = _core.make_move(board_after, row, col, symbol)
        calls.is_true(is_legal, move, leaves=board_after)


def check_winner(calls: Calls, position: Position) -> None:
    for symbol in "XO":
        calls.is_true(position.winner == symbol, (symbol,))


def is_full(calls: Calls, position: Position) -> None:
    calls.is_true(_core.is_full(position))


ROWCOL = Course(
    {make_move: UNFINISHED, check_winner: EVERYWHERE, is_full: EVERYWHERE},
    boards=lambda module: Position.tolist,
)
A1 = Course({check_winner: EVERYWHERE}, boards=lambda module: Convention("a1").board)
