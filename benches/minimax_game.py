"""A student's game against a minimax with no pruning and no cache, for `check` to play."""

import copy

PERSON = "X"
Rows = list[list[str]]
SQUARES = [(row, col) for row in range(3) for col in range(3)]
LINES = [SQUARES[n : n + 3] for n in (0, 3, 6)] + [SQUARES[n::3] for n in range(3)]
LINES += [SQUARES[::4], SQUARES[2:7:2]]


def winner(board: Rows) -> str | None:
    for (a, b), (c, d), (e, f) in LINES:
        if board[a][b] == board[c][d] == board[e][f] != " ":
            return board[a][b]
    return None


def free(board: Rows) -> list[tuple[int, int]]:
    return [(row, col) for row, col in SQUARES if board[row][col] == " "]


def score(board: Rows, square: tuple[int, int], mark: str) -> int:
    """Return what a move is worth to the side that makes it."""
    row, col = square
    board[row][col] = mark
    other = "O" if mark == "X" else "X"
    if winner(board):
        value = 1
    else:
        value = -max((score(board, reply, other) for reply in free(board)), default=0)
    board[row][col] = " "
    return value


def with_undo(board: Rows, mark: str) -> tuple[int, int]:
    return max(free(board), key=lambda square: score(board, square, mark))


def with_deepcopy(board: Rows, mark: str) -> tuple[int, int]:
    """The same search as many students write it, with a copy of the board for each move."""

    def score_of_a_copy(board: Rows, square: tuple[int, int], mark: str) -> int:
        board = copy.deepcopy(board)
        board[square[0]][square[1]] = mark
        if winner(board):
            return 1
        other = "O" if mark == "X" else "X"
        return -max((score_of_a_copy(board, reply, other) for reply in free(board)), default=0)

    return max(free(board), key=lambda square: score_of_a_copy(board, square, mark))


def ask(board: Rows) -> tuple[int, int]:
    while True:
        typed = input("Row (0-2): "), input("Col (0-2): ")
        for row, col in free(board):
            if typed == (str(row), str(col)):
                return row, col
        print("That is not a free square.")


def main() -> None:
    board = [[" "] * 3 for _ in range(3)]
    for mark in "XOXOXOXOX":
        if mark == PERSON:
            row, col = ask(board)
        else:
            row, col = with_undo(board, mark)
        board[row][col] = mark
        print("\n".join("|".join(cells) for cells in board), end="\n\n")
        if winner(board):
            print(mark, "wins")
            return
    print("A draw")


if __name__ == "__main__":
    main()
