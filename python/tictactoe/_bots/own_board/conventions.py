"""A convention: the kind of board that a user's function takes, and how it gives its move."""

import contextlib
from collections.abc import Callable, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from ..._core import SQUARES, IllegalMoveError, Position, read_move
from ..._text.display import quoted
from ..._text.language import messages
from ..loading.failures import UnclearMoveError
from ..wrapping import meets_a_users_code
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
        """Return the convention, or raise a `ValueError` that says which argument is bad."""
        if layout not in LAYOUTS:
            choices = messages().comma.join(LAYOUTS)
            raise ValueError(messages().bad_layout.format(choices=choices, found=quoted(layout)))
        if plays not in ("X", "O", None):
            raise ValueError(messages().bad_plays.format(found=quoted(plays)))
        if len(cells) != 3:
            raise ValueError(messages().bad_cell_count.format(found=quoted(cells)))
        empty, first, second = cells
        if isinstance(empty, range | list | tuple):
            if len(empty) != 9:
                raise ValueError(messages().bad_numbering.format(found=quoted(empty)))
            empty = list(empty)
        convention = cls(layout, (empty, first, second), plays)
        if first == second or first in convention.blanks or second in convention.blanks:
            raise ValueError(messages().cells_are_alike.format(found=quoted(cells)))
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
        mark, other = self.marks(position)
        return Values(self.board(position), mark, other, empties=len(position.legal_moves))

    def board(self, position: Position) -> Any:
        """Return a new board that shows `position`."""
        board = LAYOUTS[self.layout].build(self._cells(position))
        if self.layout == "array":
            # Its type must hold any cell, and not just those that this position has.
            _, first, second = self.cells
            with_every_kind = _array([*self.blanks[:7], first, second])
            return board.astype(with_every_kind.dtype)
        if self.layout == "list10":
            board[0] = self._unused_item()
        return board

    @meets_a_users_code
    def move(self, position: Position, returned: Any, board: Any) -> Any:
        """Return the move that a call made, given what it `returned` and its `board` afterwards."""
        written = self.written(position, board)
        if not is_move(returned):
            if written is not None:
                return written
            if self.was_cleared(position, board):
                raise UnclearMoveError(messages().empties_the_board)
        elif written is not None and isinstance(returned, Integral):
            keys = LAYOUTS[self.layout].keys or range(9)
            if returned != keys[written]:
                raise UnclearMoveError(messages().marks_and_returns)
        return self._square_called(returned)

    def written(self, position: Position, board: Any) -> int | None:
        """Return the square on which the function wrote its mark, if that is its only change."""
        before = self._cells(position)
        own_mark, _ = self.marks(position)
        with contextlib.suppress(LookupError, TypeError, ValueError):  # It is no longer a board.
            after = LAYOUTS[self.layout].cells(board)
            changed = [square for square in range(9) if before[square] != after[square]]
            if len(changed) == 1 and after[changed[0]] == own_mark:
                return changed[0] if changed[0] in position.legal_moves else None
        return None

    def was_cleared(self, position: Position, board: Any) -> bool:
        try:
            return position != Position() and LAYOUTS[self.layout].cells(board) == self.blanks
        except (LookupError, TypeError, ValueError):
            return False

    @meets_a_users_code
    def _square_called(self, returned: Any) -> Any:
        """Turn a key of this layout's board into a square. Three rows take any kind of move."""
        keys = LAYOUTS[self.layout].keys
        if keys is None:
            return returned
        key = returned.upper() if isinstance(returned, str) else returned
        if keys is SQUARES:
            has_the_right_type = isinstance(key, str)
        else:
            has_the_right_type = hasattr(key, "__index__") and not isinstance(key, bool)
        if has_the_right_type and key in keys:
            return keys.index(key)
        template = messages().not_a_move_here
        reason = template.format(first=repr(keys[0]), last=repr(keys[-1]), found=quoted(returned))
        raise IllegalMoveError(reason) if has_the_right_type else TypeError(reason)

    def _unused_item(self) -> Any:
        """Return the first item of a list of ten, which looks like any other empty square."""
        empty = self.cells[0]
        if not isinstance(empty, list):
            return empty
        return "0" if isinstance(empty[0], str) else 0

    def _cells(self, position: Position) -> list[Any]:
        own, other = self.marks(position)
        cells = list(self.blanks)
        for square, cell in enumerate(position.cells):
            if cell != " ":
                cells[square] = own if cell == position.turn else other
        return cells


def is_move(returned: Any) -> bool:
    """Return whether `returned` has the form of a move, legal or not. True and "done" do not."""
    try:
        read_move(Position(), returned)
    except IllegalMoveError:
        return not isinstance(returned, str)
    except TypeError:
        return False
    return not isinstance(returned, bool)
