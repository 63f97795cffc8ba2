"""Tries every game, and remembers the boards that it has seen."""

import functools

Cells = tuple[str | None, ...]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@functools.cache
def search(cells: Cells, mark: str) -> tuple[int, int]:
    """Return the best score for `mark`, and the square that gets it."""
    other = "O" if mark == "X" else "X"
    if any(cells[a] == cells[b] == cells[c] == other for a, b, c in LINES):
        return -1, 0
    after = {n: (*cells[:n], mark, *cells[n + 1 :]) for n in range(9) if cells[n] is None}
    return max(((-search(after[n], other)[0], n) for n in after), default=(0, 0))


def choose(board: list[list[str | None]], mark: str) -> tuple[int, int]:
    return divmod(search(tuple(cell for row in board for cell in row), mark)[1], 3)
