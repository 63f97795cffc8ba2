"""A first opponent: it takes any empty square of the first tutorial's board. See docs/bots.md."""

import random


def choose(board: list[list[str]]) -> tuple[int, int]:
    free = [(row, col) for row in range(3) for col in range(3) if board[row][col] == " "]
    return random.choice(free)
