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
from collections.abc import Callable
from pathlib import Path

from ..loading.failures import Place
from . import lifeline
from .child import GREETING, WHERE, Doing, WrongAnswer

# The child imports this package first, so that a tictactoe.py in the user's folder cannot hide it.
_HOME = Path(__file__).parents[3]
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
        self, make: object, folder: str, hash_seed: int, echo: Callable[[str], None] | None
    ) -> None:
        self.doing = Doing("")
        self.news_count = 0
        self.wrong_answers: list[WrongAnswer] = []
        self.has_replied = threading.Event()
        self.reply: object = None
        self._places: queue.SimpleQueue[Place] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-u", "-c", _START, _HOME],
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
        self._threads = [_in_thread(self._receive, self._process.stdout)]
        if echo:
            self._threads.append(_in_thread(_relay, self._process.stderr, echo))
        self.send((make, folder))

    @property
    def status(self) -> int | None:
        """Its exit status, or None while it runs."""
        if self._process.poll() is not None:
            self._threads[0].join(_SHORT_WAIT)  # To hear its last news.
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

    def locate(self) -> Place:
        """Return the line that the file is running. During a long call into C, none is known."""
        self.send(WHERE)
        try:
            return self._places.get(timeout=_SHORT_WAIT)
        except queue.Empty:
            return Place()

    def close(self) -> None:
        """End the child and all that it has started."""
        assert self._process.stdin
        try:
            with contextlib.suppress(OSError):
                self._process.stdin.close()
            if self.has_replied.is_set():  # It exits by itself, so that `atexit` functions run.
                self._threads[0].join(_SHORT_WAIT)
        finally:
            self._kill_group()
            self._process.kill()
            self._process.wait()
        for thread in self._threads:
            thread.join(_SHORT_WAIT)

    def _receive(self, pipe: io.BufferedReader) -> None:
        with pipe, contextlib.suppress(Exception):  # The end of the pipe, or half of a message.
            next(line for line in pipe if line.endswith(GREETING))  # A site hook may print first.
            while True:
                self._note(pickle.load(pipe))

    def _note(self, message: object) -> None:
        match message:
            case Doing():
                self.doing = message
                self.news_count += 1
            case WrongAnswer():
                self.wrong_answers.append(message)
            case Place():
                self._places.put(message)
            case _:
                self.reply = message
                self.has_replied.set()


def _relay(pipe: io.BufferedReader, echo: Callable[[str], None]) -> None:
    with io.TextIOWrapper(pipe, "utf-8", "replace", newline="") as text:
        for line in iter(lambda: text.readline(_LONGEST_LINE), ""):
            echo(line)


def _in_thread(function: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread
