"""The game again, on nine-character strings, sharing nothing with the package."""

import functools
import itertools

NAMES = [row + col for row in "ABC" for col in "123"]
LINES = sorted(
    [(n, n + 1, n + 2) for n in (0, 3, 6)]
    + [(n, n + 3, n + 6) for n in (0, 1, 2)]
    + [(0, 4, 8), (2, 4, 6)]
)
GRIDS = ["".join(cells) for cells in itertools.product(" XO", repeat=9)]


def rows(cells):
    return [list(cells[start : start + 3]) for start in (0, 3, 6)]


def named(cells):
    return dict(zip(NAMES, cells, strict=True))


def lines_of(cells, mark):
    return [line for line in LINES if all(cells[square] == mark for square in line)]


def put(cells, square, mark):
    return cells[:square] + mark + cells[square + 1 :]


def turn(cells):
    return "XO"[(9 - cells.count(" ")) % 2]


def other(mark):
    return "O" if mark == "X" else "X"


def winner(cells):
    return next((mark for mark in "XO" if lines_of(cells, mark)), None)


@functools.cache
def successors(cells):
    free = [] if winner(cells) else [square for square in range(9) if cells[square] == " "]
    return {square: put(cells, square, turn(cells)) for square in free}


@functools.cache
def reachable(cells=" " * 9):
    return frozenset([cells]).union(*map(reachable, successors(cells).values()))


def score(outcome):
    """Higher is better: a quick win, then a slow one, a draw, a slow loss, a quick one."""
    value, plies = outcome
    return value * (10 - plies)


def move_outcomes(cells):
    after = {square: minimax(child) for square, child in successors(cells).items()}
    return {square: (-value, plies + 1) for square, (value, plies) in after.items()}


@functools.cache
def minimax(cells):
    return max(move_outcomes(cells).values(), key=score, default=(-1 if winner(cells) else 0, 0))


def threats(cells, mark):
    return [n for n in range(9) if cells[n] == " " and lines_of(put(cells, n, mark), mark)]


def reason(cells, square):
    mover, after = turn(cells), successors(cells)[square]
    if square in threats(cells, mover):
        return "win"
    if square in threats(cells, other(mover)):
        return "block"
    return "fork" if len(threats(after, mover)) > 1 and not threats(after, other(mover)) else None
