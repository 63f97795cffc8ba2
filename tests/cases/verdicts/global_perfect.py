"""A perfect second player, on a global list of ten with small letters."""

from functools import cache

board = [" "] * 10
LINES = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]


def free(cells):
    return [i for i, cell in enumerate(cells) if i and cell == " "]


def put(cells, i, mark):
    return cells[:i] + (mark,) + cells[i + 1 :]


@cache
def score(cells, turn):
    for mark, value in ("o", 1), ("x", -1):
        if any(all(cells[i] == mark for i in line) for line in LINES):
            return value
    scores = [score(put(cells, i, turn), "x" if turn == "o" else "o") for i in free(cells)]
    return (max if turn == "o" else min)(scores, default=0)


def reply():
    cells = tuple(board)
    return max(free(cells), key=lambda i: score(put(cells, i, "o"), "x"))
