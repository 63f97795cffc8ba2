"""Positions and moves in words, for more than one command."""

import unicodedata

from .._core import MoveAnalysis, Position
from .._text.messages import Messages


def labelled_board(position: Position) -> str:
    """Return the board with its row letters and column numbers."""
    rows = zip("ABC", str(position).splitlines(), strict=True)
    return "\n".join(["  1 2 3", *(f"{letter} {row}" for letter, row in rows)])


def result(position: Position, messages: Messages) -> str:
    """Return how a finished game ended."""
    return messages.wins.format(mark=position.winner) if position.winner else messages.draw


def outcome(option: MoveAnalysis, messages: Messages) -> str:
    """Return where a move leads, such as "wins in 3"."""
    template = {1: messages.wins_in, 0: messages.draws, -1: messages.loses_in}[option.value]
    return template.format(plies=option.plies)


def width(text: str) -> int:
    """Return how many columns of a terminal `text` fills."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def padded(text: str, columns: int) -> str:
    """`str.ljust`, by columns of a terminal."""
    return text + " " * (columns - width(text))
