"""Helpers for wrapping a function, or standing in for one."""

import inspect
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

CODE_THAT_MEETS_A_USERS: set[CodeType] = set()


def signature(function: Callable[..., object], *, follow_wrapped: bool = True) -> inspect.Signature:
    """Like `inspect.signature`, but it evaluates no annotation, since that could fail."""
    options: dict[str, Any] = {"follow_wrapped": follow_wrapped}
    if sys.version_info >= (3, 14):
        import annotationlib

        options["annotation_format"] = annotationlib.Format.STRING
    try:
        return inspect.signature(function, **options)
    except ValueError:  # Some built-in callables have no signature.
        return inspect.signature(lambda *arguments: None)


def accepts(function: Callable[..., object], count: int) -> bool:
    """Return whether `function` can be called with `count` positional arguments."""
    try:
        signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    return True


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


def decorated_name(wrapper: Any) -> str | None:
    """If `wrapper` was made by a decorator, return its name, under which pickle must store it."""
    name = getattr(wrapper, "__name__", "")
    module = sys.modules.get(getattr(wrapper.__wrapped__, "__module__", ""))
    return name if getattr(module, name, None) is wrapper else None


def like_a_builtin(function: Callable[..., object], original: object) -> Any:
    """Return `function` as a stand-in for the built-in function `original`, under its name."""
    for attribute in ("__module__", "__name__", "__qualname__"):
        setattr(function, attribute, getattr(original, attribute, None) or "")
    return _Builtin(function)


class _Builtin(staticmethod):  # type: ignore[type-arg]
    """It becomes no method, as in `pause = time.sleep`, and is copied and pickled by its name."""

    def __reduce__(self) -> str:
        return self.__name__


def meets_a_users_code(function: Function) -> Function:
    """Mark a function that calls a user's own, or reads its result.

    A `TypeError` or a `ValueError` there is the user's, though none of their lines raised it.
    """
    CODE_THAT_MEETS_A_USERS.add(function.__code__)
    return function


def publish_in_bots(*definitions: Any) -> None:
    """Make help and pickles name these by `tictactoe.bots`, so that their files may move."""
    for definition in definitions:
        definition.__module__ = "tictactoe.bots"
