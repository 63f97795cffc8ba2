"""Asks a bot its moves. The search over them, and the probabilities, are the core's."""

import operator
import random
from collections.abc import Callable
from typing import TypeVar

from .._core import Position, audit_seat, read_move
from ._faults import describe
from ._report import Fault, Mistake, Odds, Report, SeatReport
from ._wrappers import Bot, Weighted, accepts

T = TypeVar("T")
Answer = tuple[tuple[int, float], ...]  # Moves with their weights.
FAULT: Answer = ()


def audit(bot: Bot, *, seats: str = "XO", samples: int = 100) -> Report:
    """Play `bot` against every possible opponent, as "X", as "O" or as both.

    The bot is asked twice about each position that it can reach. If it proves random, it is asked
    `samples` times, and the report is not exact. An exception or an illegal move is recorded as a
    fault, and counts as a loss.
    """
    if not callable(bot):
        raise TypeError(f"a bot is a callable, not {type(bot).__name__}")
    if not accepts(bot, 1):
        raise TypeError(
            "a bot takes one argument, a Position; wrap function(board, symbol) in bots.from_board"
        )
    if seats not in ("X", "O", "XO"):
        raise ValueError(f"seats must be 'X', 'O' or 'XO', not {seats!r}")
    if operator.index(samples) < 1:
        raise ValueError(f"samples must be at least 1, not {samples}")

    interview = _Interview(bot)
    reports, drew = _watch_random(lambda: interview.audit(seats, times=2))
    exact = interview.is_consistent() and not drew
    if not exact:
        reports = interview.audit(seats, times=samples)
    return Report(
        unbeatable=all(seat.unbeatable for seat in reports.values()),
        exact=exact,
        exploitability=sum(-seat.worst_case for seat in reports.values()) / len(reports),
        seats=reports,
    )


class _Interview:
    """A bot, and every answer that it has given: sampling adds to them, and forgets none."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._answers: dict[Position, dict[Answer, int]] = {}
        self._fault_messages: dict[Position, str] = {}

    def is_consistent(self) -> bool:
        return all(len(answers) == 1 for answers in self._answers.values())

    def audit(self, seats: str, times: int) -> dict[str, SeatReport]:
        return {mark: self._audit_seat(mark, times) for mark in seats}

    def _audit_seat(self, mark: str, times: int) -> SeatReport:
        found = audit_seat(mark, lambda position: self._ask(position, times))
        return SeatReport(
            unbeatable=found["losing_line"] is None,
            losing_line=found["losing_line"],
            mistakes=tuple(Mistake(position, move) for position, move in found["mistakes"]),
            faults=tuple(Fault(where, self._fault_messages[where]) for where in found["faults"]),
            vs_random=Odds(*found["vs_random"]),
            worst_case=found["worst_case"],
        )

    def _ask(self, position: Position, times: int) -> dict[Answer, int]:
        counts = self._answers.setdefault(position, {})
        for _ in range(times - sum(counts.values())):
            answer = self._ask_once(position)
            counts[answer] = counts.get(answer, 0) + 1
        return counts

    def _ask_once(self, position: Position) -> Answer:
        try:
            if isinstance(self._bot, Weighted):
                return tuple(self._bot.weights(position).items())
            return ((read_move(position, self._bot(position)), 1.0),)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self._fault_messages.setdefault(position, describe(error))
            return FAULT


def _watch_random(action: Callable[[], T]) -> tuple[T, bool]:
    """Return the result of `action`, and whether it used the `random` module."""
    original = random.getstate()
    # Or a bot that reseeds on every call could end just where its last audit left the state.
    random.random()
    before = random.getstate()
    result = action()
    used = random.getstate() != before
    if not used:
        random.setstate(original)
    return result, used
