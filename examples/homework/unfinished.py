"""Homework that looks for " " on a board whose empty squares hold None."""


def choose(board: list[list[str | None]], mark: str) -> tuple[int, int]:
    return [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "].pop()
