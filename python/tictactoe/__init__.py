"""Tic-tac-toe with a Rust core.

`Board` and the functions are the first tutorial's interface, and `tictactoe.a1` is the second's.
`Position` is the solved game, and `from tictactoe import bots` gives players and an audit.
`play()` starts a game against the computer.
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
    check_winner,
    is_full,
    make_move,
    positions,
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
    "check_winner",
    "display_board",
    "is_full",
    "main",
    "make_move",
    "play",
    "positions",
]
