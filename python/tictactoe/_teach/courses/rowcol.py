"""The first tutorial's functions, on three lists with " " for an empty square."""

from ... import _core
from ..._core import Position
from .trial import Course, Trial, everywhere, unfinished

_MOVES = [(row, col, symbol) for symbol in "XO" for row in range(3) for col in range(3)]


def make_move(trial: Trial, position: Position) -> None:
    for row, col, symbol in _MOVES:
        after = position.tolist()
        trial.is_true(_core.make_move(after, row, col, symbol), row, col, symbol, leaves=after)


def check_winner(trial: Trial, position: Position) -> None:
    for symbol in "XO":
        trial.is_true(position.winner == symbol, symbol)


def is_full(trial: Trial, position: Position) -> None:
    trial.is_true(_core.is_full(position))


COURSE = Course(
    checks={make_move: unfinished, check_winner: everywhere, is_full: everywhere},
    boards=lambda module: Position.tolist,
)
