"""A pattern for a program's drawing of its board, which finds the boards in any later reply."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .grid import Place, squeezed
from .questions import has_a_word


class Reading(NamedTuple):
    """A reply, taken apart."""

    boards: list[str]  # Nine characters each, as the program drew them.
    lines: list[str]  # The other lines that have a word in them.


class Drawing:
    """It is made from `replies` that each end with a board, whose squares are at `squares`.

    `contents` has the characters that each square may hold. With "", that square may hold any.
    """

    def __init__(
        self,
        replies: Sequence[str],
        squares: Sequence[Place],
        contents: Sequence[str],
        *,
        is_squeezed: bool,
    ) -> None:
        self._is_squeezed = is_squeezed
        self._readings: dict[str, Reading] = {}  # Most replies come many times.
        groups = {}
        for place, characters in zip(squares, contents, strict=True):
            groups[place] = f"([{re.escape(characters)}])" if characters else "(.)"
        line_patterns = []
        for line in range(squares[0].line, squares[-1].line + 1):
            samples = [reply.split("\n")[line] for reply in replies]
            line_patterns.append(_pattern_for(line, samples, groups))
        self._pattern = re.compile("^" + "\n".join(line_patterns) + "$", re.MULTILINE)

    def read(self, reply: str) -> Reading:
        if reply not in self._readings:
            self._readings[reply] = self._take_apart(reply)
        return self._readings[reply]

    def _take_apart(self, reply: str) -> Reading:
        text = squeezed(reply) if self._is_squeezed else reply
        lines = reply.split("\n")
        boards = []
        for match in self._pattern.finditer(text):
            boards.append("".join(match.groups()))
            first = text.count("\n", 0, match.start())
            for number in range(first, first + match[0].count("\n") + 1):
                lines[number] = ""
        return Reading(boards, [line.strip() for line in lines if has_a_word(line)])


def has_a_steady_frame(replies: Sequence[str], squares: Sequence[Place]) -> bool:
    """Return whether each line of the board reaches its squares, and is as long in every reply."""
    for place in squares:
        lengths = set()
        for reply in replies:
            lines = reply.split("\n")
            lengths.add(len(lines[place.line]) if -place.line <= len(lines) else 0)
        if len(lengths) > 1 or not 0 <= place.column < min(lengths):
            return False
    return True


def possible_contents(boards: Sequence[str], marks: str) -> list[str]:
    """Return the characters that each square may hold: the marks, and its own when it is empty."""
    contents = []
    for square in range(9):
        empties = {board[square] for board in boards} - set(marks)
        # The computer may have had this square every time, and then it may hold anything.
        contents.append("".join(empties) + marks if empties else "")
    return contents


def _pattern_for(line: int, samples: Sequence[str], groups: dict[Place, str]) -> str:
    """Return the pattern of one line. What differs between its `samples` may be anything."""
    if len(set(map(len, samples))) > 1:
        return ".*"
    parts = []
    for column, found in enumerate(zip(*samples, strict=True)):
        if Place(line, column) in groups:
            parts.append(groups[Place(line, column)])
        elif len(set(found)) > 1:
            parts.append(".")
        else:
            parts.append(re.escape(found[0]))
    return "".join(parts)
