"""Decides where to ask a bot, and how often. The core then judges the answers."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from ..._core import Position, audit_answers, audit_table
from ..._players import Bot, Table, weights_function
from .report import Report, report_of
from .respondent import LocalRespondent, Respondent
from .seats import seat_report
from .story import Notes
from .transcript import Transcript

_SAMPLES = 100  # For a bot that proves random.


def audit_here(bot: Bot, seats: str, samples: int | None) -> Report:
    """Audit a bot in this process."""
    respondent, table = LocalRespondent(bot), weights_function(bot)
    if isinstance(table, Table):
        return _audit_table(table, respondent, seats)
    interview = Interview(respondent, seats, samples)
    interview.ask_once()
    interview.ask_again()
    interview.top_up()
    return interview.report()


def _audit_table(table: Table, bot: Respondent, seats: str) -> Report:
    """Judge a table as it stands. Its bot is asked only where it fails, to learn why."""
    transcript, judged = Transcript(), {}
    for seat in seats:
        findings = audit_table(seat, table.array)
        bot.ask(findings["faults"], 1, transcript)
        judged[seat] = seat_report(findings, transcript.failures)
    return report_of(judged, Notes(), exact=True)


class Interview:
    """Asks a bot about every position that it can reach, and about no other."""

    def __init__(self, bot: Respondent, seats: str, samples: int | None) -> None:
        self.transcript = Transcript()
        self._bot = bot
        self._seats = seats
        self._samples = samples
        self._is_known_erratic = False

    @property
    def is_exact(self) -> bool:
        return not (self.transcript.drew or self.is_erratic)

    @property
    def is_erratic(self) -> bool:
        """Whether answers differ where no draw explains it: an unseen generator, or a memory."""
        transcript = self.transcript
        if self._is_known_erratic or transcript.remembers_draws:
            return True
        if max(map(len, transcript.answers.values())) == 1:  # The usual case, and quick to see.
            return False
        differing = {where for where, counts in transcript.answers.items() if len(counts) > 1}
        return bool(differing - transcript.drew - transcript.followed.keys())

    def ask_once(self) -> None:
        """Ask wherever the answers so far lead, and there is none yet."""
        for positions in self._rounds():
            self._ask_for_the_first_time(positions)

    def ask_again(self) -> None:
        """Ask in reverse order: a bot that remembers earlier calls then answers differently."""
        asked, followed = reversed(self.transcript.answers), self.transcript.followed
        self._bot.ask([p for p in asked if p not in followed], 1, self.transcript)

    def assume_erratic(self) -> None:
        self._is_known_erratic = True

    def top_up(self) -> None:
        """Take samples. New answers can lead to new positions, or show more randomness."""
        while (self._samples or not self.is_exact) and self._ask_up_to(self._times_wanted()):
            pass

    def report(self) -> Report:
        answers, failures = self.transcript.answers, self.transcript.failures
        seats = {seat: seat_report(audit_answers(seat, answers), failures) for seat in self._seats}
        notes = Notes(self.is_erratic, self.transcript.calls_by_move())
        return report_of(seats, notes, exact=self.is_exact)

    def _ask_for_the_first_time(self, positions: list[Position]) -> None:
        positions = [position for position in positions if position not in self.transcript.answers]
        if self._samples or self._bot.states_odds:
            self._bot.ask(positions, 1, self.transcript)
        else:
            self._bot.follow(positions, self.transcript)

    def _times_wanted(self) -> Callable[[Position], int]:
        if self._samples is not None:
            times = 2 if self._bot.states_odds else max(self._samples, 2)
            return lambda position: times
        everywhere = self.is_erratic
        return lambda position: _SAMPLES if everywhere or position in self.transcript.drew else 2

    def _ask_up_to(self, wanted: Callable[[Position], int]) -> bool:
        """Ask wherever there are fewer answers than `wanted`, and return whether there were."""
        asked, answers = False, self.transcript.answers
        for positions in self._rounds():
            self._ask_for_the_first_time(positions)
            by_shortfall: dict[int, list[Position]] = {}
            for position in positions:
                shortfall = wanted(position) - int(sum(answers[position].values()))
                if shortfall > 0 and position not in self.transcript.followed:
                    by_shortfall.setdefault(shortfall, []).append(position)
            for times, group in by_shortfall.items():
                self._bot.ask(group, times, self.transcript)
                asked = True
        return asked

    def _rounds(self) -> Iterator[list[Position]]:
        """Yield the positions of the bot's first move, then of its second, for each seat.

        Each round follows from the answers to the one before, so ask before you take the next.
        """
        answers = self.transcript.answers
        for seat in self._seats:
            positions = openings(seat)
            while positions:
                yield positions
                positions = replies_to(
                    {p.play(move) for p in positions for answer in answers[p] for move, _ in answer}
                )


def openings(seat: str) -> list[Position]:
    """Return the positions in which `seat` makes its first move."""
    return [Position()] if seat == "X" else replies_to({Position()})


def replies_to(positions: set[Position]) -> list[Position]:
    """Return the unfinished games that are one move on from any of `positions`."""
    reached = {position.play(move) for position in positions for move in position.legal_moves}
    unfinished = [position for position in reached if not position.is_over]
    return sorted(unfinished, key=attrgetter("index"))
