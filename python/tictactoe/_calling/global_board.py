"""Lends a board to a program that keeps its own in a global variable."""

import contextlib
import copy
from collections.abc import Iterator
from typing import Any

_ABSENT = object()


@contextlib.contextmanager
def lending(owner: object, name: str, board: Any) -> Iterator[Any]:
    """Put `board` in a variable, and afterwards copy into it what the variable then holds."""
    original = getattr(owner, name, _ABSENT)
    # The program's own list or dict is filled, since it may have other names too.
    in_place = type(original) is type(board) and isinstance(board, list | dict)
    contents = copy.copy(original) if in_place else None
    setattr(owner, name, _fill(original, board) if in_place else board)
    try:
        yield getattr(owner, name)
    finally:
        _fill(board, getattr(owner, name, None))
        if in_place:
            _fill(original, contents)
        if original is not _ABSENT:
            setattr(owner, name, original)


def _fill(board: Any, cells: Any) -> Any:
    if type(cells) is type(board) and cells is not board:
        if isinstance(board, dict):
            board.clear()
            board.update(cells)
        else:
            board[:] = cells
    return board
