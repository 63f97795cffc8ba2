"""Watches the threads that a program starts itself."""

import sys
import threading
import traceback

from ...._bots.loading.failures import is_own
from .terminal import Keyboard

_SECONDS_TO_FINISH = 0.05


class Threads:
    """The threads of one run."""

    def __init__(self) -> None:
        self._earlier = threading.enumerate()
        self.errors: list[Exception] = []
        threading.excepthook = self._note_the_error

    def raise_any_error(self) -> None:
        """A game that crashes in a thread must not seem to have ended well."""
        if self.errors:
            raise self.errors[0]

    def are_still_at_work(self, keyboard: Keyboard) -> bool:
        """Return whether Python would wait for one that reads input or runs the user's own code."""
        for thread in filter(self._is_waited_for, threading.enumerate()):
            thread.join(_SECONDS_TO_FINISH)
            frame = sys._current_frames().get(thread.ident or 0)
            files = (
                [each.f_code.co_filename for each, _ in traceback.walk_stack(frame)]
                if frame
                else []
            )
            if thread in keyboard.readers or any(map(is_own, files)):
                return True
        return False

    def _note_the_error(self, report: threading.ExceptHookArgs) -> None:
        thread, error = report.thread, report.exc_value
        if thread and self._is_waited_for(thread) and isinstance(error, Exception):
            self.errors.append(error)

    def _is_waited_for(self, thread: threading.Thread) -> bool:
        return not (thread.daemon or thread in self._earlier)
