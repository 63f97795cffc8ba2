"""Peers in plain Python: the tutorials' algorithms as they are, and one tuned by hand."""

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
