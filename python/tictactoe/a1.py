"""The second tutorial: a move is a square's name, from A1 to C3."""

from ._a1 import display_board, main
from ._core import a1_analyze as analyze
from ._core import a1_check_winner as check_winner
from ._core import a1_choose_move as choose_move
from ._core import a1_winning_line as winning_line

__all__ = ["analyze", "check_winner", "choose_move", "display_board", "main", "winning_line"]
