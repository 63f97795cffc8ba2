"""The screen and the keyboard that a program gets in place of a real terminal."""

import contextlib
import io
import os
import queue
import re
import sys
import tempfile
import threading
from typing import Any, Literal, NamedTuple

from ...._bots.loading.abandon import abandon
from .crash import Crash

_LONGEST_REPLY = 200_000  # In bytes. Of a longer one, only the end is read.
_INVISIBLE = re.compile("\x1b\\[[0-9;?]*[A-Za-z]|\x1bc|[\r\ufe0f]")  # Colours, and the like.

Then = Literal["asks", "exits", "crashes", "hangs", "floods"]


class Reply(NamedTuple):
    """What the program printed, and what it did next."""

    coloured_text: str
    then: Then
    crash: Crash | None = None
    cell: int = 0  # In a notebook, the index of the last cell that asked for input.
    afterwards: str = ""  # What the cells after the game have printed.

    @property
    def text(self) -> str:
        return _INVISIBLE.sub("", self.coloured_text)

    @property
    def last_line(self) -> str:
        return self.text.strip().rpartition("\n")[2].strip()


class RunEnded(BaseException):
    """Abandons a program that a check has finished with, or that will never reply."""


class Output:
    """A temporary file behind standard output. Being a real file, it takes any kind of write."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._bytes_read = 0
        # Python crashes if a stream is freed while a program's own thread still prints to it.
        self._old_streams: list[object] = []

    def connect(self) -> None:
        """Empty the file, and give the program new streams: it may have closed the last ones."""
        self._flush()
        del sys.stdout, sys.stderr  # A stream that the program made closes its file as it goes.
        self._file.seek(0)
        self._file.truncate()
        self._bytes_read = 0
        os.dup2(self._file.fileno(), 1)
        os.dup2(self._file.fileno(), 2)
        # One stream for both keeps their lines in order.
        sys.stdout = sys.stderr = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        self._old_streams.append(sys.stdout)

    def unread_size(self) -> int:
        return self._file.tell() - self._bytes_read

    def read(self) -> str:
        """Return what has been printed since the last call."""
        self._flush()
        end = self._file.tell()
        start = max(self._bytes_read, end - _LONGEST_REPLY)
        self._bytes_read = end
        self._file.seek(start)
        return self._file.read(end - start).decode(errors="replace")

    def _flush(self) -> None:
        with contextlib.suppress(ValueError, OSError, AttributeError):  # It may be closed.
            sys.stdout.flush()
            sys.stderr.flush()


class Keyboard(io.RawIOBase):
    """The standard input of one run. The program's thread and the check's thread meet here."""

    def __init__(self, output: Output) -> None:
        self.lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()  # None ends the run.
        self.replies: queue.SimpleQueue[Reply] = queue.SimpleQueue()
        self.questions_asked = 0
        self.readers: set[threading.Thread] = set()
        self._output = output
        self._is_ended = False

    def connect(self) -> None:
        # It is kept for the same reason as the old streams of `Output`.
        self._stream = sys.stdin = io.TextIOWrapper(io.BufferedReader(self), "utf-8")

    def readinto(self, buffer: Any) -> int:
        """The program asks for a line. Send the check what it has printed, and wait for one."""
        if not self._is_ended:
            self.questions_asked += 1
            self.readers.add(threading.current_thread())
            self.replies.put(Reply(self._output.read(), "asks"))
            line = self.lines.get()
            if line is not None:
                return io.BytesIO(f"{line}\n".encode()).readinto(buffer)
        self._is_ended = True
        abandon(RunEnded())

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0
