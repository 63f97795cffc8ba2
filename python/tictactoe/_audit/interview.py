"""Decides where to ask a bot, and how often. The core then judges the answers."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from .._adapters.table import Table
from .._core import Position, audit_answers, audit_table
from .report import Evidence, Notes
from .transcript import Respondent, Transcript

_SAMPLES = 100  # For a bot that proves random.


def table_evidence(table: Table, bot: Respondent, seats: str) -> Evidence:
    """Judge a table as it stands. Its bot is asked only where it fails, to learn why."""
    findings = {seat: audit_table(seat, table.array) for seat in seats}
    transcript = Transcript()
    for found in findings.values():
        bot.ask(found["faults"], 1, transcript)
    return Evidence(findings, transcript.failures)


class Interview:
    """Asks a bot about every position that it can reach, and about no other."""

    def __init__(self, bot: Respondent, seats: str, samples: int | None) -> None:
        self.transcript = Transcript()
        self._bot = bot
        self._seats = seats
        self._samples = samples

    @property
    def is_exact(self) -> bool:
        return not (self.transcript.drew or self.is_erratic)

    @property
    def is_erratic(self) -> bool:
        """Whether answers differ where no draw explains it: a private generator, or a memory."""
        answers, drew = self.transcript.answers, self.transcript.drew
        return any(len(counts) > 1 and where not in drew for where, counts in answers.items())

    def run(self) -> Evidence:
        self._ask_everything()
        transcript = self.transcript
        calls = {
            (position, answer[0][0] if answer else None): call
            for (position, answer), call in transcript.calls.items()
        }
        findings = {seat: audit_answers(seat, transcript.answers) for seat in self._seats}
        return Evidence(findings, transcript.failures, self.is_exact, Notes(self.is_erratic, calls))

    def _ask_everything(self) -> None:
        for positions in self._rounds():
            self._bot.ask(positions, 1, self.transcript)
        # Ask again in reverse order: a bot that remembers its last call then answers differently.
        self._bot.ask([*reversed(self.transcript.answers)], 1, self.transcript)
        # New answers can lead to new positions, or show more randomness.
        while (self._samples or not self.is_exact) and self._top_up(self._times_wanted()):
            pass

    def _times_wanted(self) -> Callable[[Position], int]:
        if self._samples is not None:
            times = 2 if self._bot.states_odds else max(self._samples, 2)
            return lambda position: times
        everywhere = self.is_erratic
        return lambda position: _SAMPLES if everywhere or position in self.transcript.drew else 2

    def _top_up(self, wanted: Callable[[Position], int]) -> bool:
        """Ask wherever there are fewer answers than `wanted`, and return whether any were."""
        asked = False
        for positions in self._rounds():
            by_shortfall: dict[int, list[Position]] = {}
            for position in positions:
                given = sum(self.transcript.answers.get(position, {}).values())
                if given < wanted(position):
                    by_shortfall.setdefault(wanted(position) - given, []).append(position)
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
