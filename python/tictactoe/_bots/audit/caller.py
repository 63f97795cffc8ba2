"""Asks a bot for a move, and writes down what it says."""

from functools import cached_property
from typing import Any

from ..._core import Position, audit_answers, read_move, read_weights
from ..loading.failures import Failure, UnclearMoveError
from ..own_board.adapter import CallResult, Example, adapter_of
from ..players import LEVELS, Bot, weights_function
from ..wrapping import meets_a_users_code
from .draws import numpy_generators
from .seats import SeatReport, seat_report

Answer = tuple[tuple[int, float], ...]  # Moves with their weights.
FAULT: Answer = ()


class Transcript:
    """All that a bot has answered."""

    def __init__(self) -> None:
        # How often it gave each answer. Where its draws were followed, how likely each is.
        self.answers: dict[Position, dict[Answer, float]] = {}
        self.failures: dict[Position, Failure] = {}  # The first in each position.
        self.calls: dict[tuple[Position, int | None], Example] = {}  # By the move, if it made one.

    def record(self, position: Position, answer: Answer, weight: float = 1) -> bool:
        """Note an answer. Return whether the bot has answered here before, but never like this."""
        counts = self.answers.get(position)
        if counts is None:
            self.answers[position] = {answer: weight}
            return False
        earlier = counts.get(answer, 0)
        counts[answer] = earlier + weight
        return earlier == 0

    def judge(self, seats: str) -> dict[str, SeatReport]:
        """Have the core play these answers against every opponent."""
        reports = {}
        for seat in seats:
            reports[seat] = seat_report(audit_answers(seat, self.answers), self.failures)
        return reports


class Caller:
    """Calls a bot of any kind, and gives each answer in one form."""

    def __init__(self, bot: Bot) -> None:
        self.weights = weights_function(bot)
        self._bot = bot
        self._adapter = adapter_of(bot)
        self._result: CallResult = None  # Of the adapter's latest call.

    @cached_property
    def generators(self) -> list[Any]:
        """The NumPy generators that it may use. A level uses none, and looking for them is slow."""
        return [] if self._bot in LEVELS.values() else numpy_generators()

    def ask(self, position: Position, transcript: Transcript) -> Answer:
        """Return its answer, for the caller to record. `transcript` gets the call and any error."""
        try:
            answer = self.answer(position)
        except BaseException as error:
            if not self.is_its_fault(error):
                raise
            answer = FAULT
            if position not in transcript.failures:
                transcript.failures[position] = Failure.of(error)
        if self._adapter:
            move = None if answer == FAULT else answer[0][0]
            if (position, move) not in transcript.calls:
                transcript.calls[position, move] = self._adapter.describe(position, self._result)
        return answer

    def is_its_fault(self, error: BaseException) -> bool:
        return not isinstance(error, KeyboardInterrupt | UnclearMoveError)

    @meets_a_users_code
    def answer(self, position: Position) -> Answer:
        """Ask once."""
        if self.weights is not None:
            return read_weights(position, self.weights(position))
        if self._adapter:
            self._result = None  # It stays so if the call raises.
            returned, board = self._adapter.run(position)
            self._result = returned, board
            move = self._adapter.convention.move(position, returned, board)
        else:
            move = self._bot(position)
        return ((read_move(position, move), 1.0),)
