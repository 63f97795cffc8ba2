"""The game again, on nine-character strings, sharing nothing with the package."""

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
