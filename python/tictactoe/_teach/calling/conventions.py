"""A convention: the kind of board that a user's function takes, and how it gives its move."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from ..._core import SQUARES, IllegalMoveError, Position, read_move
from ..._text.display import quoted
from ..loading.failures import UnclearMoveError
from .call import Values


class Layout(NamedTuple):
    """A shape of board."""

    build: Callable[[list[Any]], Any]  # From the nine cells.
    keys: Sequence[Any] | None  # Where it keeps each square; None if it is three rows.

    def cells(self, board: Any) -> list[Any]:
        if self.keys is None:
            return [board[row][col] for row in range(3) for col in range(3)]
        return [board[key] for key in self.keys]


def _rows(cells: list[Any]) -> list[list[Any]]:
    return [cells[:3], cells[3:6], cells[6:]]


def _array(cells: list[Any]) -> Any:
    import numpy as np

    # Left to itself, NumPy would turn the numbers of a mixed board into strings.
    is_mixed = len({isinstance(cell, str) for cell in cells}) > 1
    return np.array(_rows(cells), dtype=object if is_mixed else None)


_FROM_ONE = range(1, 10)
LAYOUTS = {
    "rows": Layout(_rows, None),
    "array": Layout(_array, None),
    "list9": Layout(list, range(9)),
    "list10": Layout(lambda cells: [None, *cells], _FROM_ONE),
    "dict9": Layout(lambda cells: dict(zip(_FROM_ONE, cells, strict=True)), _FROM_ONE),
    "a1": Layout(lambda cells: dict(zip(SQUARES, cells, strict=True)), SQUARES),
}


class Convention(NamedTuple):
    """The arguments of `bots.from_board`, which the flags describe too."""

    layout: str = "rows"
    cells: tuple[Any, Any, Any] = (" ", "X", "O")
    plays: str | None = None

    @classmethod
    def checked(cls, layout: str, cells: Sequence[Any], plays: str | None) -> "Convention":
        if layout not in LAYOUTS:
            raise ValueError(f"layout must be one of {', '.join(LAYOUTS)}, not {quoted(layout)}")
        if plays not in ("X", "O", None):
            raise ValueError(f"plays must be 'X', 'O' or None, not {quoted(plays)}")
        if len(cells) != 3:
            raise ValueError(f"cells must be three values (empty, first, second): {quoted(cells)}")
        empty, first, second = cells
        if isinstance(empty, range | list | tuple):
            if len(empty) != 9:
                raise ValueError(f"empty squares need 9 numbers, not {quoted(empty)}")
            empty = list(empty)
        convention = cls(layout, (empty, first, second), plays)
        if first == second or first in convention.blanks or second in convention.blanks:
            raise ValueError(f"cells must differ from each other: {quoted(cells)}")
        return convention

    @property
    def blanks(self) -> list[Any]:
        """What each of the nine squares holds while it is empty."""
        empty = self.cells[0]
        return empty if isinstance(empty, list) else [empty] * 9

    def marks(self, position: Position) -> tuple[Any, Any]:
        """Return the function's own mark, and its opponent's."""
        _, first, second = self.cells
        return (first, second) if (self.plays or position.turn) == "X" else (second, first)

    def values(self, position: Position) -> Values:
        return Values(self.board(position), *self.marks(position), len(position.legal_moves))

    def board(self, position: Position) -> Any:
        """Return a new board that shows `position`."""
        cells, empty, marks = self._cells(position), self.cells[0], self.cells[1:]
        if self.layout == "array":
            # Its type must hold any cell, and not just those that this position has.
            return _array(cells).astype(_array([*self.blanks[:7], *marks]).dtype)
        board = LAYOUTS[self.layout].build(cells)
        if self.layout == "list10":  # The unused item looks like any other empty square.
            board[0] = empty
            if isinstance(empty, list):
                board[0] = "0" if isinstance(empty[0], str) else 0
        return board

    def move(self, position: Position, returned: Any, board: Any) -> Any:
        """Return the move that a call made, given what it `returned` and its `board` afterwards."""
        keys, written = LAYOUTS[self.layout].keys, self.written(position, board)
        if written is not None:
            if not is_move(returned):
                return written
            is_a_number = isinstance(returned, Integral)
            if is_a_number and returned != (keys or range(9))[written]:
                raise UnclearMoveError(
                    "it marks one square and returns another number: if that is a score, name it "
                    'as "game.py:bool(play(board))", and otherwise leave the board as it was'
                )
        elif not is_move(returned) and self.was_cleared(position, board):
            raise UnclearMoveError("it empties the board: name a function that only moves")
        if keys is None:
            return returned
        key = returned.upper() if isinstance(returned, str) else returned
        if not hasattr(key, "upper" if keys is SQUARES else "__index__") or isinstance(key, bool):
            raise TypeError(f"a move is {keys[0]!r} to {keys[-1]!r} here, not {quoted(returned)}")
        if key not in keys:
            raise IllegalMoveError(f"a move is {keys[0]!r} to {keys[-1]!r} here, not {quoted(key)}")
        return keys.index(key)

    def written(self, position: Position, board: Any) -> int | None:
        """Return the square on which the function wrote its mark, if that is its only change."""
        try:
            before, after = self._cells(position), LAYOUTS[self.layout].cells(board)
            (square,) = [n for n in range(9) if before[n] != after[n]]
            is_own = square in position.legal_moves and after[square] == self.marks(position)[0]
        except (LookupError, TypeError, ValueError):  # Not one change, or no longer a board.
            return None
        return square if is_own else None

    def was_cleared(self, position: Position, board: Any) -> bool:
        try:
            return position != Position() and LAYOUTS[self.layout].cells(board) == self.blanks
        except (LookupError, TypeError, ValueError):
            return False

    def _cells(self, position: Position) -> list[Any]:
        own, other = self.marks(position)
        return [
            blank if cell == " " else own if cell == position.turn else other
            for cell, blank in zip(position.cells, self.blanks, strict=True)
        ]


def is_move(returned: Any) -> bool:
    """Return whether `returned` has the form of a move, legal or not. True and "done" do not."""
    try:
        read_move(Position(), returned)
    except IllegalMoveError:
        return not isinstance(returned, str)
    except TypeError:
        return False
    return not isinstance(returned, bool)
