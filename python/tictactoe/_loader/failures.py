"""What went wrong in a user's code, and where."""

import functools
import os
import re
import unicodedata
from collections.abc import Iterable
from types import FrameType, TracebackType
from typing import NamedTuple

from .._text.messages import Messages

_STANDARD_LIBRARY = os.path.dirname(functools.__file__) + os.sep
_THIS_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
_LONGEST_TEXT = 300


class Place(NamedTuple):
    """A line of the user's own code, if one is known."""

    file: str | None = None
    line: int | None = None

    def added_to(self, text: str, messages: Messages) -> str:
        """Return `text`, followed by this place."""
        if self.file is None:
            return text
        try:
            file = self.file.removeprefix(os.getcwd() + os.sep)
        except OSError:  # The working folder has been deleted.
            file = self.file
        return messages.at_line.format(text=text, file=printable(file), line=self.line)


class Failure(NamedTuple):
    """An exception as plain data, which can leave the process that raised it."""

    message: str
    place: Place = Place()

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        """Return a failure such as "IndexError: list index out of range"."""
        place = innermost(_traceback_places(error.__traceback__))
        try:
            detail = str(error)
        except Exception:  # The bot's own exception class may be broken too.
            detail = ""
        if isinstance(error, SyntaxError) and error.lineno and os.path.isfile(error.filename or ""):
            # That file never ran, so it is not in the traceback.
            detail, place = error.msg, Place(error.filename, error.lineno)
        return cls(f"{type(error).__name__}: {detail}" if detail else type(error).__name__, place)

    def in_words(self, messages: Messages) -> str:
        return self.place.added_to(printable(self.message, _LONGEST_TEXT), messages)


@functools.cache
def is_library(file: str) -> bool:
    """Return whether `file` is part of Python or of this package."""
    in_python = file.startswith((_STANDARD_LIBRARY, "<frozen ")) and not _is_installed(file)
    return in_python or file.startswith(_THIS_PACKAGE)


def innermost(places: Iterable[Place]) -> Place:
    """Return the last of `places` that is in the user's own code, and not in any library."""
    own = [at for at in places if at.file and not (is_library(at.file) or _is_installed(at.file))]
    # Generated code, such as a dataclass's, is in a "<string>": a real file says more.
    real = [at for at in own if at.file != "<string>"]
    return (real or own or [Place()])[-1]


def stack_places(frame: FrameType | None) -> list[Place]:
    """Return where each call that led to `frame` stands, the outermost first."""
    places = []
    while frame:
        places.append(Place(frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    return places[::-1]


def printable(text: str, limit: int | None = None) -> str:
    """Return a user's `text` as one line, with nothing in it that a terminal would obey."""
    if limit and len(text) > limit:
        text = text[:limit] + "..."
    if text.isprintable():
        return text
    return "".join(
        c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1]
        for c in " ".join(text.splitlines())
    )


def quoted(value: object) -> str:
    """Return `repr(value)` as one short line."""
    try:
        return printable(re.sub(r"\n\s*", " ", repr(value)), _LONGEST_TEXT)
    except Exception:
        return f"<{type(value).__name__}>"


def _traceback_places(entry: TracebackType | None) -> Iterable[Place]:
    while entry:
        yield Place(entry.tb_frame.f_code.co_filename, entry.tb_lineno)
        entry = entry.tb_next


def _is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(file.split(os.sep))
