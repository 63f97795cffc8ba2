"""What an audit found, and facts that follow from a finished report."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, NamedTuple

from ..._core import Position
from ..calling.board_bot import Example
from ..loading.failures import Failure

if TYPE_CHECKING:
    from ...bots import Report, SeatReport


class Notes(NamedTuple):
    """What the audit saw beyond the fields of its report. Pickles store these by their names."""

    is_erratic: bool = False  # Its answers differed, and no random draw explains that.
    calls: Mapping[tuple[Position, int | None], Example] = {}  # By the move; None for a fault.
    is_by_games: bool = False  # It has a memory, and was judged by whole games.

    @classmethod
    def of(cls, report: Report) -> Notes:
        return cls(**vars(report).get("_notes", {}))


class Evidence(NamedTuple):
    """All that a report is made of."""

    findings: Mapping[str, Mapping[str, Any]]  # For each seat, as the core returns them.
    failures: Mapping[Position, Failure]
    is_exact: bool = True
    notes: Notes = Notes()

    @classmethod
    def joined(cls, parts: list[Evidence]) -> Evidence:
        """Return the evidence of seats that were audited one by one."""
        notes = Notes(
            is_erratic=any(part.notes.is_erratic for part in parts),
            calls={key: call for part in parts for key, call in part.notes.calls.items()},
            is_by_games=any(part.notes.is_by_games for part in parts),
        )
        findings = {seat: found for part in parts for seat, found in part.findings.items()}
        failures = {at: failure for part in parts for at, failure in part.failures.items()}
        return cls(findings, failures, all(part.is_exact for part in parts), notes)


def gave_no_move(seat: SeatReport) -> bool:
    """Return whether every game ended in a fault before the bot's first mark."""
    at_once = all(len(fault.position.legal_moves) >= 8 for fault in seat.faults)
    return bool(seat.faults) and at_once and seat.vs_random.loss == 1


def gave_no_move_in_any_seat(report: Report) -> bool:
    return all(map(gave_no_move, report.seats.values()))


def to_dict(report: Report) -> dict[str, Any]:
    return {
        "unbeatable": report.unbeatable,
        "exact": report.exact,
        "exploitability": report.exploitability,
        "seats": {mark: _seat_to_dict(seat) for mark, seat in report.seats.items()},
    }


def _seat_to_dict(seat: SeatReport) -> dict[str, Any]:
    return {
        "unbeatable": seat.unbeatable,
        "losing_line": None if seat.losing_line is None else list(seat.losing_line),
        "worst_case": seat.worst_case,
        "vs_random": asdict(seat.vs_random),
        "mistakes": [{"position": m.position.text, "move": m.move} for m in seat.mistakes],
        "faults": [vars(fault) | {"position": fault.position.text} for fault in seat.faults],
    }
