"""A child process's means to load a user's file, again and again if need be."""

import contextlib
import io
import os
import sys
import threading
import time
from collections.abc import Callable

from ..._text.english import Messages
from ..loading.failures import Failure, NoVerdict, UnclearMoveError, not_loaded
from ..loading.folder import Folder
from .child import Doing


class Loader:
    """Base of the objects that a child holds. `home` is the folder that file names start from."""

    def __init__(self, messages: Messages, home: str, announce: Callable[[object], None]) -> None:
        self.messages = messages
        self.home = home
        self.announce = announce
        self._copy = None if os.getcwd() == home else os.getcwd()
        self.skips_pauses = True  # Many programs call `time.sleep` for effect.
        self._unload = contextlib.ExitStack()
        self._old_streams: list[object] = []
        self._replace_sleep()

    def open_folder(self, file: str) -> Folder:
        """Undo any earlier load, and return the folder from which to load `file`."""
        self.announce(Doing(self.messages.loading))
        # A file may have wrapped these. If such a wrapper were collected, it would close the pipe.
        self._old_streams += [sys.stdout, sys.stderr]
        self._unload.close()
        self._unload.callback(os.chdir, os.getcwd())
        self._unload.enter_context(contextlib.redirect_stdout(_new_stream()))
        self._unload.enter_context(contextlib.redirect_stderr(_new_stream()))
        folder = Folder(os.path.join(self.home, file), is_alone=True, copy=self._copy)
        return self._unload.enter_context(folder)

    def in_words(self, error: BaseException) -> str:
        return Failure.of(error).in_words(self.messages, self.home)

    def no_verdict(self, error: BaseException) -> NoVerdict:
        """Return the result for whatever a method raises, outside the moves that it judges."""
        if isinstance(error, UnclearMoveError):
            return NoVerdict("unsure", str(error))
        return error if isinstance(error, NoVerdict) else not_loaded(self.in_words(error))

    def _replace_sleep(self) -> None:
        real_sleep, main_thread = time.sleep, threading.get_ident()

        def sleep(seconds: float) -> None:
            # A background thread still waits. If it did not, it would slow the main one.
            is_skipped = self.skips_pauses and threading.get_ident() == main_thread
            real_sleep(min(seconds, 0) if is_skipped else seconds)

        time.sleep = sleep  # type: ignore[assignment]


def _new_stream() -> io.TextIOWrapper:
    """Return a stream to standard error that no earlier load has wrapped, replaced or closed."""
    pipe = io.FileIO(2, "w", closefd=False)
    return io.TextIOWrapper(pipe, "utf-8", "backslashreplace", "\n", write_through=True)
