"""Tic-tac-toe with a Rust core.

>>> from tictactoe import Board, Player, check_winner, is_full, main, make_move
>>> board = Board()  # Three lists of " " work too.
>>> player = Player("X")
>>> for col in range(3):
...     make_move(board, 0, col, player.symbol)
True
True
True
>>> check_winner(board, player.symbol)
True
>>> is_full(board)
False
>>> main()  # A whole game for two people.

`play()` starts a game against the computer, and `choose_move` gives your own game its moves.
`winning_line` and `analyze` give it the line to highlight, and hints.
`tictactoe.a1` has the second tutorial's names, for a board that is a dict.
`Position` is the solved game, and `tictactoe.bots` has players and an audit.
"""

from ._classic import display_board, main
from ._core import (
    SQUARES,
    Board,
    IllegalMoveError,
    IllegalPositionError,
    MoveAnalysis,
    Player,
    Position,
    analyze,
    check_winner,
    choose_move,
    is_full,
    make_move,
    positions,
    winning_line,
)
from ._core import __version__ as __version__
from ._play import play

__all__ = [
    "SQUARES",
    "Board",
    "IllegalMoveError",
    "IllegalPositionError",
    "MoveAnalysis",
    "Player",
    "Position",
    "analyze",
    "check_winner",
    "choose_move",
    "display_board",
    "is_full",
    "main",
    "make_move",
    "play",
    "positions",
    "winning_line",
]

TYPE_CHECKING = False  # Type checkers take any variable of this name to be true.
if TYPE_CHECKING:
    from . import a1 as a1
    from . import arrays as arrays
    from . import bots as bots
else:

    def __getattr__(name: str) -> object:
        """Import a submodule when it is first used, which keeps `import tictactoe` quick."""
        if name not in ("a1", "arrays", "bots"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        __import__(f"{__name__}.{name}")
        return globals()[name]


del TYPE_CHECKING
