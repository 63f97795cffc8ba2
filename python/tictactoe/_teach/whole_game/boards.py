"""Compares boards. A board is nine characters, each "X", "O" or " ", as in `Position.cells`."""

import functools

from ..._core import Position


@functools.cache
def as_cells(drawn: str, marks: str) -> str:
    """Turn the nine characters that a program drew, with its own two `marks`, into such a board."""
    sides = dict(zip(marks, "XO", strict=True))
    return "".join(sides.get(character, " ") for character in drawn)


def count_marks(board: str) -> int:
    return 9 - board.count(" ")


def is_a_new_game(board: str) -> bool:
    """Return whether it shows one turn: a move, and at most one by the computer on each side."""
    return 1 <= count_marks(board) <= 3


def has_more_marks(later: str, earlier: str) -> bool:
    """Return whether `later` has all the marks of `earlier`, and at least one more."""
    return keeps_the_marks(later, earlier) and later != earlier


@functools.cache
def keeps_the_marks(later: str, earlier: str) -> bool:
    return all(old in (" ", new) for old, new in zip(earlier, later, strict=True))


@functools.cache
def nobody_can_win(position: Position) -> bool:
    """Return whether every way to go on ends in a draw. A program may then stop early."""
    if position.winner:
        return False
    return all(nobody_can_win(position.play(move)) for move in position.legal_moves)
