"""The first tutorial's functions with one mistake, for `tictactoe check` to find."""

Board = list[list[str]]


def make_move(board: Board, row: int, col: int, symbol: str) -> bool:
    if board[row][col] != " ":
        return False
    board[row][col] = symbol
    return True


def check_winner(board: Board, symbol: str) -> bool:
    columns = [[row[col] for row in board] for col in range(3)]
    diagonal = [board[i][i] for i in range(3)]
    return [symbol] * 3 in [*board, *columns, diagonal]


def is_full(board: Board) -> bool:
    return not any(" " in row for row in board)
