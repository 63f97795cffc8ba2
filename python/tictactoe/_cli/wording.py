"""Positions and moves in words, for more than one command."""

from .._core import MoveAnalysis, Position
from .._messages import Messages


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
