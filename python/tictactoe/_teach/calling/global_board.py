"""Gives a board to a program that keeps its own in a global variable."""

import copy
from typing import Any

from ..._text.display import quoted
from .board_bot import Adapter
from .call import Values

_ABSENT = object()


def with_global_board(adapter: Adapter, owner: object, variable: str) -> Adapter:
    """Return an adapter that puts the board in a variable of `owner` for each call."""
    name = variable.rpartition(".")[2]

    def make(values: Values) -> Any:
        board, original = values.board, getattr(owner, name, _ABSENT)
        # Fill the program's own list or dict, because it may have other names too.
        in_place = type(original) is type(board) and isinstance(board, list | dict)
        contents = copy.copy(original) if in_place else None
        setattr(owner, name, _fill(original, board) if in_place else board)
        try:
            return adapter.make(values._replace(board=getattr(owner, name)))
        finally:
            _fill(board, getattr(owner, name, None))  # The function may have written its move.
            if in_place:
                _fill(original, contents)
            if original is not _ABSENT:
                setattr(owner, name, original)

    def show(values: Values) -> str:
        return f"{variable} = {quoted(values.board)}; {adapter.show(values)}"

    return Adapter(make, show, adapter.convention)


def _fill(board: Any, cells: Any) -> Any:
    if type(cells) is type(board) and cells is not board:
        if isinstance(board, dict):
            board.clear()
            board.update(cells)
        else:
            board[:] = cells
    return board
