"""Measures a user's code by its lines and calls. Unlike seconds, those are the same anywhere."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from ..._bots.loading.abandon import abandon
from ..._bots.loading.failures import is_own
from ..._text.language import messages

_MOST_LINES = 100_000
_CALLS_OF_A_SEARCH = 10_000


@contextlib.contextmanager
def limiting_lines(reached: set[tuple[str, int]]) -> Iterator[None]:
    """Abandon the user's code if it runs too many lines. Add each file and line to `reached`."""
    count = 0

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal count
        file = frame.f_code.co_filename
        if event == "line":
            reached.add((file, frame.f_lineno))
            count += 1
            if count == _MOST_LINES:
                abandon(TimeoutError(messages().too_many_lines.format(count=count)))
        return trace if is_own(file) else None

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(None)


def is_a_search(action: Callable[[], object]) -> bool:
    """Run `action`, and return whether it calls the user's functions as often as a minimax does."""
    count = 0

    def trace(frame: FrameType, event: str, _: object) -> None:
        nonlocal count
        if is_own(frame.f_code.co_filename):
            count += 1
        if count == _CALLS_OF_A_SEARCH:
            sys.settrace(None)  # That settles it, and tracing is slow.

    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(None)
    return count == _CALLS_OF_A_SEARCH
