"""The first tutorial's game, with the computer as O. See docs/first-steps.md."""

from tictactoe import Player, check_winner, choose_move, display_board, is_full, make_move


def person_turn(board: list[list[str]], symbol: str) -> None:
    """Ask until the person names an empty square, and mark it."""
    while True:
        try:
            row = int(input("Row (0-2): "))
            col = int(input("Col (0-2): "))
        except ValueError:
            print("Please enter a number.")
            continue
        if row not in range(3) or col not in range(3):
            print("Please enter a number from 0 to 2.")
        elif make_move(board, row, col, symbol):
            return
        else:
            print("That square is already taken.")


def computer_turn(board: list[list[str]], symbol: str) -> None:
    """Let the computer choose a square, and mark it."""
    row, col = choose_move(board, symbol, "medium")  # Or "easy", or "perfect".
    make_move(board, row, col, symbol)


def main() -> None:
    board = [[" "] * 3 for _ in range(3)]
    player, waiting = Player("X"), Player("O")
    display_board(board)
    while not is_full(board):
        print(f"{player.symbol}'s turn")
        if player.symbol == "O":
            computer_turn(board, player.symbol)
        else:
            person_turn(board, player.symbol)
        display_board(board)
        if check_winner(board, player.symbol):
            print(f"{player.symbol} wins!")
            return
        player, waiting = waiting, player
    print("It's a draw!")


if __name__ == "__main__":
    main()
