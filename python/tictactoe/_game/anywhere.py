"""The line mode through `input` and `print`, which a notebook or an editor may have replaced."""

import operator
import random
import sys

from .. import bots
from .._adapters.functions import require_bot
from .._core import Position
from .._loader.failures import quoted
from .._text.language import messages_for, shown_on
from .._text.messages import Messages
from . import line_mode, notebook
from .computer import LEVELS, LocalComputer
from .match import Match, Side
from .wording import labelled_board


def play(x: str | bots.Bot, o: str | bots.Bot, lang: str | None, seed: int | None) -> Position:
    match = Match(_side(x), _side(o), random.Random(None if seed is None else operator.index(seed)))
    line_mode.play(match, _Person(shown_on(sys.stdout, messages_for(lang))))
    notebook.hide_result(match.position)
    return match.position


def _side(who: str | bots.Bot) -> Side:
    if not isinstance(who, str):
        require_bot(who)
        return Side("bot", LocalComputer(who))
    if who == "human":
        return Side(who)
    if who not in LEVELS:
        raise ValueError(f"a side is human, {', '.join(LEVELS)} or a bot, not {quoted(who)}")
    return Side.of_level(who)


def _is_terminal(stream: object) -> bool:
    return hasattr(stream, "isatty") and bool(stream.isatty())


class _Person:
    def __init__(self, messages: Messages) -> None:
        self.messages = messages
        self.is_terminal = _is_terminal(sys.stdin) and _is_terminal(sys.stdout)

    def say(self, text: str) -> None:
        print(text)

    def show(self, position: Position) -> None:
        if not notebook.draw(position):
            print(labelled_board(position))

    def ask(self, prompt: str) -> str:
        return input(prompt) if prompt else input()  # A test's own `input` may take no argument.
