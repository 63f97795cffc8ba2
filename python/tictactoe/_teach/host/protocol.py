"""What a child process and the command say to each other, apart from the calls themselves.

News is whatever the child sends while a call is still running. Some of it has a built-in type:

    int     a `Position.index`: the child now does the same in that position
    float   the seconds for which it has waited for the processor
    str     why the guard has refused a path
    tuple   the file and the line that it is running, in answer to `WHERE`

Those are quick to send, and can be pickled while a game's own tictactoe.py hides this package.
"""

from typing import NamedTuple

GREETING = b"tictactoe is ready\n"
WHERE = "where?"  # The one request that is answered while the user's code runs.


class Doing(NamedTuple):
    """News of what the child is about to do, for the message if it never finishes."""

    words: str  # They may have a `{position}` in them.
    # If this many times the session's patience passes with no news, the child is stuck.
    patience_factor: float = float("inf")


class PartialResult(NamedTuple):
    """News of a result that must not be lost if the call never ends."""

    value: object


class Returned(NamedTuple):
    """The end of a call: what it returned, or a `NoVerdict`."""

    value: object
