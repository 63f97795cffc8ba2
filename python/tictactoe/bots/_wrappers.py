"""Bots made from other kinds of function."""

import inspect
import random
import sys
from collections.abc import Callable, Mapping
from typing import Any, SupportsFloat, SupportsIndex

from .._core import IllegalMoveError, Position, read_weights

Move = SupportsIndex | str | tuple[SupportsIndex, SupportsIndex]
Bot = Callable[[Position], Move]


class Weighted:
    """A random bot that states its odds, so that an audit of it is exact.

    `function(position)` returns `{move: non-negative weight}`. Works as a decorator.
    """

    def __init__(self, function: Callable[[Position], Mapping[Any, SupportsFloat]]) -> None:
        if not accepts(function, 1):
            raise TypeError("Weighted needs a function that takes one argument, the position")
        _name_after(self, function)
        self._function = function

    def weights(self, position: Position) -> dict[int, float]:
        """Return the weight of each move that the bot may play, by the square's number."""
        if not isinstance(position, Position):
            raise TypeError(f"a bot takes a Position, not {type(position).__name__}")
        return {} if position.is_over else read_weights(position, self._function(position))

    def __call__(self, position: Position, rng: random.Random | None = None) -> int:
        """Draw a move with `rng`, or else with the `random` module."""
        weights = self.weights(position)
        if not weights:
            raise IllegalMoveError(f"there is no move in {position.text}: the game is over")
        largest = max(weights.values())  # Scaled by this, the sum cannot overflow.
        scaled = [weight / largest for weight in weights.values()]
        return (random if rng is None else rng).choices(list(weights), scaled)[0]

    def __repr__(self) -> str:
        return f"Weighted({getattr(self._function, '__name__', None) or self._function})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        # As a decorator it has taken the function's name, so pickle must find it by that name.
        name = getattr(self, "__name__", "")
        if getattr(sys.modules.get(self.__module__), name, None) is self:
            return name
        return type(self), (self._function,)


def from_board(function: Callable[[list[list[str]], str], Move]) -> Bot:
    """Return a bot for a function in the tutorials' style. Works as a decorator.

    `function(board, symbol)` gets a fresh list of lists, and returns a move.
    """
    if not accepts(function, 2):
        raise TypeError("from_board needs a function that takes two arguments, (board, symbol)")

    def bot(position: Position) -> Move:
        return function(position.tolist(), position.turn)

    _name_after(bot, function)
    return bot


def accepts(function: Callable[..., object], count: int) -> bool:
    """Return whether `function` can be called with `count` positional arguments."""
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in callables do not say.
        pass
    return True


def _name_after(wrapper: object, function: object) -> None:
    """Like `functools.wraps`, but the wrapper keeps its own signature."""
    for attribute in ("__module__", "__name__", "__qualname__", "__doc__"):
        if hasattr(function, attribute):
            setattr(wrapper, attribute, getattr(function, attribute))
