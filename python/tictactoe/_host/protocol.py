"""What passes between the command and a child.

Each side writes pickles to a pipe. A request is a method of `child.Server` with its arguments, and
gets one reply. In between, the child sends `News` of what it is about to do.
"""

from typing import NamedTuple

from .._core import Position

GREETING = b"tictactoe is ready\n"
WHERE = "where?"  # The one request that is answered while the bot thinks.


class News(NamedTuple):
    """A position that the bot is asked about, the board that a guess tries, or a sign of life."""

    subject: Position | str | None
