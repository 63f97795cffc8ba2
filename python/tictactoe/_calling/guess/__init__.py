"""Finds out how a function wants to be called, by trying. It runs in a child process of its own.

`candidates` lists the ways to call it, `quiz` has the test positions, `trial` tries one way on
them, and `search` weighs the results.
"""

from typing import NamedTuple

from ..._adapters.board_bot import Call
from ..flags import Flags
from ..target import Target


class Guess(NamedTuple):
    """The best way that was found. With no flags, the function takes a `Position`."""

    target: Target
    flags: Flags
    is_certain: bool
    sample: Call | None = None
