"""Tic-tac-toe with a Rust core.

These names are the first tutorial's; `tictactoe.a1` has the second's.
"""

from ._classic import display_board, main
from ._core import Board, Player, check_winner, is_full, make_move
from ._core import __version__ as __version__

__all__ = ["Board", "Player", "check_winner", "display_board", "is_full", "main", "make_move"]
