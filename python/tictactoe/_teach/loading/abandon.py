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

from .failures import is_library

T = TypeVar("T")


class AskedForInput(BaseException):
    """The code tried to read what a person types."""


class _Attempt:
    def __init__(self, start: FrameType) -> None:
        self.start = start  # The frame to get back to.
        self.reason: BaseException | None = None


_attempt: ContextVar[_Attempt | None] = ContextVar("attempt", default=None)


def attempt(action: Callable[[], T]) -> T:
    """Return `action()`. If that is abandoned, raise the reason, even if the action caught it."""
    current, debugger = _Attempt(sys._getframe()), sys.gettrace()
    token = _attempt.set(current)
    try:
        return action()
    finally:
        _attempt.reset(token)
        if current.reason:
            sys.settrace(debugger)
            raise current.reason from None


def abandon(reason: BaseException) -> NoReturn:
    """Leave the innermost `attempt`."""
    if current := _attempt.get():
        reason = current.reason = current.reason or reason
        _trace_users_frames()
    raise reason


@contextlib.contextmanager
def refusing_input() -> Iterator[None]:
    """Make `input` and `sys.stdin` abandon whatever reads them."""
    saved = builtins.input, sys.stdin
    builtins.input = _refuse  # A notebook's own `input` does not read `sys.stdin`.
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_NoInput()), encoding="utf-8")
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

    def close(self) -> None:
        """Stay open, though `exit()` closes `sys.stdin`."""


def _trace_users_frames() -> None:
    current = _attempt.get()
    if not (current and current.reason):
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
    def __del__(self) -> None:
        # When a trace function raises, Python switches tracing off and drops that function.
        # An outer `except:` may still be waiting, so this is the moment to switch it on again.
        if sys.gettrace() is None:
            _trace_users_frames()


def without_input(action: Callable[[], T]) -> T:
    """Like `attempt`, but a request for input becomes an ordinary exception."""
    error: Exception
    try:
        return attempt(action)
    except AskedForInput as stop:
        error = EOFError("it asked for input, and nobody is there to type any")
        raise error.with_traceback(stop.__traceback__) from None
    except KeyboardInterrupt as stop:  # A real Ctrl-C goes to the command, and not to its child.
        error = RuntimeError("it raised KeyboardInterrupt")
        raise error.with_traceback(stop.__traceback__) from None
