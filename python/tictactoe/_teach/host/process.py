"""The command's end of one child process."""

import contextlib
import io
import os
import pickle
import queue
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..._bots.loading.failures import SourceLine
from ..._core import Position, positions
from ..._text.language import messages
from . import lifeline
from .protocol import GREETING, WHERE, Doing, PartialResult, Returned

# The child imports this package first, so that a tictactoe.py in the user's folder cannot hide it.
_PACKAGE_PARENT = Path(__file__).parents[3]
_START = """
import sys
path = [folder for folder in sys.path if folder]
sys.path = [sys.argv.pop(), *path]
import tictactoe
sys.path = path
from tictactoe._teach.host.child import main
main()
"""
_SHORT_WAIT = 1.0  # In seconds: for things that a healthy child does at once.
_LONGEST_LINE = 1000  # A longer one is passed on in pieces.


class Process:
    """A fresh interpreter, which runs `child.main`. What it prints is given to `echo`, if any."""

    def __init__(
        self,
        make_worker: object,
        hash_seed: int,
        echo: Callable[[str], None] | None,
        refusals: list[str],
    ) -> None:
        self.doing = Doing("")
        self.news_count = 0
        self.seconds_waited = 0.0  # For the processor, on a busy machine.
        self.partial_results: list[Any] = []
        self.has_replied = threading.Event()
        self.reply: object = None
        self._refusals = refusals
        self._position_index: int | None = None
        self._places: queue.SimpleQueue[SourceLine] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-u", "-c", _START, _PACKAGE_PARENT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if echo else subprocess.DEVNULL,
            # A bot that picks from a set of strings must get the same verdict in every run.
            env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
            **lifeline.APART,
        )
        try:
            self._kill_group = lifeline.attach(self._process.pid)
        except OSError:
            self._process.kill()
            raise
        self._receiver = _in_thread(self._receive, self._process.stdout)
        self._threads = [self._receiver]
        if echo:
            self._threads.append(_in_thread(_relay, self._process.stderr, echo))
        self.send((messages(), make_worker))

    @property
    def position(self) -> Position | None:
        """The position that it is working on, if it has named one."""
        index = self._position_index
        return None if index is None else positions()[index]

    @property
    def status(self) -> int | None:
        """Its exit status, or None while it runs."""
        if self._process.poll() is not None:
            self._receiver.join(_SHORT_WAIT)  # Its last news may still be in the pipe.
        return self._process.returncode

    def peak_memory(self) -> int:
        """Return the most bytes that the process has held at once, or 0 if that is not known."""
        with contextlib.suppress(OSError), open(f"/proc/{self._process.pid}/status", "rb") as file:
            if found := re.search(rb"VmHWM:\s*(\d+) kB", file.read()):
                return 1024 * int(found[1])
        return 0

    def send(self, message: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # `status` tells of a child that has ended.
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def locate(self) -> SourceLine:
        """Return the line that the file is running. During a long call into C, none is known."""
        self.send(WHERE)
        try:
            return self._places.get(timeout=_SHORT_WAIT)
        except queue.Empty:
            return SourceLine()

    def close(self) -> None:
        """End the child and all that it has started."""
        assert self._process.stdin
        try:
            with contextlib.suppress(OSError):
                self._process.stdin.close()
            if self.has_replied.is_set():  # It exits by itself, so that `atexit` functions run.
                self._receiver.join(_SHORT_WAIT)
        finally:
            self._kill_group()
            self._process.kill()
            self._process.wait()
        for thread in self._threads:
            thread.join(_SHORT_WAIT)

    def _receive(self, pipe: io.BufferedReader) -> None:
        """Read messages until the pipe ends, which may be in the middle of one."""
        with pipe, contextlib.suppress(Exception):
            news = io.BufferedReader(_UnhurriedPipe(pipe))
            for line in news:  # A site hook may print something before the greeting.
                if line.endswith(GREETING):
                    break
            while True:
                self._note(pickle.load(news))

    def _note(self, message: object) -> None:
        match message:
            case int():
                self._position_index = message
                self.news_count += 1
            case Doing():
                self.doing = message
                self._position_index = None
                self.news_count += 1
            case PartialResult():
                self.partial_results.append(message.value)
            case float():
                self.seconds_waited += message
            case str():
                self._refusals.append(message)
            case Returned():
                self.reply = message.value
                self.has_replied.set()
            case tuple():
                self._places.put(SourceLine(*message))


class _UnhurriedPipe(io.RawIOBase):
    """Waits a moment before each read, so that news comes in batches.

    A write that has to wake its reader costs the child more than a check of one position does.
    """

    def __init__(self, pipe: io.BufferedReader) -> None:
        self._pipe = pipe

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        time.sleep(0.001)
        return self._pipe.readinto1(buffer)


def _relay(pipe: io.BufferedReader, echo: Callable[[str], None]) -> None:
    with io.TextIOWrapper(pipe, "utf-8", "replace", newline="") as text:
        for line in iter(lambda: text.readline(_LONGEST_LINE), ""):
            echo(line)


def _in_thread(function: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread
