"""Computer players, and an audit that proves one unbeatable or shows how to beat it.

A bot is any callable that takes a `Position` and returns a move.
"""

from .._core import Position as _Position
from ._audit import audit
from ._report import Fault, Mistake, Odds, Report, SeatReport
from ._wrappers import Weighted, from_board

__all__ = [
    "Fault",
    "Mistake",
    "Odds",
    "Report",
    "SeatReport",
    "Weighted",
    "audit",
    "easy",
    "from_board",
    "medium",
    "perfect",
]

# Pickles name a class by its module, and must not depend on a private one.
for _class in (Fault, Mistake, Odds, Report, SeatReport, Weighted):
    _class.__module__ = __name__


@Weighted
def easy(position: _Position) -> dict[int, float]:
    """Plays any legal move."""
    return dict.fromkeys(position.legal_moves, 1.0)


@Weighted
def medium(position: _Position) -> dict[int, float]:
    """Wins if it can, else blocks if it must, else plays any legal move."""
    options = position.analyze()
    wins = [option.move for option in options if option.reason == "win"]
    blocks = [option.move for option in options if option.reason == "block"]
    return dict.fromkeys(wins or blocks or position.legal_moves, 1.0)


@Weighted
def perfect(position: _Position) -> dict[int, float]:
    """Plays any of the best moves."""
    return dict.fromkeys(position.best_moves, 1.0)
