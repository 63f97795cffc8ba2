"""The base of the workers. A worker lives in a child process, and runs one user's file."""

import contextlib
import io
import os
import sys
from collections.abc import Callable

from ..._bots.loading.abandon import refusing_input
from ..._bots.loading.failures import (
    Failure,
    NoVerdict,
    UnclearMoveError,
    name_files_by,
    not_loaded,
)
from ..._text.language import messages
from .clock import Clock
from .lone_folder import LoneFolder
from .protocol import Doing
from .working_copy import WorkingCopy


class Worker:
    """Loads a file, again and again if need be. The command calls the methods of a subclass."""

    def __init__(self, copy: WorkingCopy | None, announce: Callable[[object], None]) -> None:
        self.copy = copy  # With none, the file runs where it is.
        self.announce = announce  # It sends news to the command.
        self.home = os.getcwd()  # The command's folder, from which files are named.
        self.clock = Clock()
        self._unload = contextlib.ExitStack()
        self._old_streams: list[object] = []
        if copy:
            copy.move_in()
            name_files_by(copy.original_of)

    def path_of(self, file: str) -> str:
        """Return the path from which to load the `file` that the command named."""
        path = os.path.realpath(os.path.join(self.home, file))
        if self.copy:
            self.copy.fetch(path)
            return self.copy.copy_of(path)
        return path

    def open_folder(self, file: str) -> LoneFolder:
        """Undo any earlier load and what it saved, and open the folder of `file`."""
        self.announce(Doing(messages().loading))
        # A file may have wrapped these. If such a wrapper were collected, it would close the pipe.
        self._old_streams += [sys.stdout, sys.stderr]
        self._unload.close()
        if self.copy:
            self.copy.undo_changes()
        self._unload.callback(os.chdir, os.getcwd())
        self._unload.enter_context(contextlib.redirect_stdout(_new_stream()))
        self._unload.enter_context(contextlib.redirect_stderr(_new_stream()))
        self._unload.enter_context(refusing_input())
        folder = LoneFolder(self.path_of(file))
        self._unload.enter_context(folder)
        return folder

    def in_words(self, error: BaseException) -> str:
        return Failure.of(error).in_words(self.home)

    def no_verdict(self, error: BaseException) -> NoVerdict:
        """Return the result for whatever a method raises, outside the moves that it judges."""
        if isinstance(error, NoVerdict):
            return error
        if isinstance(error, UnclearMoveError):
            return NoVerdict("unsure", str(error))
        return not_loaded(self.in_words(error))


def _new_stream() -> io.TextIOWrapper:
    """Return a stream to standard error that no earlier load has wrapped, replaced or closed."""
    pipe = io.FileIO(2, "w", closefd=False)
    return io.TextIOWrapper(pipe, "utf-8", "backslashreplace", "\n", write_through=True)
