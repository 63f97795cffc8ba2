"""One run of a program, and the two ways in which a check can stop short."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

Move = tuple[str, ...]  # The lines that are typed for it.


class Run(NamedTuple):
    """What a program did with some moves."""

    replies: list[str]  # What it printed before the first line that was typed, and after each.
    end: Literal["asks", "exits", "fails"]
    failure: str  # How it failed, in words.
    last_bytes: bytes  # The last reply as it was printed, with any colours.

    def after(self, moves: Sequence[Move]) -> tuple[str, str]:
        """Return its reply to its first few `moves`, and what it did then."""
        last = len(self.replies) - 1
        count = min(sum(map(len, moves)), last)
        return self.replies[count], self.end if count == last else "asks"


Program = Callable[[Sequence[Move]], Run]


class Wrong(Exception):
    """The program breaks a rule. It holds a sentence, and the moves that show it."""


class CannotTell(Exception):
    """The program is not understood. It holds the reason."""


def prompt(reply: str) -> str:
    return reply.strip().rpartition("\n")[2]


def gist(text: str) -> str:
    """Return `text` without what changes in any game, such as a count of the moves."""
    return re.sub(r"[\d,' ]+", "", text)
