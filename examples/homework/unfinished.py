"""Homework with two slips in it, for docs/teachers.md to find."""

Board = list[list[str | None]]


def winner(board: Board) -> str | None:
    columns = [[row[c] for row in board] for c in range(3)]
    diagonal = [board[i][i] for i in range(3)]
    return next((a for a, b, c in [*board, *columns, diagonal] if a and a == b == c), None)


def choose(board: Board, mark: str) -> tuple[int, int]:
    return [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "].pop()
