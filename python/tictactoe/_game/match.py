"""A series of games between two sides. It does no input or output."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from .._bots.players import LEVELS
from .._core import Position


@dataclass(frozen=True)
class Side:
    """A bot, or a person if `bot` is None."""

    name: str
    bot: Callable[[Position, random.Random], int] | None = None

    @classmethod
    def of_level(cls, level: str) -> "Side":
        return cls(level, LEVELS[level])

    @property
    def is_level(self) -> bool:
        return self.bot in LEVELS.values()


class Match:
    """The game in progress, and the results of those before it."""

    def __init__(self, x: Side, o: Side, rng: random.Random) -> None:
        self.sides = {"X": x, "O": o}
        self.position = Position()
        self._rng = rng
        self._history: list[tuple[Position, int]] = []  # Each move, with the position before it.
        self._earlier_results: Counter[str | None] = Counter()

    @property
    def last_move(self) -> int | None:
        return self._history[-1][1] if self._history else None

    @property
    def has_person(self) -> bool:
        return any(side.bot is None for side in self.sides.values())

    @property
    def level(self) -> str | None:
        """The built-in bot that a person is playing against, if that is the kind of match."""
        levels = [side.name for side in self.sides.values() if side.is_level]
        return levels[0] if levels and self.has_person else None

    @property
    def bot_to_move(self) -> bool:
        return not self.position.is_over and not self._is_persons_turn(self.position)

    @property
    def score(self) -> Counter[str | None]:
        """The games won by each mark, and under None the draws. An undo takes a result back."""
        latest = [self.position.winner] if self.position.is_over else []
        return self._earlier_results + Counter(latest)

    def play(self, move: int) -> None:
        after = self.position.play(move)
        self._history.append((self.position, move))
        self.position = after

    def ask_bot(self) -> int:
        """Return the move of the bot whose turn it is, without playing it."""
        bot = self.sides[self.position.turn].bot
        assert bot is not None
        return bot(self.position, self._rng)

    def undo(self) -> bool:
        """Go back to just before a person's latest move, or return False if there is none."""
        for count, (position, _) in reversed(list(enumerate(self._history))):
            if self._is_persons_turn(position):
                self.position = position
                del self._history[count:]
                return True
        return False

    def new_game(self) -> None:
        self._earlier_results = self.score
        self.position = Position()
        self._history.clear()

    def next_level(self) -> None:
        """Start a new game and a new score against the next level. After the last is the first."""
        names = list(LEVELS)
        for mark, side in self.sides.items():
            if side.is_level:
                self.sides[mark] = Side.of_level(names[(names.index(side.name) + 1) % len(names)])
        self.new_game()
        self._earlier_results.clear()

    def swap_sides(self) -> None:
        """Start a new game with the marks exchanged. Each side keeps its wins."""
        self.new_game()
        self.sides = {"X": self.sides["O"], "O": self.sides["X"]}
        results = self._earlier_results
        results["X"], results["O"] = results["O"], results["X"]

    def turning_point(self) -> tuple[int, int] | None:
        """If a person has lost: the move that lost the game, and one that would have saved it."""
        if not (self.position.winner and self._is_persons_turn(self.position)):
            return None
        # The loser's last position that was not yet lost; the winner may have slipped before it.
        position, move = next(
            (position, move)
            for position, move in reversed(self._history)
            if position.turn == self.position.turn and position.value >= 0
        )
        return move, position.best_moves[0]

    def _is_persons_turn(self, position: Position) -> bool:
        return self.sides[position.turn].bot is None
