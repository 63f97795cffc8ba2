"""Win, else block, else take the centre, a corner or an edge."""

Board = list[list[str | None]]
ORDER = [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (1, 0), (1, 2), (2, 1)]


def winner(board: Board) -> str | None:
    columns = [[row[c] for row in board] for c in range(3)]
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    return next((a for a, b, c in board + columns + diagonals if a and a == b == c), None)


def choose(board: Board, mark: str) -> tuple[int, int]:
    free = [(r, c) for r, c in ORDER if board[r][c] is None]
    for player in (mark, "O" if mark == "X" else "X"):
        for r, c in free:
            board[r][c] = player
            wins = winner(board)
            board[r][c] = None
            if wins:
                return r, c
    return free[0]
