"""The child's end: it makes one worker, and runs that worker's methods on the main thread.

Each side writes pickles to a pipe. The command first sends its language and the function that
makes the worker, and then its calls. Each call gets one `Returned`, and news may come before that.
"""

import _thread
import contextlib
import gc
import os
import pickle
import queue
import sys
import threading
import traceback
from time import monotonic, process_time, sleep
from typing import Any

from ..._bots.loading.failures import SourceLine, innermost
from ..._text.language import speaking
from .no_verdict import our_error
from .protocol import GREETING, WHERE, Returned

_SECONDS_BETWEEN_REPORTS = 0.25


def main() -> None:
    """Answer calls until the command closes the pipe."""
    channel = _Channel()
    first_request = channel.requests.get()
    if first_request is None:
        return
    language, make_worker = first_request
    with speaking(language):
        try:
            worker = make_worker(channel.send)
        except Exception as error:
            channel.requests.get()
            channel.send(Returned(our_error(error)))
            channel.requests.get()  # If it ended now, the command might take that for a crash.
            return
        gc.freeze()  # The collector can skip all that is imported so far, which speeds up the exit.
        for method, arguments, keywords in iter(channel.requests.get, None):
            try:
                channel.send(Returned(method(worker, *arguments, **keywords)))
            except BaseException as error:
                channel.send(Returned(worker.no_verdict(error)))


class _Channel:
    """The pipes to the command, moved off the standard streams so that no bot can write to them."""

    def __init__(self) -> None:
        self.requests: queue.SimpleQueue[Any] = queue.SimpleQueue()  # None follows the last.
        self._input = os.fdopen(os.dup(0), "rb")
        # It is never closed: the command takes that to mean that this process has ended.
        self._output = os.fdopen(os.dup(1), "wb", closefd=False)
        self._sending = threading.Lock()
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        self._output.write(GREETING)
        # These are no `threading.Thread`, which the user's code could see, count or wait for.
        _thread.start_new_thread(self._listen, (threading.get_ident(),))
        _thread.start_new_thread(self._report_waiting, ())

    def send(self, message: object) -> None:
        with self._sending:
            self._output.write(pickle.dumps(message))
            self._output.flush()

    def _report_waiting(self) -> None:
        """Tell the command how long the work has waited for its turn, which must not count."""
        with contextlib.suppress(OSError):
            while True:
                start, work_before = monotonic(), process_time()
                sleep(_SECONDS_BETWEEN_REPORTS)
                seconds, work = monotonic() - start, process_time() - work_before
                if seconds / 100 < work < seconds:  # With less work than that, it is idle.
                    self.send(seconds - work)

    def _listen(self, main_thread: int) -> None:
        with self._input, contextlib.suppress(EOFError, OSError):
            while True:
                request = pickle.load(self._input)
                if request == WHERE:
                    self.send(tuple(_locate(main_thread)))
                else:
                    self.requests.put(request)
        self.requests.put(None)


def _locate(thread: int) -> SourceLine:
    """Return the line of the user's code that `thread` is running."""
    for _ in range(20):  # A quick bot is often between two calls, so look several times.
        stack = list(traceback.walk_stack(sys._current_frames()[thread]))
        stack.pop()  # The outermost frame is the code that started this process.
        place = innermost(reversed(stack))
        if place.file:
            break
        sleep(0.005)
    return place
