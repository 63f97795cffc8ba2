"""The commands and their options."""

import argparse

from .._core import __version__
from .._messages import LANGUAGES


def parse() -> argparse.Namespace:
    """Read `sys.argv`. Bad arguments end the program with a message and status 2."""
    # An abbreviation that worked today would break when another option arrives.
    parser = argparse.ArgumentParser(
        prog="tictactoe", description="Tic-tac-toe for two people.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"tictactoe {__version__}")
    parser.add_argument(
        "--style",
        choices=["rowcol", "a1"],
        help="enter a move as a row and a column (the default), or as a name such as B2",
    )
    parser.add_argument("--lang", choices=LANGUAGES, help="the language of a game's messages")
    return parser.parse_args()
