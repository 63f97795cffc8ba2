"""The child's end: it makes one object, and runs that object's methods on the main thread.

Each side writes pickles to a pipe. The command first sends the function that makes the object, and
the working folder. Then it sends calls. Each gets one reply, and news may come before that.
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
from time import sleep
from typing import Any, NamedTuple

from ..._core import Position
from ..loading.abandon import refusing_input
from ..loading.failures import Place, innermost

GREETING = b"tictactoe is ready\n"
WHERE = "where?"  # The one request that is answered while the user's code runs.


class Doing(NamedTuple):
    """News of what it is about to do, for the message if it never finishes."""

    words: str
    position: Position | None = None
    is_quick: bool = False  # If it takes more than a moment, it is stuck.


class WrongAnswer(NamedTuple):
    """News that a checked function was wrong. It cannot wait, since the check may never end."""

    position: Position
    detail: str


def main() -> None:
    """Answer calls until the command closes the pipe."""
    channel = _Channel()
    requests = iter(channel.requests.get, None)
    make, folder = next(requests, (None, ""))
    if make is None:
        return
    os.chdir(folder)
    worker = make(channel.send)
    gc.freeze()  # The collector can skip all that is imported so far, which speeds up the exit.
    with refusing_input():
        for method, arguments, keywords in requests:
            try:
                channel.send(method(worker, *arguments, **keywords))
            except BaseException as error:
                channel.send(worker.no_verdict(error))


class _Channel:
    """The pipes to the command, moved off the standard streams so that no bot can write to them."""

    def __init__(self) -> None:
        self.requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._input = os.fdopen(os.dup(0), "rb")
        # It is never closed: the command takes that to mean that this process has ended.
        self._output = os.fdopen(os.dup(1), "wb", closefd=False)
        self._sending = threading.Lock()
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        self._output.write(GREETING)
        # Not a `threading.Thread`, which the bot could see, count or wait for.
        _thread.start_new_thread(self._listen, (threading.get_ident(),))

    def send(self, message: object) -> None:
        with self._sending:
            self._output.write(pickle.dumps(message))
            self._output.flush()

    def _listen(self, main_thread: int) -> None:
        with self._input, contextlib.suppress(EOFError, OSError):
            while True:
                request = pickle.load(self._input)
                if request == WHERE:
                    self.send(_locate(main_thread))
                else:
                    self.requests.put(request)
        self.requests.put(None)


def _locate(thread: int) -> Place:
    for _ in range(20):  # A quick bot is often between two calls, so look several times.
        stack = list(traceback.walk_stack(sys._current_frames()[thread]))
        place = innermost(reversed(stack[:-1]))  # The last is the code that started this process.
        if place.file:
            break
        sleep(0.005)
    return place
