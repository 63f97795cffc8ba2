"""What the wrappers need to know about the functions that they wrap."""

import inspect
import sys
from collections.abc import Callable
from typing import Any


def accepts(function: Callable[..., object], count: int) -> bool:
    """Return whether `function` can be called with `count` positional arguments."""
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in callables have no signature.
        pass
    return True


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


def not_a_position(given: object) -> str:
    """Return the message for a bot that was called with some other kind of board."""
    return (
        f"a bot takes a Position, not {type(given).__name__}: pass Position(board), "
        "or for a move on your own board call tictactoe.choose_move(board, symbol)"
    )


def name_after(wrapper: Any, function: object) -> None:
    """Like `functools.wraps` for a callable object, but the wrapper keeps its own signature."""
    for attribute in ("__module__", "__name__", "__qualname__", "__doc__"):
        if hasattr(function, attribute):
            setattr(wrapper, attribute, getattr(function, attribute))
    wrapper.__wrapped__ = function  # For `inspect.getsource`.
    wrapper.__signature__ = inspect.signature(wrapper.__call__)
    wrapper.__annotations__ = wrapper.__call__.__annotations__


def decorated_name(wrapper: object) -> str | None:
    """If `wrapper` was made by a decorator, return its name, under which pickle must store it."""
    name = getattr(wrapper, "__name__", "")
    return name if getattr(sys.modules.get(wrapper.__module__), name, None) is wrapper else None
