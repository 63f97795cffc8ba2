"""A game against the computer in a tkinter window. You are X: click a square."""

import tkinter as tk
from functools import partial

from tictactoe import Board, analyze, check_winner, choose_move, is_full, make_move, winning_line

COLOURS = {"X": "firebrick", "O": "royalblue", " ": "black"}
OUTCOMES = {1: "wins", 0: "draws", -1: "loses"}


class Window(tk.Tk):
    def __init__(self) -> None:
        super().__init__()
        self.title("Tic-tac-toe")
        self.resizable(False, False)
        self.status = tk.Label(self, font=("Helvetica", 16))
        self.status.grid(row=0, column=0, columnspan=3, pady=8)
        self.buttons: dict[tuple[int, int], tk.Button] = {}
        for row in range(3):
            for col in range(3):
                button = tk.Button(self, font=("Helvetica", 40, "bold"), width=3, pady=16)
                button.config(command=partial(self.click, row, col))
                button.grid(row=row + 1, column=col)
                self.buttons[row, col] = button
        self.level = tk.StringVar(self, "medium")
        tk.OptionMenu(self, self.level, "easy", "medium", "perfect").grid(row=4, column=0, pady=8)
        self.hint = tk.Button(self, text="Hint", command=self.show_a_hint)
        self.hint.grid(row=4, column=1)
        self.restart = tk.Button(self, text="New game", command=self.new_game)
        self.restart.grid(row=4, column=2)
        self.new_game()

    def new_game(self) -> None:
        self.board = Board()
        self.show()

    def click(self, row: int, col: int) -> None:
        """Play the person's move, and then the computer's reply."""
        if self.result() or not make_move(self.board, row, col, "X"):
            return  # The game is over, or the square is taken.
        if not self.result():
            row, col = choose_move(self.board, "O", self.level.get())
            make_move(self.board, row, col, "O")
        self.show()

    def result(self) -> str | None:
        """Return how the game ended, or None if it has not."""
        for symbol in ("X", "O"):
            if check_winner(self.board, symbol):
                return f"{symbol} wins!"
        return "It's a draw!" if is_full(self.board) else None

    def show(self) -> None:
        """Make the window match the board."""
        for (row, col), button in self.buttons.items():
            symbol = self.board[row][col]
            button.config(text=symbol, fg=COLOURS[symbol], activeforeground=COLOURS[symbol])
            self.paint((row, col), "white")
        for square in winning_line(self.board, "X") or winning_line(self.board, "O") or ():
            self.paint(square, "gold")
        self.status.config(text=self.result() or "Your turn: you are X")

    def show_a_hint(self) -> None:
        moves = analyze(self.board, "X")  # The best comes first. A finished game has none.
        if moves:
            best = next(iter(moves))
            self.paint(best, "palegreen")
            self.status.config(text=f"The green square {OUTCOMES[moves[best].value]}")

    def paint(self, square: tuple[int, int], colour: str) -> None:
        # The border is coloured too, for systems that ignore a button's background.
        self.buttons[square].config(bg=colour, activebackground=colour, highlightbackground=colour)


if __name__ == "__main__":
    Window().mainloop()
