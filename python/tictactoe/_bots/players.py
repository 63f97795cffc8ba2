"""The built-in computer players, and bots that state their odds. `tictactoe.bots` offers them."""

import random
import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, SupportsFloat, SupportsIndex, TypeAlias

from .. import _core
from .._core import IllegalMoveError, Position
from .._text.display import quoted
from .wrapping import (
    accepts,
    decorated_name,
    meets_a_users_code,
    name_after,
    not_a_position,
    publish_in_bots,
)

Move: TypeAlias = SupportsIndex | str | tuple[SupportsIndex, SupportsIndex] | list[int]
Bot: TypeAlias = typing.Callable[[Position], Move]  # Unlike `abc.Callable`, it takes a docstring.
Bot.__doc__ = "Any callable that takes a `Position` and returns a move."

_Weights: TypeAlias = Mapping[Any, SupportsFloat] | Iterable[SupportsFloat]
_TABLE_SHAPE = (5478, 9)


class _Generator(Protocol):
    def random(self) -> float: ...


class Weighted:
    """A random bot that states its odds, so that an audit of it is exact. Works as a decorator.

    `function(position)` returns `{move: non-negative weight}`, or nine weights, of which those on
    taken squares are ignored.

    >>> corners = Weighted(lambda position: {"A1": 3, "C3": 1})
    >>> corners.weights(Position())
    {0: 3.0, 8: 1.0}
    >>> corners(Position()) in (0, 8)
    True
    """

    def __init__(self, function: Callable[[Position], _Weights]) -> None:
        if not accepts(function, 1):
            raise TypeError("Weighted needs a function that takes one argument, the position")
        name_after(self, function)
        self._function = function

    @meets_a_users_code
    def weights(self, position: Position) -> dict[int, float]:
        """Return the weight of each move that the bot may play, by the square's number."""
        if not isinstance(position, Position):
            raise TypeError(not_a_position(position))
        if position.is_over:
            return {}
        return dict(_core.read_weights(position, self._function(position)))

    @meets_a_users_code
    def __call__(self, position: Position, rng: _Generator | None = None) -> int:
        """Draw a move with `rng` (a `random.Random` or a NumPy `Generator`), or with `random`."""
        # The core checks the weights as it draws, so `weights` is needed only if it is overridden.
        if type(self) is Weighted and type(position) is Position and not position.is_over:
            weights = self._function(position)
        elif not (weights := self.weights(position)):
            raise IllegalMoveError(f"there is no move in {position.text}: the game is over")
        return _core.draw_move(position, weights, random if rng is None else rng)

    def __repr__(self) -> str:
        return f"Weighted({getattr(self._function, '__name__', None) or self._function})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        if isinstance(self._function, Table):
            return from_table, (self._function.array,)
        return decorated_name(self) or (type(self), (self._function,))


class _Level(Weighted):
    """A built-in bot. The core draws its move, which is quicker than going through its weights."""

    __name__: str

    @meets_a_users_code
    def __call__(self, position: Position, rng: _Generator | None = None) -> int:
        """Draw a move with `rng` (a `random.Random` or a NumPy `Generator`), or with `random`."""
        if type(position) is Position and not position.is_over:
            return _core.level_move(position, self.__name__, rng)
        return super().__call__(position, rng)  # It raises the error.


@_Level
def easy(position: Position) -> dict[int, float]:
    """Plays any legal move."""
    return dict.fromkeys(position.legal_moves, 1.0)


@_Level
def medium(position: Position) -> dict[int, float]:
    """Wins if it can, else blocks if it must, else plays any legal move."""
    return dict.fromkeys(_core.level_moves(position, "medium"), 1.0)


@_Level
def perfect(position: Position) -> dict[int, float]:
    """Plays any of the best moves."""
    return dict.fromkeys(position.best_moves, 1.0)


LEVELS = {"easy": easy, "medium": medium, "perfect": perfect}


class Table:
    """A `Weighted` bot's function, which looks its weights up. The core can audit its `array`."""

    __name__ = "table"

    def __init__(self, array: Any) -> None:
        self.array = array

    def __call__(self, position: Position) -> Any:
        return self.array[position.index].tolist()


def from_table(weights: Any) -> Weighted:
    """Return a bot for a (5478, 9) array of weights, with a row for each `Position.index`.

    The array is copied, and its illegal squares are ignored. It needs NumPy.

    >>> import numpy as np
    >>> from_table(np.ones((5478, 9))).weights(Position("XOX/XOO/..."))
    {6: 1.0, 7: 1.0, 8: 1.0}
    """
    import numpy as np

    needed = "a table has 5478 rows, one for each Position.index, of 9 weights"
    if isinstance(weights, list | tuple):  # NumPy would not say which row is ragged.
        for index, row in enumerate(weights):
            if np.shape(row) != _TABLE_SHAPE[1:]:
                raise ValueError(f"{needed}; row {index} has the shape {np.shape(row)}")
    given = np.asarray(weights)
    if given.shape != _TABLE_SHAPE:
        raise ValueError(f"{needed}, not the shape {given.shape}")
    if given.dtype.kind not in "biuf":
        raise TypeError(f"weights are numbers, not {given.dtype}")
    array = given.astype(np.float64, order="C")
    _core.check_table(array)
    return Weighted(Table(array))


publish_in_bots(Weighted, easy, medium, perfect, from_table)


def weights_function(bot: Bot) -> Callable[[Position], _Weights] | None:
    """Return the function that gives the odds of `bot`, or None if it states none."""
    if not isinstance(bot, Weighted):
        return None
    # As in `Weighted.__call__`, `weights` is needed only if it is overridden.
    return bot._function if type(bot) in (Weighted, _Level) else bot.weights


def require_bot(bot: object) -> None:
    """Raise a `TypeError` that names the fix, unless `bot` can be called with a position."""
    if not callable(bot):
        raise TypeError(
            f"a bot is a callable, not {type(bot).__name__}: give bots.easy, bots.medium, "
            "bots.perfect or your own function, with no quotes and no () after it"
        )
    if not accepts(bot, 1):
        raise TypeError(
            "a bot takes one argument, a Position; wrap function(board, symbol) in bots.from_board"
        )


def find_bot(who: str | Bot, choices: str) -> Bot:
    """Return a level by its name, or a checked bot. `choices` starts the message for a bad name."""
    if not isinstance(who, str):
        require_bot(who)
        return who
    if who not in LEVELS:
        raise ValueError(f"{choices} {', '.join(LEVELS)} or a bot, not {quoted(who)}")
    return LEVELS[who]


@meets_a_users_code
def ask(bot: Bot, position: Position, rng: _Generator) -> int:
    """Return a legal move of `bot`. A `Weighted` bot draws it with `rng`."""
    move = bot(position, rng) if isinstance(bot, Weighted) else bot(position)
    return _core.read_move(position, move)
