"""Decides where to ask a bot, and how often. The core then judges the answers."""

import functools
import math
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from ..._core import Position, audit_table
from ..players import Bot, Table
from .caller import Caller, Transcript
from .draws import Draws, each_way, watching
from .report import Report, report_of
from .seats import seat_report
from .story import Notes

_SAMPLES = 100  # In each position where a bot proves random.


def audit_here(bot: Bot, seats: str, samples: int | None) -> Report:
    """Audit a bot in this process."""
    caller = Caller(bot)
    if isinstance(caller.weights, Table):
        return _audit_a_table(caller, caller.weights, seats)
    interview = Interview(seats, samples)
    interview.ask_once(caller)
    caller = Caller(bot)  # It looks for NumPy generators again: the bot may have made one.
    interview.ask_again(caller)
    interview.top_up(caller)
    return interview.report()


def _audit_a_table(bot: Caller, table: Table, seats: str) -> Report:
    """The core reads the table as it stands. The bot is asked only to learn why it fails."""
    transcript = Transcript()
    judged = {}
    for seat in seats:
        findings = audit_table(seat, table.array)
        for position in findings["faults"]:
            bot.ask(position, transcript)
        judged[seat] = seat_report(findings, transcript.failures)
    return report_of(judged, Notes(), exact=True)


class Interview(Transcript):
    """Asks a bot about every position that it can reach, and about no other.

    Its steps are `ask_once`, `ask_again`, `top_up` and `report`, in that order.
    """

    def __init__(self, seats: str, samples: int | None) -> None:
        super().__init__()
        self.seats = seats
        self.samples = samples
        self.followed: set[Position] = set()  # Where each outcome of its draws was tried.
        self.sampled: set[Position] = set()  # Where it made draws that were not followed.
        self.is_erratic = False  # Its answers differ, and no draw explains that.
        self.is_exact = True

    def ask_once(self, bot: Caller) -> None:
        """Ask wherever the answers so far lead, and there is no answer yet."""
        for positions in self._rounds():
            new = [position for position in positions if position not in self.answers]
            if self.samples or bot.weights:
                self._ask(bot, new)
            else:
                for position in new:
                    self._follow(bot, position)

    def ask_again(self, bot: Caller) -> None:
        """Ask in reverse order: a bot that remembers earlier calls then answers differently."""
        again = [position for position in reversed(self.answers) if position not in self.followed]
        self._ask(bot, again)
        if not self.is_exact:  # It may have given a new answer, which leads to new positions.
            self.ask_once(bot)

    def top_up(self, bot: Caller) -> None:
        """Take samples. New answers can lead to new positions, or show more randomness."""
        while self.samples or not self.is_exact:
            lacking = []
            for position, counts in self.answers.items():
                if position not in self.followed:
                    times_asked = int(sum(counts.values()))
                    lacking += [position] * (self._times_wanted(bot, position) - times_asked)
            if not lacking:
                return
            self._ask(bot, lacking)
            self.ask_once(bot)

    def report(self) -> Report:
        notes = Notes(self.is_erratic, self.calls)
        return report_of(self.judge(self.seats), notes, exact=self.is_exact)

    def _times_wanted(self, bot: Caller, position: Position) -> int:
        if self.samples:
            return 2 if bot.weights else max(self.samples, 2)
        return _SAMPLES if self.is_erratic or position in self.sampled else 2

    def _ask(self, bot: Caller, positions: list[Position]) -> None:
        """Ask in each of `positions`, which may repeat, and leave the bot's draws to chance."""
        if bot.weights:  # Starting to watch takes longer than its answer, so watch them all as one.
            self._ask_and_watch(bot, positions)
        else:
            for _, repeats in groupby(positions):
                self._ask_and_watch(bot, list(repeats))

    def _ask_and_watch(self, bot: Caller, positions: list[Position]) -> None:
        with_a_new_answer = []
        with watching(Draws(), bot.generators) as draws:
            for position in positions:
                is_new = self.record(position, bot.ask(position, self))
                if is_new:
                    with_a_new_answer.append(position)
        if draws.was_left_to_chance:
            self.sampled.update(positions)
            self.is_exact = False
        if not self.sampled.issuperset(with_a_new_answer):  # No draw explains the change.
            self.is_erratic = True
            self.is_exact = False

    def _follow(self, bot: Caller, position: Position) -> None:
        """Ask once for each way through the bot's draws, if there are few enough."""
        ways = []  # Each answer, with an n such that one call in n goes that way.
        for draws in each_way():
            with watching(draws, bot.generators):
                answer = bot.ask(position, self)
            ways.append((answer, math.prod(draws.sizes)))
        last_draws = draws
        if last_draws.was_left_to_chance:
            self.sampled.add(position)
            self.is_exact = False
            if (
                len(ways) > 1 or last_draws.outcomes
            ):  # We chose some draws, so it is no fair sample.
                answer = bot.ask(position, self)
            self.record(position, answer)
            return
        rarest = max(one_in for _, one_in in ways)
        for answer, one_in in ways:
            self.record(position, answer, rarest / one_in)
        if last_draws.outcomes:
            self.followed.add(position)

    def _rounds(self) -> Iterator[list[Position]]:
        """Yield the positions of the bot's first move, then of its second, for each seat.

        Each round follows from the answers to the one before, so ask before you take the next.
        """
        for seat in self.seats:
            positions = [Position()] if seat == "X" else _replies_to({Position()})
            while positions:
                yield positions
                positions = _replies_to(self._after_its_moves(positions))

    def _after_its_moves(self, positions: list[Position]) -> set[Position]:
        reached = set()
        for position in positions:
            for answer in self.answers[position]:
                for move, _ in answer:
                    reached.add(position.play(move))
        return reached


def _replies_to(positions: set[Position]) -> list[Position]:
    """Return the unfinished games that are one move on from any of `positions`."""
    reached: set[Position] = set()
    for position in positions:
        reached.update(_unfinished_after(position))
    return sorted(reached, key=attrgetter("index"))


@functools.cache
def _unfinished_after(position: Position) -> list[Position]:
    after = map(position.play, position.legal_moves)
    return [each for each in after if not each.is_over]
