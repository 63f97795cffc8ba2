"""The base of the workers. A worker lives in a child process, and runs one user's file."""

import contextlib
import io
import os
import sys
from collections.abc import Callable

from ..._bots.loading.abandon import refusing_input
from ..._bots.loading.failures import Failure, UnclearMoveError
from ..._bots.loading.notebook import FailedCell
from ..._bots.loading.source import is_a_notebook
from ..._text.language import messages
from .blame import is_ours
from .clock import Clock
from .guard import Guard
from .ipython import supply_ipython
from .lone_folder import LoneFolder
from .no_verdict import NoVerdict, not_loaded, our_error
from .protocol import Doing
from .working_copy import WorkingCopy

PYTHON_VERSION = "{}.{}".format(*sys.version_info)


class Worker:
    """Loads a file, again and again if need be. The command calls the methods of a subclass."""

    def __init__(self, copy: WorkingCopy | None, announce: Callable[[object], None]) -> None:
        self.announce = announce  # It sends news to the command.
        self.home = os.getcwd()  # The command's folder, from which files are named.
        self.clock = Clock()
        # With no copy, the file runs where it is.
        self.guard = Guard(copy, announce) if copy else None
        self._unload = contextlib.ExitStack()
        self._old_streams: list[object] = []
        if self.guard:
            self.guard.move_in()

    def prepare(self, file: str) -> str:
        """Get ready for the `file` that the command named, and return the path to load it from."""
        if is_a_notebook(file):
            supply_ipython()
        path = os.path.realpath(os.path.join(self.home, file))
        return self.guard.copy.copy_of(path) if self.guard else path

    def open_folder(self, file: str) -> LoneFolder:
        """Undo any earlier load and what it saved, and open the folder of `file`."""
        self.announce(Doing(messages().loading))
        # A file may have wrapped these. If such a wrapper were collected, it would close the pipe.
        self._old_streams += [sys.stdout, sys.stderr]
        self._unload.close()
        if self.guard:
            self.guard.undo_changes()
        self._unload.callback(os.chdir, os.getcwd())
        self._unload.enter_context(contextlib.redirect_stdout(_new_stream()))
        self._unload.enter_context(contextlib.redirect_stderr(_new_stream()))
        self._unload.enter_context(refusing_input())
        folder = LoneFolder(self.prepare(file))
        self._unload.enter_context(folder)
        return folder

    def in_words(self, error: BaseException) -> str:
        text = Failure.of(error).in_words(self.home)
        if isinstance(error, SyntaxError):  # A newer Python may accept it.
            return messages().found_by_python.format(version=PYTHON_VERSION, error=text)
        return text

    def cell_failed(self, cell: FailedCell) -> str:
        return messages().a_cell_failed.format(error=self.in_words(cell.error))

    def no_verdict(self, error: BaseException) -> NoVerdict:
        """Return the result for whatever a method raises, outside the moves that it judges."""
        if isinstance(error, NoVerdict):
            return error
        if isinstance(error, UnclearMoveError):
            return NoVerdict("unsure", str(error))
        return our_error(error) if is_ours(error) else not_loaded(self.in_words(error))


def _new_stream() -> io.TextIOWrapper:
    """Return a stream to standard error that no earlier load has wrapped, replaced or closed."""
    pipe = io.FileIO(2, "w", closefd=False)
    return io.TextIOWrapper(pipe, "utf-8", "backslashreplace", "\n", write_through=True)
