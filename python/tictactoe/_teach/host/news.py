"""What a child tells the command while it works."""

from typing import NamedTuple

from ..._core import Position
from ..loading.failures import Failure


class Doing(NamedTuple):
    """What it is about to do, for the message if it never finishes."""

    words: str
    position: Position | None = None
    is_quick: bool = False  # If it takes more than a moment, it is stuck.


class WrongAnswer(NamedTuple):
    """A checked function was wrong. The child says so at once, since it may not get to the end."""

    position: Position
    failure: Failure
