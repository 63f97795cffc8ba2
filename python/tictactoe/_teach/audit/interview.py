"""Decides where to ask a bot, and how often. The core then judges the answers."""

import math
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from ..._core import Position, audit_table
from ..._players import Bot, Table
from .draws import Draws, each_way, watching
from .report import Report, report_of
from .respondent import Respondent, Transcript
from .seats import seat_report
from .story import Notes

SAMPLES = 100  # For a bot that proves random.


def audit_here(bot: Bot, seats: str, samples: int | None) -> Report:
    """Audit a bot in this process."""
    respondent, interview = Respondent(bot), Interview(seats, samples)
    if isinstance(respondent.weights, Table):  # The core reads it as it stands.
        judged = {}
        for seat in seats:
            findings = audit_table(seat, respondent.weights.array)
            for position in findings["faults"]:  # To learn why it fails there.
                respondent.ask(position, interview)
            judged[seat] = seat_report(findings, interview.failures)
        return report_of(judged, Notes(), exact=True)
    interview.ask_once(respondent)
    respondent = Respondent(bot)  # It may have made a NumPy generator since.
    interview.ask_again(respondent)
    interview.top_up(respondent)
    return interview.report()


class Interview(Transcript):
    """Asks a bot about every position that it can reach, and about no other."""

    def __init__(self, seats: str, samples: int | None) -> None:
        super().__init__()
        self.seats = seats
        self.samples = samples
        self.followed: set[Position] = set()  # Where each outcome of its draws was tried.
        self.sampled: set[Position] = set()  # Where it made draws that were not followed.
        self.is_erratic = False  # Its answers differ, and no draw explains that.
        self.is_exact = True
        # Only a command can tell these.
        self.has_memory = False  # It has changed a variable.
        self.is_random_at_load = False

    def ask_once(self, bot: Respondent) -> None:
        """Ask wherever the answers so far lead, and there is none yet."""
        for positions in self._rounds():
            new = [position for position in positions if position not in self.answers]
            if self.samples or bot.weights:
                self._ask(bot, [[position] for position in new])
            else:
                for position in new:
                    self._follow(bot, position)

    def ask_again(self, bot: Respondent) -> None:
        """Ask in reverse order: a bot that remembers earlier calls then answers differently."""
        self._ask(bot, [[p] for p in reversed(self.answers) if p not in self.followed])
        self.ask_once(bot)

    def top_up(self, bot: Respondent) -> None:
        """Take samples. New answers can lead to new positions, or show more randomness."""
        while self.samples or not self.is_exact:
            short = {
                position: self._times_wanted(bot, position) - int(sum(counts.values()))
                for position, counts in self.answers.items()
                if position not in self.followed
            }
            if max(short.values(), default=0) <= 0:
                return
            self._ask(bot, [[position] * times for position, times in short.items() if times > 0])
            self.ask_once(bot)

    def report(self) -> Report:
        notes = Notes(self.is_erratic, self.calls)
        return report_of(self.judge(self.seats), notes, exact=self.is_exact)

    def _times_wanted(self, bot: Respondent, position: Position) -> int:
        if self.samples:
            return 2 if bot.weights else max(self.samples, 2)
        return SAMPLES if self.is_erratic or position in self.sampled else 2

    def _ask(self, bot: Respondent, groups: list[list[Position]]) -> None:
        """Watch each group as a whole. Watching takes longer than a Weighted bot's answer."""
        for group in [[*chain(*groups)]] if bot.weights else groups:
            with watching(Draws(), bot.generators) as draws:
                answers = [bot.ask(position, self) for position in group]
            if draws.was_left_to_chance:
                self.sampled.update(group)
                self.is_exact = False
            for position, answer in zip(group, answers, strict=True):
                is_new = position in self.answers and answer not in self.answers[position]
                if is_new and position not in self.sampled:
                    self.is_erratic, self.is_exact = True, False
                self.count(position, answer)

    def _follow(self, bot: Respondent, position: Position) -> None:
        """Ask once for each way through the bot's draws, if there are few enough."""
        ways = []
        for draws in each_way():
            with watching(draws, bot.generators):
                ways.append((bot.ask(position, self), math.prod(draws.sizes)))
        if draws.was_left_to_chance:
            self.sampled.add(position)
            self.is_exact = False
            is_a_fair_sample = len(ways) == 1 and not draws.outcomes
            self.count(position, ways[0][0] if is_a_fair_sample else bot.ask(position, self))
            return
        longest_odds = max(odds for _, odds in ways)
        for answer, odds in ways:
            self.count(position, answer, longest_odds / odds)
        if draws.outcomes:
            self.followed.add(position)

    def _rounds(self) -> Iterator[list[Position]]:
        """Yield the positions of the bot's first move, then of its second, for each seat.

        Each round follows from the answers to the one before, so ask before you take the next.
        """
        for seat in self.seats:
            positions = [Position()] if seat == "X" else _replies_to({Position()})
            while positions:
                yield positions
                given = [(p, answer) for p in positions for answer in self.answers[p]]
                positions = _replies_to({p.play(move) for p, answer in given for move, _ in answer})


def _replies_to(positions: set[Position]) -> list[Position]:
    """Return the unfinished games that are one move on from any of `positions`."""
    reached = {position.play(move) for position in positions for move in position.legal_moves}
    unfinished = [position for position in reached if not position.is_over]
    return sorted(unfinished, key=attrgetter("index"))
