"""The first tutorial: a move is a row and a column."""

from . import _hints
from ._core import Board, Player, check_winner, is_full, make_move, symbol_rows
from ._text.english import Messages
from ._text.japanese import FirstTutorial


def display_board(board: "_hints.AnyBoard") -> None:
    """Print any board in the first tutorial's format.

    >>> display_board(["XOX", "OXO", "OXO"])
    X | O | X
    ----------
    O | X | O
    ----------
    O | X | O
    ----------
    """
    rows = symbol_rows(board)
    if not all(isinstance(cell, str) for row in rows for cell in row):
        raise TypeError("each cell must be a str; for a board with None, display Board(board)")
    for row in rows:
        print(" | ".join(row), "----------", sep="\n")


def main() -> None:
    """Play the first tutorial's game for two people, through `input` and `print`."""
    play(FirstTutorial, input)


def play(messages: Messages, ask: "_hints.Ask") -> None:
    """The game itself. The command line gives it other languages, and its own `input`."""
    board = Board()
    player, waiting = Player("X"), Player("O")

    while True:
        display_board(board)
        print(messages.turn.format(mark=player.symbol))
        try:
            row = int(ask(messages.ask_row))
            col = int(ask(messages.ask_col))
        except ValueError:
            print(messages.not_a_number)
            continue

        if row not in range(3) or col not in range(3):
            print(messages.out_of_range)
        elif not make_move(board, row, col, player.symbol):
            print(messages.occupied)
        elif check_winner(board, player.symbol):
            display_board(board)
            print(messages.wins.format(mark=player.symbol))
            return
        elif is_full(board):
            display_board(board)
            print(messages.draw)
            return
        else:
            player, waiting = waiting, player
