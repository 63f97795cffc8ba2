"""`tictactoe play`: people and bots, on a screen or line by line."""

import argparse
import os
import random

from ..._calling.target import Target
from ..._game import line_mode
from ..._game.computer import LEVELS
from ..._game.match import Match, Side
from ..._host.session import Session
from ..._loader.failures import printable
from ..console import Console
from ..hosting import guess_in_words, host, read_flags, reporting_bot_errors, slow_load_remark
from ..remote import RemoteComputer


def run(options: argparse.Namespace, console: Console) -> int:
    """Play a match between `--x` and `--o`, each "human" or the name of a bot."""
    flags = read_flags(options)
    on_screen = False

    def echo(text: str) -> None:
        if not on_screen:
            console.note(text)

    session = Session(console.messages, echo=echo)

    def side(who: str, seat: str) -> Side:
        if who == "human":
            return Side(console.messages.human)
        if who in LEVELS:
            return Side.of_level(who)
        session.while_waiting = slow_load_remark(who, console)
        bot = host(session, who, flags, seat)
        if bot.guess:
            console.note(guess_in_words(bot.guess, who, console.messages) + "\n")
        return Side(printable(Target.parse(who).function), RemoteComputer(bot))

    with reporting_bot_errors(), session:
        match = Match(side(options.x, "X"), side(options.o, "O"), random.Random(options.seed))
        on_screen = not options.plain and console.is_terminal and os.getenv("TERM") != "dumb"
        on_screen = on_screen and _play_on_screen(match, console, in_ascii=options.ascii)
        if not on_screen:
            line_mode.play(match, console)
    return 0


def _play_on_screen(match: Match, console: Console, *, in_ascii: bool) -> bool:
    """Play, or return False if the screen cannot start."""
    try:
        from .screen import Screen  # prompt_toolkit is slow to import.

        screen = Screen(match, console, in_ascii=in_ascii)
    except Exception:  # Its errors differ with the system and the terminal.
        return False
    return screen.run()
