"""The board as a picture, where a game is played in a notebook."""

import sys
from typing import Any

from .._core import Position
from .commentary import labelled_board

# The white ground keeps the labels legible in a dark theme.
_FRAME = """\
<svg xmlns="http://www.w3.org/2000/svg" width="174" height="174" viewBox="-22 -22 174 174">
<rect x="-22" y="-22" width="174" height="174" rx="8" fill="#fff"/>{board}
<g fill="#555" font-family="sans-serif" font-size="14" text-anchor="middle">{labels}</g></svg>"""
_LABELS = "".join(
    f'<text x="{25 + 50 * n}" y="-4">{n + 1}</text><text x="-10" y="{30 + 50 * n}">{letter}</text>'
    for n, letter in enumerate("ABC")
)


def draw(position: Position) -> bool:
    """Show `position` with its row letters and column numbers, or return False if not in one."""
    if _shell() is None:
        return False
    picture = _FRAME.format(board=position._repr_svg_(), labels=_LABELS)
    forms = {"image/svg+xml": picture, "text/plain": labelled_board(position)}
    sys.modules["IPython"].display.display(forms, raw=True)
    return True


def hide_result(drawn: Position) -> None:
    """Keep a notebook from drawing a position again in this cell, as the cell's result."""
    shell = _shell()
    if shell is None:
        return
    formatter = shell.display_formatter.ipython_display_formatter

    def show_nothing(position: Position) -> None:
        if position is not drawn:
            raise NotImplementedError  # IPython then shows it in the usual way.

    def end_of_cell(result: object) -> None:
        formatter.pop(Position, None)
        shell.events.unregister("post_run_cell", end_of_cell)

    formatter.for_type(Position, show_nothing)
    shell.events.register("post_run_cell", end_of_cell)


def _shell() -> Any:
    """Return IPython's shell if this is a notebook, or else None."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None
