"""An exception that ended a user's program."""

import traceback
from types import ModuleType

from ...._bots.loading.failures import is_own, original_path, short_path
from ...._bots.loading.source import EncodingError
from ...._core import IllegalMoveError, IllegalPositionError

_MOST_FRAMES = 3
# These come from a missing package or file, or from a terminal that is not a real one.
_ERRORS_OF_THE_MACHINE = (ImportError, OSError, EOFError, UnicodeError, MemoryError)
_MODULES_THAT_VARY_BY_SYSTEM = ("ctypes", "os", "signal")


class Crash:
    """What a check needs to know about an exception. It keeps none of the program's objects."""

    def __init__(self, error: BaseException, home: str) -> None:
        self.kind = type(error)
        self.may_be_due_to_this_machine = _may_be_due_to_this_machine(error)
        self.is_undecodable = isinstance(error, EncodingError)
        self.has_a_full_width_space = isinstance(error, SyntaxError) and "U+3000" in str(error)
        self._home = home
        # Most crashes are never shown, so their source lines are read only in `lines`.
        self._details = traceback.TracebackException.from_exception(error, lookup_lines=False)
        self._frames = [frame for frame in self._details.stack if is_own(frame.filename)]
        self.line_number = self._frames[-1].lineno if self._frames else None

    def lines(self) -> list[str]:
        """Return the traceback as Python prints it, with only the last of the user's own frames."""
        frames = traceback.StackSummary.from_list(self._frames[-_MOST_FRAMES:])
        text = "".join([*frames.format(), *self._details.format_exception_only()])
        files = [frame.filename for frame in frames]
        files.append(getattr(self._details, "filename", None) or "")  # That of a syntax error.
        for file in filter(None, files):
            text = text.replace(file, short_path(original_path(file), self._home))
        return text.splitlines()


def _may_be_due_to_this_machine(error: BaseException) -> bool:
    """Return whether the program might run without this error on its author's own computer."""
    if isinstance(error, _ERRORS_OF_THE_MACHINE):
        return True
    if isinstance(error, AttributeError) and isinstance(error.obj, ModuleType):
        return error.obj.__name__ in _MODULES_THAT_VARY_BY_SYSTEM
    if isinstance(error, IllegalMoveError | IllegalPositionError | EncodingError):
        return False
    # An error of a library's own kind, such as tkinter's, may mean that there is no display.
    return type(error).__module__ not in ("builtins", "__main__")
