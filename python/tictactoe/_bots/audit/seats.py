"""How a bot fares in one seat: as X, or as O."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import starmap
from typing import Any

from ..._core import Position
from ..._text.display import percent
from ..._text.english import English
from ..._text.language import messages, speaking
from ..loading.failures import Failure, SourceLine
from ..wrapping import publish_in_bots


@dataclass(frozen=True)
class Mistake:
    """A `move` of the bot's that lowers the value of `position`."""

    position: Position
    move: int


@dataclass(frozen=True)
class Fault:
    """A `position` in which the bot gave no legal move, and the `message` that says why.

    `file` and `line` are where its own code raised the exception, or None if it raised none.
    """

    position: Position
    message: str
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class Odds:
    """The probabilities of a `win`, a `draw` and a `loss`."""

    win: float
    draw: float
    loss: float

    def __str__(self) -> str:
        with speaking(English):
            return odds_summary(self)


@dataclass(frozen=True)
class SeatReport:
    """How a bot fares as X or as O.

    Attributes:
        unbeatable: No opponent can ever beat it.
        losing_line: The moves of a shortest game that it can lose, up to any fault, or None.
        mistakes: Its moves that lower the value of the game, the earliest first.
        faults: Where it fails to move, the earliest first.
        vs_random: Its odds against `bots.easy`.
        worst_case: Its expected score, from -1 to +1, against its strongest opponent.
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
        with speaking(English):
            return seat_summary(self)


publish_in_bots(Mistake, Fault, Odds, SeatReport)


def seat_report(findings: Mapping[str, Any], failures: Mapping[Position, Failure]) -> SeatReport:
    """Put together what the core found, and what the bot raised where it failed."""
    faults = []
    for position in findings["faults"]:
        failure = failures[position]
        faults.append(Fault(position, failure.message, failure.place.file, failure.place.line))
    return SeatReport(
        unbeatable=findings["losing_line"] is None,
        losing_line=findings["losing_line"],
        mistakes=tuple(starmap(Mistake, findings["mistakes"])),
        faults=tuple(faults),
        vs_random=Odds(*findings["vs_random"]),
        worst_case=findings["worst_case"],
    )


def gave_no_move(*seats: SeatReport) -> bool:
    """Return whether every game in these seats ended in a fault before the bot's first mark."""
    for seat in seats:
        are_all_first_moves = all(len(fault.position.legal_moves) >= 8 for fault in seat.faults)
        if not (seat.faults and are_all_first_moves and seat.vs_random.loss == 1):
            return False
    return True


def cause_of(fault: Fault) -> str:
    return Failure(fault.message, SourceLine(fault.file, fault.line)).in_words()


def seat_to_dict(seat: SeatReport) -> dict[str, Any]:
    return {
        "unbeatable": seat.unbeatable,
        "losing_line": None if seat.losing_line is None else list(seat.losing_line),
        "worst_case": seat.worst_case,
        "vs_random": asdict(seat.vs_random),
        "mistakes": [{"position": m.position.text, "move": m.move} for m in seat.mistakes],
        "faults": [vars(fault) | {"position": fault.position.text} for fault in seat.faults],
    }


def seat_summary(seat: SeatReport) -> str:
    def count(items: tuple[object, ...], one: str, many: str) -> str:
        return one if len(items) == 1 else many.format(count=len(items))

    faults = count(seat.faults, messages().one_fault, messages().many_faults)
    if gave_no_move(seat):
        return messages().no_legal_move.format(faults=faults)
    return messages().seat_summary.format(
        verdict=messages().unbeatable if seat.unbeatable else messages().beatable,
        mistakes=count(seat.mistakes, messages().one_mistake, messages().many_mistakes),
        faults=faults,
        odds=odds_summary(seat.vs_random),
    )


def odds_summary(odds: Odds) -> str:
    win, draw, loss = map(percent, (odds.win, odds.draw, odds.loss))
    return messages().odds.format(win=win, draw=draw, loss=loss)
