"""Stops a user's code in a way that it cannot catch.

An exception is not enough: a retry loop with a bare `except:` catches it and goes on. So each
of the user's frames gets a trace function, which raises the exception again at its next line.
"""

import builtins
import contextlib
import functools
import io
import sys
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from types import FrameType
from typing import NoReturn, TypeVar

from ..._text.language import messages
from ..wrapping import like_a_builtin, meets_a_users_code
from .failures import is_library

T = TypeVar("T")


class AskedForInput(BaseException):
    """The code tried to read what a person types."""


class _Attempt:
    """One call of `attempt` that has not yet returned."""

    def __init__(self, start: FrameType) -> None:
        self.start = start  # The frame to get back to.
        self.reason: BaseException | None = None  # Why it was abandoned, if it was.


_attempt: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)


@meets_a_users_code
def attempt(action: Callable[[], T]) -> T:
    """Return `action()`. If that is abandoned, raise the reason, even if the action caught it."""
    current = _Attempt(sys._getframe())
    earlier_tracer = sys.gettrace()  # A debugger may have set one.
    token = _attempt.set(current)
    try:
        return action()
    finally:
        _attempt.reset(token)
        if current.reason:
            sys.settrace(earlier_tracer)
            raise current.reason from None


def abandon(reason: BaseException) -> NoReturn:
    """Leave the innermost `attempt`. If it was abandoned already, the first reason stands."""
    current = _attempt.get()
    if current is None:
        raise reason
    if current.reason is None:
        current.reason = reason
    _trace_users_frames()
    raise current.reason


def without_input(action: Callable[[], T]) -> T:
    """Like `attempt`, but a request for input becomes an ordinary exception."""
    error: Exception
    try:
        return attempt(action)
    except AskedForInput as stop:
        error = EOFError(messages().asked_for_input)
        raise error.with_traceback(stop.__traceback__) from None
    except KeyboardInterrupt as stop:  # A real Ctrl-C goes to the command, and not to its child.
        error = RuntimeError(messages().raised_an_interrupt)
        raise error.with_traceback(stop.__traceback__) from None


def was_abandoned(error: BaseException) -> bool:
    """Return whether `without_input` raised `error` in place of a request for input."""
    return isinstance(error.__context__, AskedForInput)


@contextlib.contextmanager
def refusing_input() -> Iterator[None]:
    """Make `input` and `sys.stdin` abandon whatever reads them."""
    saved = builtins.input, sys.stdin
    # A notebook's own `input` does not read `sys.stdin`.
    builtins.input = like_a_builtin(lambda *prompt: _refuse(), input)
    sys.stdin = _LastingStream(io.BufferedReader(_NoInput()), encoding="utf-8")
    try:
        yield
    finally:
        builtins.input, sys.stdin = saved


def _refuse(*_: object) -> NoReturn:
    abandon(AskedForInput())


class _NoInput(io.RawIOBase):
    readinto = _refuse

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0


class _LastingStream(io.TextIOWrapper):
    def close(self) -> None:
        """Stay open, though `exit()` closes `sys.stdin`."""


def _trace_users_frames() -> None:
    """Make each of the user's frames raise the reason at its next line."""
    current = _attempt.get()
    if current is None or current.reason is None:
        return
    sys.settrace(lambda *_: None)  # Without this, no frame's own trace function runs.
    frame: FrameType | None = sys._getframe()
    while frame and frame is not current.start:
        if not is_library(frame.f_code.co_filename):
            frame.f_trace = _Tracer(_raise_at_next_line, current.reason)
        frame = frame.f_back


def _raise_at_next_line(reason: BaseException, frame: FrameType, event: str, _: object) -> None:
    if event == "line":
        raise reason


class _Tracer(functools.partial[None]):
    """The trace function of one frame, which starts the tracing again after it has raised.

    When a trace function raises, Python switches all tracing off and drops that function. An outer
    `except:` may still be waiting, and being dropped is the only sign of that moment. A `partial`
    has no frame of its own, so the traceback does not keep it alive.
    """

    def __del__(self) -> None:
        if sys.gettrace() is None:
            _trace_users_frames()
