"""What a program usually says. Comparing with that shows what is new, in any language."""

import functools
import re

from .discovery.drawing import Reading


class UsualOutput:
    """It starts empty, and every move that works adds to it."""

    def __init__(self) -> None:
        self.move_questions: set[str] = set()  # A move that was typed at one of these has worked.
        self.end_questions: set[str] = set()  # It asked one of these after a game had ended.
        self.restarts_unasked = False  # After a game, a move was taken for that of a new one.
        self.lines: set[str] = set()  # It said these while a game was going on.
        # The last few lines before a move, by whose move it was. They hold the players' names.
        self.before_a_turn: dict[str, set[str]] = {"X": set(), "O": set()}

    def learn(self, before_a_move: Reading, turn: str) -> None:
        self.move_questions.add(question_of(before_a_move))
        self.lines.update(map(gist, before_a_move.lines))
        self.before_a_turn[turn].add("\n".join(before_a_move.lines[-3:]))

    def asks_for_a_move(self, reading: Reading) -> bool:
        return question_of(reading) in self.move_questions

    def unusual_lines(self, reading: Reading) -> list[str]:
        return [line for line in reading.lines if gist(line) not in self.lines]


def question_of(reading: Reading) -> str:
    return gist(reading.lines[-1]) if reading.lines else ""


@functools.lru_cache
def gist(text: str) -> str:
    """Return `text` without what changes in any game, such as a count or a list of free squares."""
    return re.sub(r"\b[A-Ca-c]\d\b|[\d,' ()\[\]]", "", text)
