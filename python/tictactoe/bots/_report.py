"""What an audit finds."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from types import MappingProxyType
from typing import Any

from .._core import Position


@dataclass(frozen=True)
class Mistake:
    """A `move` of the bot's that lowers the value of `position`."""

    position: Position
    move: int


@dataclass(frozen=True)
class Fault:
    """A `position` in which the bot gave no legal move, and the `message` that says why."""

    position: Position
    message: str


@dataclass(frozen=True)
class Odds:
    """The probabilities of a `win`, a `draw` and a `loss`."""

    win: float
    draw: float
    loss: float

    def __str__(self) -> str:
        return (
            f"wins {_percent(self.win)}, draws {_percent(self.draw)}, loses {_percent(self.loss)}"
        )


@dataclass(frozen=True)
class SeatReport:
    """How a bot fares as X or as O.

    Attributes:
        unbeatable: No opponent can ever beat it.
        losing_line: The moves of a shortest game that it can lose, up to any fault, or None.
        mistakes: Its moves that lower the value of the game, the earliest first.
        faults: Where it fails to move, the earliest first.
        vs_random: Its odds against `bots.easy`.
        worst_case: Its expected score, from -1 to +1, against the best opponent for it.
    """

    unbeatable: bool
    losing_line: tuple[int, ...] | None
    mistakes: tuple[Mistake, ...]
    faults: tuple[Fault, ...]
    vs_random: Odds
    worst_case: float

    def __repr__(self) -> str:
        # A weak bot makes thousands of mistakes: too many to print at a prompt.
        return f"<SeatReport: {self}>"

    def __str__(self) -> str:
        counts = f"{_count(len(self.mistakes), 'mistake')}, {_count(len(self.faults), 'fault')}"
        verdict = "unbeatable" if self.unbeatable else "beatable"
        return f"{verdict} ({counts}); against random play it {self.vs_random}"


@dataclass(frozen=True)
class Report:
    """The result of `audit`.

    Attributes:
        unbeatable: No audited seat can lose.
        exact: No randomness was seen in the bot's answers.
        exploitability: The mean over the seats of `-worst_case`; 0 is perfect.
        seats: A `SeatReport` for "X", for "O" or for both.
    """

    unbeatable: bool
    exact: bool
    exploitability: float
    seats: Mapping[str, SeatReport] = field(hash=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", MappingProxyType(dict(self.seats)))

    def __reduce__(self) -> tuple[Any, ...]:
        # A read-only mapping cannot be pickled.
        return Report, (self.unbeatable, self.exact, self.exploitability, dict(self.seats))

    def to_dict(self) -> dict[str, Any]:
        """Return the report in JSON's types, with positions as board text."""
        return {
            "unbeatable": self.unbeatable,
            "exact": self.exact,
            "exploitability": self.exploitability,
            "seats": {mark: _seat_to_dict(seat) for mark, seat in self.seats.items()},
        }

    def __str__(self) -> str:
        lines = [f"As {mark}: {seat}." for mark, seat in self.seats.items()]
        if not self.exact:
            lines.append("Not exact: the bot is random, so rare moves may have been missed.")
        return "\n".join(lines)


def _seat_to_dict(seat: SeatReport) -> dict[str, Any]:
    return {
        "unbeatable": seat.unbeatable,
        "losing_line": None if seat.losing_line is None else list(seat.losing_line),
        "worst_case": seat.worst_case,
        "vs_random": asdict(seat.vs_random),
        "mistakes": [{"position": m.position.text, "move": m.move} for m in seat.mistakes],
        "faults": [{"position": f.position.text, "message": f.message} for f in seat.faults],
    }


def _percent(probability: float) -> str:
    # A rare loss must not read as none.
    return "<0.1%" if 0 < probability < 0.001 else f"{probability:.1%}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
