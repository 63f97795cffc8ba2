"""The second tutorial's function, on a dict from A1 to C3."""

from ..._core import SQUARES, Position
from .rowcol import check_winner
from .trial import Course, everywhere


def _board(position: Position) -> dict[str, str]:
    return dict(zip(SQUARES, position.cells, strict=True))


COURSE = Course(checks={check_winner: everywhere}, boards=lambda module: _board)
