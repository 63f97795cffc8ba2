"""All that a bot has answered."""

from ..._core import Position
from ..calling.board_bot import Example
from ..loading.failures import Failure
from .draws import Way

Answer = tuple[tuple[int, float], ...]  # Moves with their weights.
FAULT: Answer = ()


class Transcript:
    """Plain data, which can be sent to another process."""

    def __init__(self) -> None:
        # How often it gave each answer. Where its draws were followed, how likely each is.
        self.answers: dict[Position, dict[Answer, float]] = {}
        self.failures: dict[Position, Failure] = {}  # The first in each position.
        self.calls: dict[tuple[Position, Answer], Example] = {}  # Only from a `BoardBot`.
        self.followed: dict[Position, dict[Answer, Way]] = {}  # The draws that give each answer.
        self.drew: set[Position] = set()  # Where it made draws that were not followed.
        self.remembers_draws = False  # The same outcomes led to different draws.

    def extend(self, later: "Transcript", weight: float = 1) -> None:
        for position, answers in later.answers.items():
            counts = self.answers.setdefault(position, {})
            for answer, times in answers.items():
                counts[answer] = counts.get(answer, 0) + times * weight
        for position, failure in later.failures.items():
            self.failures.setdefault(position, failure)
        for key, call in later.calls.items():
            self.calls.setdefault(key, call)
        self.followed |= later.followed
        self.drew |= later.drew
        self.remembers_draws |= later.remembers_draws

    def only_answer(self) -> Answer:
        """Return the answer in a transcript of one question."""
        (answers,) = self.answers.values()
        (answer,) = answers
        return answer

    def calls_by_move(self) -> dict[tuple[Position, int | None], Example]:
        """Return the calls as a report keeps them, with None as the move of a fault."""
        return {
            (position, answer[0][0] if answer else None): call
            for (position, answer), call in self.calls.items()
        }
