"""`tictactoe play`: people and bots, on a screen or line by line."""

import argparse
import os
import random
import sys
from functools import partial

from ..._console import Console
from ..._exits import refusing_bad_values
from ..._game import line_mode
from ..._game.match import Match, Side
from ..._players import LEVELS
from ..._teach.audit.hosted import HostedBot
from ..._teach.audit.remote import remote_move
from ..._teach.calling.flags import Flags
from ..._teach.commands.one_bot import Waiting, ending_without_verdict
from ..._teach.host.session import Session
from ..._text.display import printable


def run(options: argparse.Namespace, console: Console) -> int:
    """Play a match between `--x` and `--o`, each "human" or the name of a bot."""
    with refusing_bad_values():
        flags = Flags.read(options)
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
        with refusing_bad_values():
            bot = HostedBot(session, who, flags, sys.argv[1:])
        session.while_waiting = Waiting(bot, console, shows_progress=False)
        bot.start(seat, skips_pauses=False)
        if bot.guess:
            console.note(bot.guess_in_words() + "\n")
        return Side(printable(bot.target.function), partial(remote_move, bot))

    with ending_without_verdict(console.messages), session:
        match = Match(side(options.x, "X"), side(options.o, "O"), random.Random(options.seed))
        on_screen = not options.plain and console.is_terminal and os.getenv("TERM") != "dumb"
        if on_screen:
            from . import screen  # Imported here, because prompt_toolkit is slow to import.

            on_screen = screen.play(match, console, in_ascii=options.ascii)
        if not on_screen:
            line_mode.play(match, console)
    return 0
