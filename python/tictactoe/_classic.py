"""The first tutorial: a move is a row and a column."""

from . import _hints
from ._core import Board, symbol_rows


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
    from ._text.japanese import FirstTutorial  # Here, to keep `import tictactoe` quick.

    play(FirstTutorial, input)


def play(messages: "_hints.Messages", ask: "_hints.Ask") -> None:
    """Play one game with the given texts. `ask` works like `input`."""
    board = Board()
    for mark in "XOXOXOXOX":
        while complaint := _take_turn(board, mark, messages, ask):
            print(complaint)
        if board.check_winner(mark):
            result = messages.wins.format(mark=mark)
            break
    else:
        result = messages.draw
    display_board(board)
    print(result)


def _take_turn(
    board: Board, mark: str, messages: "_hints.Messages", ask: "_hints.Ask"
) -> str | None:
    """Ask for a move and make it, or return what was wrong with it."""
    display_board(board)
    print(messages.turn.format(mark=mark))
    try:
        row, col = [int(ask(prompt)) for prompt in (messages.ask_row, messages.ask_col)]
    except ValueError:
        return messages.not_a_number
    if row not in range(3) or col not in range(3):
        return messages.out_of_range
    return None if board.make_move(row, col, mark) else messages.occupied
