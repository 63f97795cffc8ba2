"""`tictactoe play`: people and bots, on a screen or line by line."""

import locale
import os
import random

from ..._messages import English, Japanese, Messages
from ..console import Console
from ..errors import FAILED, CommandError
from ..loading import load_bot
from .match import BotFaultError, Match, Side


def run(
    console: Console,
    *,
    x: str,
    o: str,
    takes_board: bool,
    seed: int | None,
    language: str | None,
    plain: bool,
) -> int:
    """Play a match between `x` and `o`, each "human" or the name of a bot."""
    messages = console.choose_messages(language, default=_locale_messages())
    # Imported before any bot's folder joins the path, where it could shadow a module.
    if plain or not _has_screen(console):
        from .line_mode import play
    else:
        from .screen import play

    def side(who: str) -> Side:
        if who == "human":
            return Side(messages.human)
        return Side(who.rpartition(":")[2], load_bot(who, console, takes_board=takes_board))

    try:
        play(Match(side(x), side(o), random.Random(seed)), console)
    except BotFaultError as fault:
        position = fault.position
        text = messages.bot_fault.format(mark=position.turn, position=position.text, cause=fault)
        raise CommandError(text, FAILED) from None
    return 0


def _has_screen(console: Console) -> bool:
    return console.input.isatty() and console.output.isatty() and os.getenv("TERM") != "dumb"


def _locale_messages() -> Messages:
    # The variables count even if their locale is not installed. Windows sets none of them.
    names = [*map(os.getenv, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.setlocale(locale.LC_CTYPE)]
    name = next(filter(None, names), "")
    return Japanese if name.lower().startswith("ja") else English
