"""A bot as a match sees it."""

import random
from typing import Protocol

from .. import bots
from .._core import Position, read_move

LEVELS = {"easy": bots.easy, "medium": bots.medium, "perfect": bots.perfect}


class Computer(Protocol):
    """A side that moves by itself."""

    def move(self, position: Position, rng: random.Random) -> int:
        """Return a legal move. A `Weighted` bot draws it with `rng`."""

    def is_ready(self, position: Position, rng: random.Random) -> bool:
        """Start to think, and return whether `move` would return at once."""


class LocalComputer:
    """A bot in this process. What it raises reaches the caller."""

    def __init__(self, bot: bots.Bot) -> None:
        self._bot = bot

    def move(self, position: Position, rng: random.Random) -> int:
        bot = self._bot
        move = bot(position, rng) if isinstance(bot, bots.Weighted) else bot(position)
        return read_move(position, move)

    def is_ready(self, position: Position, rng: random.Random) -> bool:
        return True
