"""The second tutorial: a move is a square's name, from A1 to C3."""

from ._a1 import display_board, main
from ._core import a1_check_winner as check_winner
from ._core import a1_choose_move as choose_move

__all__ = ["check_winner", "choose_move", "display_board", "main"]
