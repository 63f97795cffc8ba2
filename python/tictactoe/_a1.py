"""The second tutorial's display and game, which `tictactoe.a1` offers."""

from . import _hints
from ._core import Board, Player, check_winner, is_full, symbol_rows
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
    rows = (" {} | {} | {} ".format(*row) for row in symbol_rows(board))
    print("", "\n---+---+---\n".join(rows), "", sep="\n")


def main() -> None:
    """Play the second tutorial's game for two people, through `input` and `print`."""
    play(Japanese, input)


def play(messages: Messages, ask: "_hints.Ask") -> None:
    """The game itself. The command line gives it other languages, and its own `input`."""
    board = Board()
    player, waiting = Player("X"), Player("O")
    print(messages.a1_start)

    while True:
        display_board(board)
        print(messages.a1_turn.format(mark=player.symbol))
        square = normalize(ask())
        if square not in board or board[square] != " ":
            print(messages.a1_invalid)
            continue

        board[square] = player.symbol
        if check_winner(board, player.symbol):
            display_board(board)
            print(messages.a1_wins.format(mark=player.symbol))
            return
        if is_full(board):
            display_board(board)
            print(messages.a1_draw)
            return
        player, waiting = waiting, player
