"""Computer players, and an audit that proves one unbeatable or shows how to beat it.

A bot is any callable that takes a `Position` and returns a move.
"""

import operator
import os
import sys
from types import ModuleType

from ._bots.audit.interview import audit_here
from ._bots.audit.report import Report
from ._bots.audit.seats import Fault, Mistake, Odds, SeatReport
from ._bots.loading.folder import Folder
from ._bots.own_board.adapter import from_board
from ._bots.players import Bot, Move, Weighted, easy, from_table, medium, perfect, require_bot

__all__ = [
    "Bot",
    "Fault",
    "Mistake",
    "Move",
    "Odds",
    "Report",
    "SeatReport",
    "Weighted",
    "audit",
    "easy",
    "from_board",
    "from_table",
    "load",
    "medium",
    "perfect",
]


def __dir__() -> list[str]:
    return __all__  # Tab completion should not offer what this file imports.


def load(path: str | os.PathLike[str]) -> ModuleType:
    """Run a Python file as a module of its own, and return that. There is no sandbox.

    The file may have any name, or be a notebook, and may import the files beside it. A top-level
    statement that asks for input is skipped and the rest still runs, so a whole game loads too.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     game = pathlib.Path(folder, "game.py")
    ...     _ = game.write_text("name = input()\\ndef centre(): return 4")
    ...     load(game).centre()
    4
    """
    try:
        with Folder(os.path.realpath(path)) as folder:
            return folder.load()
    except SystemExit as stop:  # It must not end the program that is marking a whole class.
        raise ImportError(f"{path} called exit() while it was loading") from stop


def audit(bot: Bot, *, seats: str = "XO", samples: int | None = None) -> Report:
    """Play `bot` against every possible opponent, as "X", as "O" or as both.

    The bot is asked twice about each position that it can reach. Where it uses `random.choice` or
    the like, each outcome is tried instead. Where it is random in another way it is asked 100
    times, and the report is not exact; `samples` asks that often everywhere. An exception or an
    illegal move is recorded as a fault, and counts as a loss.

    >>> audit(perfect).unbeatable
    True
    >>> audit(lambda position: position.legal_moves[0]).seats["O"].losing_line
    (0, 1, 3, 2, 6)
    """
    require_bot(bot)
    if seats not in ("X", "O", "XO"):
        raise ValueError(f"seats must be 'X', 'O' or 'XO', not {seats!r}")
    if samples is not None and operator.index(samples) < 1:
        raise ValueError(f"samples must be at least 1, not {samples}")
    return audit_here(bot, seats, samples)


# A pickle names the module that defined a function. The first release defined `audit` and
# `from_board` in these two, so they must still lead here.
for _old_module in ("_audit", "_wrappers"):
    sys.modules[f"{__name__}.{_old_module}"] = sys.modules[__name__]
