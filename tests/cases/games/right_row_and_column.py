"""Like the first tutorial's program. The tests make their slips in copies of it."""


def display_board(board):
    for row in board:
        print(" | ".join(row))


def make_move(board, row, col, symbol):
    if board[row][col] != " ":
        return False
    board[row][col] = symbol
    return True


def check_winner(board, symbol):
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    return [symbol] * 3 in [*board, *map(list, zip(*board)), *diagonals]


def is_full(board):
    return not any(" " in row for row in board)


def main():
    board = [[" "] * 3 for _ in range(3)]
    mark, other = "X", "O"
    while True:
        display_board(board)
        try:
            row = int(input("Row: "))
            col = int(input("Col: "))
        except ValueError:
            print("Numbers only")
            continue
        if row not in range(3) or col not in range(3):
            print("Off the board")
            continue
        if not make_move(board, row, col, mark):
            print("Taken")
            continue
        if check_winner(board, mark):
            print(mark, "wins")
            break
        if is_full(board):
            print("A draw")
            break
        mark, other = other, mark


if __name__ == "__main__":
    main()
