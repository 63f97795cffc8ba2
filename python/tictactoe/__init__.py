"""Tic-tac-toe with a Rust core.

`Board` and the functions are the first tutorial's interface, and `tictactoe.a1` is the second's.
`Position` is the solved game, and `tictactoe.bots` has players and an audit.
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
    choose_move,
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
    "choose_move",
    "display_board",
    "is_full",
    "main",
    "make_move",
    "play",
    "positions",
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
