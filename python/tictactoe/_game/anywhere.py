"""The line mode through `input` and `print`, which a notebook or an editor may have replaced."""

import operator
import random
import sys
from functools import partial

from .._bots.players import Bot, ask, find_bot
from .._core import Position
from .._text.english import Messages
from .._text.language import messages_for, shown_on
from . import line_mode, notebook
from .match import Match, Side


def play(x: str | Bot, o: str | Bot, lang: str | None, seed: int | None) -> Position:
    match = Match(_side(x), _side(o), random.Random(None if seed is None else operator.index(seed)))
    line_mode.play(match, _Person(shown_on(sys.stdout, messages_for(lang))))
    notebook.hide_result(match.position)
    return match.position


def _side(who: str | Bot) -> Side:
    if who == "human":
        return Side("human")
    return Side("bot", partial(ask, find_bot(who, "a side is human,")))


class _Person:
    def __init__(self, messages: Messages) -> None:
        self.messages = messages
        self.is_terminal = all(hasattr(s, "isatty") and s.isatty() for s in (sys.stdin, sys.stdout))

    def say(self, text: str) -> None:
        print(text)

    def ask(self, prompt: str) -> str:
        return input(prompt) if prompt else input()  # A test's own `input` may take no argument.
