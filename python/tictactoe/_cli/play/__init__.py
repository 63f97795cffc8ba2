"""`tictactoe play`: people and bots, on a screen or line by line."""

import argparse
import contextlib
import os
import random

from ..._bots.players import LEVELS
from ..._console import Console
from ..._game import line_mode
from ..._game.match import Match, Side


def run(options: argparse.Namespace, console: Console) -> int:
    """Play a match between `--x` and `--o`, each "human" or the name of a bot."""
    on_screen = False

    def echo(text: str) -> None:
        if not on_screen:
            console.note(text)

    def side(who: str) -> Side:
        if who == "human":
            return Side(console.messages.human)
        if who in LEVELS:
            return Side.of_level(who)
        from ..._teach.commands.play import side_in_a_file  # The levels need none of that.

        return bots.enter_context(side_in_a_file(who, options, console, echo))

    with contextlib.ExitStack() as bots:
        match = Match(side(options.x), side(options.o), random.Random(options.seed))
        on_screen = not options.plain and console.is_terminal and os.getenv("TERM") != "dumb"
        if on_screen:
            from . import screen  # Imported here, because prompt_toolkit is slow to import.

            on_screen = screen.play(match, console, in_ascii=options.ascii)
        if not on_screen:
            line_mode.play(match, console)
    return 0
