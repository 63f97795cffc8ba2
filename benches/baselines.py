"""Peers in plain Python: the tutorials' algorithms as they are, and some tuned by hand."""

import functools
from random import random

Rows = list[list[str]]


def make_move(board: Rows, row: int, col: int, symbol: str) -> bool:
    if board[row][col] != " ":
        return False
    board[row][col] = symbol
    return True


def check_winner(board: Rows, symbol: str) -> bool:
    """The first tutorial's way: list the lines on each call, and try a generator on each."""
    top, middle, bottom = (
        [(0, 0), (0, 1), (0, 2)],
        [(1, 0), (1, 1), (1, 2)],
        [(2, 0), (2, 1), (2, 2)],
    )
    left, centre, right = (
        [(0, 0), (1, 0), (2, 0)],
        [(0, 1), (1, 1), (2, 1)],
        [(0, 2), (1, 2), (2, 2)],
    )
    falling, rising = [(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]
    for line in (top, middle, bottom, left, centre, right, falling, rising):
        if all(board[row][col] == symbol for row, col in line):
            return True
    return False


def is_full(board: Rows) -> bool:
    return all(symbol != " " for symbols in board for symbol in symbols)


def check_winner_by_name(cells: dict[str, str], mark: str) -> bool:
    """The second tutorial's way: one chained comparison for each line."""
    return (
        cells["A1"] == cells["A2"] == cells["A3"] == mark
        or cells["B1"] == cells["B2"] == cells["B3"] == mark
        or cells["C1"] == cells["C2"] == cells["C3"] == mark
        or cells["A1"] == cells["B1"] == cells["C1"] == mark
        or cells["A2"] == cells["B2"] == cells["C2"] == mark
        or cells["A3"] == cells["B3"] == cells["C3"] == mark
        or cells["A1"] == cells["B2"] == cells["C3"] == mark
        or cells["A3"] == cells["B2"] == cells["C1"] == mark
    )


def check_winner_tuned(board: Rows, symbol: str) -> bool:
    """As fast as we can make it in Python: every line passes through one of three squares."""
    (a, b, c), (d, e, f), (g, h, i) = board
    if e == symbol and (a == i == e or c == g == e or b == h == e or d == f == e):
        return True
    if a == symbol and (b == c == a or d == g == a):
        return True
    return i == symbol and (c == f == i or g == h == i)


def winning_line_tuned(board: Rows, symbol: str) -> tuple[tuple[int, int], ...] | None:
    """Each line is tried in ascending order, and each result is a constant."""
    (a, b, c), (d, e, f), (g, h, i) = board
    if a == symbol:
        if b == c == a:
            return (0, 0), (0, 1), (0, 2)
        if d == g == a:
            return (0, 0), (1, 0), (2, 0)
        if e == i == a:
            return (0, 0), (1, 1), (2, 2)
    if b == symbol and e == h == b:
        return (0, 1), (1, 1), (2, 1)
    if c == symbol:
        if e == g == c:
            return (0, 2), (1, 1), (2, 0)
        if f == i == c:
            return (0, 2), (1, 2), (2, 2)
    if d == symbol and e == f == d:
        return (1, 0), (1, 1), (1, 2)
    if g == symbol and h == i == g:
        return (2, 0), (2, 1), (2, 2)
    return None


def winning_line_by_name(cells: dict[str, str], mark: str) -> tuple[str, ...] | None:
    """The same for a dict, where it is quicker to read only the cells that are needed."""
    if cells["A1"] == mark:
        if cells["A2"] == mark == cells["A3"]:
            return "A1", "A2", "A3"
        if cells["B1"] == mark == cells["C1"]:
            return "A1", "B1", "C1"
        if cells["B2"] == mark == cells["C3"]:
            return "A1", "B2", "C3"
    if cells["A2"] == mark == cells["B2"] == cells["C2"]:
        return "A2", "B2", "C2"
    if cells["A3"] == mark:
        if cells["B2"] == mark == cells["C1"]:
            return "A3", "B2", "C1"
        if cells["B3"] == mark == cells["C3"]:
            return "A3", "B3", "C3"
    if cells["B1"] == mark == cells["B2"] == cells["B3"]:
        return "B1", "B2", "B3"
    if cells["C1"] == mark == cells["C2"] == cells["C3"]:
        return "C1", "C2", "C3"
    return None


ANALYSES: dict[tuple[str, ...], dict[tuple[int, int], int]] = {}
ANALYSES_BY_NAME: dict[tuple[str, ...], dict[str, int]] = {}


def analyze_memoised(board: Rows, symbol: str) -> dict[tuple[int, int], int]:
    """Each move's score, the best first. With a warm cache that is one look-up and one copy."""
    (a, b, c), (d, e, f), (g, h, i) = board
    key = a, b, c, d, e, f, g, h, i, symbol
    try:
        return ANALYSES[key].copy()
    except KeyError:
        ANALYSES[key] = {divmod(square, 3): score for square, score in best_first(key)}
        return ANALYSES[key].copy()


def analyze_by_name(cells: dict[str, str], mark: str) -> dict[str, int]:
    """The same for a dict, whose keys are trusted to be in order."""
    key = *cells.values(), mark
    try:
        return ANALYSES_BY_NAME[key].copy()
    except KeyError:
        ANALYSES_BY_NAME[key] = {list(cells)[square]: score for square, score in best_first(key)}
        return ANALYSES_BY_NAME[key].copy()


def best_first(key: tuple[str, ...]) -> list[tuple[int, int]]:
    return sorted(move_scores("".join(key[:9]), key[9]).items(), key=lambda pair: -pair[1])


BEST_MOVES: dict[tuple[str, ...], list[tuple[int, int]]] = {}


def choose_move_memoised(board: Rows, symbol: str) -> tuple[int, int]:
    """Any of the best moves. With a warm cache that is one look-up and one draw, and no checks."""
    (a, b, c), (d, e, f), (g, h, i) = board
    key = a, b, c, d, e, f, g, h, i, symbol
    try:
        moves = BEST_MOVES[key]
    except KeyError:
        scores = move_scores("".join(key[:9]), symbol)
        best = max(scores.values())
        moves = BEST_MOVES[key] = [divmod(square, 3) for square in scores if scores[square] == best]
    return moves[int(random() * len(moves))]  # Quicker than `random.choice`.


@functools.cache
def move_scores(cells: str, symbol: str) -> dict[int, int]:
    """Minimax: the score of each free square for `symbol`. A quicker win scores higher."""
    scores = {}
    for square in range(9):
        if cells[square] != " ":
            continue
        after = cells[:square] + symbol + cells[square + 1 :]
        if check_winner_tuned([list(after[:3]), list(after[3:6]), list(after[6:])], symbol):
            scores[square] = 1 + after.count(" ")
        else:
            replies = move_scores(after, "O" if symbol == "X" else "X")
            scores[square] = -max(replies.values(), default=0)
    return scores
