"""What went wrong in a user's code, and where."""

import contextlib
import functools
import os
import re
import traceback
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from ..._text.display import LONGEST_QUOTE, printable
from ..._text.english import Messages

_STANDARD_LIBRARY = os.path.dirname(functools.__file__) + os.sep
_THIS_PACKAGE = str(Path(__file__).parents[2]) + os.sep
_CELL = re.compile(r", cell (\d+)$")  # How the name of a notebook's cell ends.


class Place(NamedTuple):
    """A line of the user's own code, if one is known."""

    file: str | None = None
    line: int | None = None

    def added_to(self, text: str, messages: Messages) -> str:
        """Return `text`, followed by this place."""
        if self.file is None:
            return text
        file = self.file
        with contextlib.suppress(OSError):  # The working folder may have been deleted.
            file = file.removeprefix(os.getcwd() + os.sep)
        file = _CELL.sub(lambda found: messages.in_cell.format(number=found[1]), file)
        return messages.at_line.format(text=text, file=printable(file), line=self.line)


class Failure(NamedTuple):
    """An exception as plain data, which can be sent to another process."""

    message: str
    place: Place = Place()

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        """Return a failure such as "IndexError: list index out of range"."""
        stack = list(traceback.walk_tb(error.__traceback__))
        place = _most_repeated(stack) if isinstance(error, RecursionError) else innermost(stack)
        try:
            detail = str(error)
        except Exception:  # The bot's own exception class may be broken too.
            detail = ""
        if isinstance(error, SyntaxError) and error.lineno and _is_a_file(error.filename or ""):
            # That file never ran, so it is not in the traceback.
            detail, place = error.msg, Place(error.filename, error.lineno)
        return cls(f"{type(error).__name__}: {detail}" if detail else type(error).__name__, place)

    def in_words(self, messages: Messages) -> str:
        return self.place.added_to(printable(self.message, LONGEST_QUOTE), messages)


@functools.cache
def is_library(file: str) -> bool:
    """Return whether `file` is part of Python or of this package."""
    in_python = file.startswith((_STANDARD_LIBRARY, "<frozen ")) and not _is_installed(file)
    return in_python or file.startswith(_THIS_PACKAGE)


@functools.cache
def is_own(file: str) -> bool:
    """Return whether `file` is the user's own code, and not in any library."""
    return not (is_library(file) or _is_installed(file))


def innermost(stack: Iterable[tuple[FrameType, int]]) -> Place:
    """Return the last line of `stack` that is in the user's own code."""
    own = _own_places(stack)
    # Prefer a real file to "<string>", which is generated code such as a dataclass's.
    real = [at for at in own if at.file != "<string>"]
    return (real or own or [Place()])[-1]


def _most_repeated(stack: Iterable[tuple[FrameType, int]]) -> Place:
    """Return the call that recurses. The last line is only where the stack happened to run out."""
    counts = Counter(_own_places(stack))
    return max(counts, key=counts.__getitem__, default=Place())


def _own_places(stack: Iterable[tuple[FrameType, int]]) -> list[Place]:
    places = [(frame.f_code.co_filename, line) for frame, line in stack]
    return [Place(file, line) for file, line in places if is_own(file)]


def _is_a_file(name: str) -> bool:
    return os.path.isfile(_CELL.sub("", name))


def _is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(file.split(os.sep))
