"""Asks a bot for its moves, and writes down what it says."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from .._adapters.board_bot import Ending, Example, adapter_of
from .._core import Position, read_move, read_weights
from .._loader.failures import Failure
from .randomness import Watch

Answer = tuple[tuple[int, float], ...]  # Moves with their weights.
FAULT: Answer = ()


class Transcript:
    """All that a bot has answered."""

    def __init__(self) -> None:
        self.answers: dict[Position, dict[Answer, int]] = {}  # How often it gave each.
        self.failures: dict[Position, Failure] = {}  # The first in each position.
        self.drew: set[Position] = set()  # Where it drew a random number.
        self.calls: dict[tuple[Position, Answer], Example] = {}  # Only from a `BoardBot`.

    def extend(self, later: "Transcript") -> None:
        for position, answers in later.answers.items():
            counts = self.answers.setdefault(position, {})
            for answer, times in answers.items():
                counts[answer] = counts.get(answer, 0) + times
        for position, failure in later.failures.items():
            self.failures.setdefault(position, failure)
        for key, call in later.calls.items():
            self.calls.setdefault(key, call)
        self.drew |= later.drew


class Respondent(Protocol):
    """A bot as the audit sees it, in this process or in another."""

    states_odds: bool  # Whether it is `Weighted`.

    def ask(self, positions: Sequence[Position], times: int, transcript: Transcript) -> None:
        """Ask so many `times` about each of `positions`, and add the answers to `transcript`."""


class LocalRespondent:
    """A bot in this process. If it `states_odds`, `bot` is the function that gives its weights."""

    def __init__(self, bot: Callable[[Position], Any], *, states_odds: bool) -> None:
        self.states_odds = states_odds
        self._bot = bot
        self._watch = Watch()
        self._adapter = adapter_of(bot)
        self._ending: Ending = None  # Of the adapter's latest call.

    def ask(self, positions: Sequence[Position], times: int, transcript: Transcript) -> None:
        # Watch a Weighted bot's answers together: watching takes longer than one such answer.
        for group in [positions] if self.states_odds else [[position] for position in positions]:
            if self._watch.sees_draw(partial(self._record, group, transcript), times):
                transcript.drew.update(group)

    def answer(self, position: Position) -> Answer:
        """Ask once. Whatever this raises is the bot's fault."""
        if self.states_odds:
            return read_weights(position, self._bot(position))
        if self._adapter:
            self._ending = None
            self._ending = self._adapter.call(position)
            move = self._adapter.convention.move(position, *self._ending)
        else:
            move = self._bot(position)
        return ((read_move(position, move), 1.0),)

    def _record(self, positions: Sequence[Position], transcript: Transcript, times: int) -> None:
        for position in positions:
            counts = transcript.answers.setdefault(position, {})
            for _ in range(times):
                try:
                    answer = self.answer(position)
                except KeyboardInterrupt:
                    raise
                except BaseException as error:
                    answer = FAULT
                    if position not in transcript.failures:
                        transcript.failures[position] = Failure.of(error)
                if self._adapter and answer not in counts:
                    transcript.calls[position, answer] = self._adapter.describe(
                        position, self._ending
                    )
                counts[answer] = counts.get(answer, 0) + 1
