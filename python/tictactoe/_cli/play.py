"""`tictactoe play`: people and bots, on a screen or line by line."""

import argparse
import os
import random

from .._bots.failures import printable
from .._game import line_mode
from .._game.computer import LEVELS, LocalComputer
from .._game.match import Match, Side
from .._host.remote import RemoteComputer
from .._host.session import Session
from .._host.target import Target
from .console import Console
from .hosting import guess_in_words, host, read_flags, reporting_bot_errors, slow_load_remark


def run(options: argparse.Namespace, console: Console) -> int:
    """Play a match between `--x` and `--o`, each "human" or the name of a bot."""
    flags = read_flags(options)
    on_screen = not options.plain and _has_screen(console)
    session = Session(console.messages, echo=None if on_screen else console.note)

    def side(who: str, seat: str) -> Side:
        if who == "human":
            return Side(console.messages.human)
        if who in LEVELS:
            return Side(who, LocalComputer(LEVELS[who]))
        session.while_waiting = slow_load_remark(who, console)
        bot = host(session, who, flags, seat)
        if bot.guess:
            console.note(guess_in_words(bot.guess, who, console.messages) + "\n")
        return Side(printable(Target.parse(who).function), RemoteComputer(bot))

    with reporting_bot_errors(), session:
        match = Match(side(options.x, "X"), side(options.o, "O"), random.Random(options.seed))
        session.while_waiting = lambda process: None
        if on_screen:
            from . import screen  # prompt_toolkit is slow to import.

            screen.play(match, console)
        else:
            line_mode.play(match, console)
    return 0


def _has_screen(console: Console) -> bool:
    return console.input.isatty() and console.output.isatty() and os.getenv("TERM") != "dumb"
