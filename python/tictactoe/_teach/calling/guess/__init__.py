"""Finds out how a function wants to be called, by trying. It runs in a child process of its own.

`candidates` lists the ways to call it, `quiz` has the test positions, `trial` tries one way on
them, and `search` picks the best.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...._core import Position
from ..board_bot import Example
from ..call import Call
from ..flags import Flags
from ..target import Target

# Tells the command the next position or kind of board. None is only a sign of life.
Announce = Callable[[Position | str | None], None]


class Guess(NamedTuple):
    """The best way that was found. With no flags, the function takes a `Position`."""

    flags: Flags
    call: Call | None
    target: Target  # The `file:function` to type with these flags, to repeat the call.
    is_certain: bool
    example: Example | None
    # Two reasons for doubt that playing well cannot remove.
    numpy_differs: bool  # The board is an array and the file's own is not, or the reverse.
    varying_parameter: str  # One to which the file's game passes no single constant.
