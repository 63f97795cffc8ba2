"""What went wrong in a user's code and where."""

import contextlib
import functools
import os
import re
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from ..._text.display import LONGEST_QUOTE, printable
from ..._text.language import messages

_STANDARD_LIBRARY = os.path.dirname(functools.__file__) + os.sep
_THIS_PACKAGE = str(Path(__file__).parents[2]) + os.sep
TYPED_CODE = "<command>"  # The file name of an expression in a bot's name. Errors do not show it.
CELL = re.compile(r", cell (\d+)$")  # How the name of a notebook's cell ends.

Stack = Iterable[tuple[FrameType, int]]  # Each frame with its line, the outermost first.


class UnclearMoveError(TypeError):
    """A function's move cannot be told from what it returned and what it did to its board."""


class SourceLine(NamedTuple):
    """A line of the user's own code, if one is known. The file is the real one, not its copy."""

    file: str | None = None
    line: int | None = None

    def added_to(self, text: str, home: str = "") -> str:
        """Return `text`, and this place as it is named from `home` or from the working folder."""
        if self.file is None:
            return text
        file = short_path(self.file, home)
        file = CELL.sub(lambda found: messages().in_cell.format(number=found[1]), file)
        return messages().at_line.format(text=text, file=printable(file), line=self.line)


class Failure(NamedTuple):
    """An exception as plain data, which can be sent to another process."""

    message: str
    place: SourceLine = SourceLine()
    lacks_something: bool = False  # A name or a file was missing, which its game might supply.

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        """Return a failure such as "IndexError: list index out of range"."""
        stack = list(traceback.walk_tb(error.__traceback__))
        place = _most_repeated(stack) if isinstance(error, RecursionError) else innermost(stack)
        try:
            detail = str(error)
        except Exception:  # The user's own exception class may be broken too.
            detail = ""
        if isinstance(error, SyntaxError) and error.filename and _is_a_file(error.filename):
            # That file never ran, so it is not in the traceback.
            detail = error.msg
            place = SourceLine(original_path(error.filename), error.lineno or 1)
        kind = type(error)
        message = f"{kind.__name__}: {detail}" if detail else kind.__name__
        return cls(message, place, lacks_something=kind in (NameError, FileNotFoundError))

    def in_words(self, home: str = "") -> str:
        return self.place.added_to(printable(self.message, LONGEST_QUOTE), home)


_original_of: Callable[[str], str] | None = None


def name_files_by(original_of: Callable[[str], str]) -> None:
    """A child process calls this once, when it moves into its copy of the user's files."""
    global _original_of
    _original_of = original_of


def original_path(path: str) -> str:
    """Return the real file that a copy stands for. Any other path stands for itself."""
    return _original_of(path) if _original_of else path


def short_path(path: str, home: str) -> str:
    """Return `path` as it is named from the folder `home`, or for "" from the working folder."""
    with contextlib.suppress(OSError):  # The working folder may have been deleted.
        return path.removeprefix(os.path.join(home or os.getcwd(), ""))
    return path


@functools.cache
def is_library(file: str) -> bool:
    """Return whether `file` is part of Python or of this package."""
    in_python = file.startswith((_STANDARD_LIBRARY, "<frozen ")) and not _is_installed(file)
    return in_python or file.startswith(_THIS_PACKAGE)


@functools.cache
def is_own(file: str) -> bool:
    """Return whether `file` is the user's own code, and not in any library."""
    return not (is_library(file) or _is_installed(file) or file == TYPED_CODE)


def innermost(stack: Stack) -> SourceLine:
    """Return the last line of `stack` that is in the user's own code."""
    places = _own_places(stack)
    # "<string>" is generated code, such as a dataclass's. A real file says more.
    in_real_files = [place for place in places if place.file != "<string>"]
    if in_real_files:
        return in_real_files[-1]
    return places[-1] if places else SourceLine()


def _most_repeated(stack: Stack) -> SourceLine:
    """Return the call that recurses. The last line is only where the stack happened to run out."""
    counts = Counter(_own_places(stack))
    return max(counts, key=counts.__getitem__, default=SourceLine())


def _own_places(stack: Stack) -> list[SourceLine]:
    lines = [(frame.f_code.co_filename, line) for frame, line in stack]
    return [SourceLine(original_path(file), line) for file, line in lines if is_own(file)]


def _is_a_file(name: str) -> bool:
    return os.path.isfile(CELL.sub("", name))


def _is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(file.split(os.sep))
