"""The second tutorial's display and game, which `tictactoe.a1` offers."""

from . import _core, _hints
from ._text.english import Messages
from ._text.entry import normalize
from ._text.japanese import Japanese


def display_board(board: "_hints.AnyBoard") -> None:
    """Print any board in the second tutorial's format.

    >>> display_board(["XOX", "OXO", "OXO"])
    <BLANKLINE>
     X | O | X
    ---+---+---
     O | X | O
    ---+---+---
     O | X | O
    <BLANKLINE>
    """
    rows = (" {} | {} | {} ".format(*row) for row in _core.symbol_rows(board))
    print("", "\n---+---+---\n".join(rows), "", sep="\n")


def main() -> None:
    """Play the second tutorial's game for two people, through `input` and `print`."""
    play(Japanese, input)


def play(messages: Messages, ask: "_hints.Ask") -> None:
    board = _core.Board()
    print(messages.a1_start)
    for mark in "XOXOXOXOX":
        while not _take_turn(board, mark, messages, ask):
            print(messages.a1_invalid)
        if board.check_winner(mark):
            result = messages.a1_wins.format(mark=mark)
            break
    else:
        result = messages.a1_draw
    display_board(board)
    print(result)


def _take_turn(board: _core.Board, mark: str, messages: Messages, ask: "_hints.Ask") -> bool:
    """Ask for a move and make it, or return False if it is invalid."""
    display_board(board)
    print(messages.a1_turn.format(mark=mark))
    name = normalize(ask())
    if name not in board or board[name] != " ":
        return False
    board[name] = mark
    return True
