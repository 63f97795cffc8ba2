"""A child process's means to load a user's file, again and again if need be."""

import contextlib
import io
import os
import sys
import threading
import time

from ..loading.folder import Folder


class Loader:
    """Base of the objects that a child holds. `home` is the folder that file names start from."""

    def __init__(self, home: str) -> None:
        self.cleanup = contextlib.ExitStack()  # Undoes it all, where the process lives on.
        self._unload = self.cleanup.enter_context(contextlib.ExitStack())
        self.home = home
        self._old_streams: list[object] = []

    def skip_pauses(self) -> None:
        """Make `time.sleep` return at once. Many programs pause for effect."""
        sleep, thread = time.sleep, threading.get_ident()

        def skip(seconds: float) -> None:
            # A background thread still waits. If it did not, it would slow the main one.
            sleep(min(seconds, 0) if threading.get_ident() == thread else seconds)

        self.cleanup.callback(setattr, time, "sleep", sleep)
        time.sleep = skip  # type: ignore[assignment]

    def open_folder(self, file: str) -> Folder:
        """Undo any earlier load, and return the folder from which to load `file`."""
        # A file may have wrapped these. If such a wrapper were collected, it would close the pipe.
        self._old_streams += [sys.stdout, sys.stderr]
        self._unload.close()
        self._unload.callback(os.chdir, os.getcwd())
        self._unload.enter_context(contextlib.redirect_stdout(_new_stream()))
        self._unload.enter_context(contextlib.redirect_stderr(_new_stream()))
        return self._unload.enter_context(Folder(os.path.join(self.home, file), is_alone=True))


def _new_stream() -> io.TextIOWrapper:
    """Return a stream to standard error that no earlier load has wrapped, replaced or closed."""
    pipe = io.FileIO(2, "w", closefd=False)
    return io.TextIOWrapper(pipe, "utf-8", "backslashreplace", "\n", write_through=True)
