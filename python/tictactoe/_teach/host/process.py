"""The command's end of one child process."""

import codecs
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
from typing import Any

from ..._core import Position
from ..loading.failures import Place
from . import lifeline
from .child import GREETING, WHERE, News

# The child imports this package first, so that a tictactoe.py in the user's folder cannot hide it.
_HOME = os.path.dirname(os.path.dirname(os.path.dirname(os.path.dirname(__file__))))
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


class EndedError(Exception):
    """The process has ended."""


class Process:
    """A fresh interpreter, which runs `child.main`. What it prints is given to `echo`, if any."""

    def __init__(self, make: object, folder: str, echo: Callable[[str], None] | None) -> None:
        self.position: Position | None = None  # The latest that the bot was asked about.
        self.task = ""
        self.news_count = 0
        self._progress: object = None
        self.latest_request: tuple[object, float] = None, 0.0  # Its method, and when it was sent.
        self._is_busy = self._is_closed = False
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._places: queue.SimpleQueue[Place] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-c", _START, _HOME],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if echo else subprocess.DEVNULL,
            # A bot that picks from a set of strings must pick the same one in every run.
            env={"PYTHONHASHSEED": "0", **os.environ},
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
        self._send((make, folder))

    @property
    def status(self) -> int | None:
        return self._process.returncode

    def take_progress(self) -> object:
        """Return the latest result so far that the child has announced, and forget it."""
        progress, self._progress = self._progress, None
        return progress

    def peak_memory(self) -> int:
        """Return the most bytes that the process has held at once, or 0 if that is not known."""
        with contextlib.suppress(OSError), open(f"/proc/{self._process.pid}/status", "rb") as file:
            if found := re.search(rb"VmHWM:\s*(\d+) kB", file.read()):
                return 1024 * int(found[1])
        return 0

    def request(self, method: object, arguments: object, keywords: object) -> None:
        self._is_busy = True
        self.latest_request = method, time.monotonic()
        self._send((method, arguments, keywords))

    def reply(self, wait: float) -> object:
        """Return the reply, or raise `queue.Empty` if it takes more than `wait` seconds."""
        has_ended = self._process.poll() is not None  # Its own child may be holding the pipe open.
        try:
            reply = self._replies.get(timeout=_SHORT_WAIT if has_ended else wait)
        except queue.Empty:
            if not has_ended:
                raise
            reply = EndedError
        if reply is EndedError:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_SHORT_WAIT)
            raise EndedError
        self._is_busy = False
        return reply

    def locate(self) -> Place:
        """Return the line that the bot is running. During a long call into C, none is known."""
        self._send(WHERE)
        try:
            return self._places.get(timeout=_SHORT_WAIT)
        except queue.Empty:
            return Place()

    def dismiss(self) -> None:
        """Let an idle child begin to exit, so that its `atexit` functions run."""
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def close(self) -> None:
        """End the child and all that it has started."""
        if self._is_closed:
            return
        self._is_closed = True
        try:
            self.dismiss()
            if not self._is_busy:
                self._threads[0].join(_SHORT_WAIT)
        finally:
            self._kill_group()
            self._process.kill()
            self._process.wait()
        for thread in self._threads:
            thread.join(_SHORT_WAIT)

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # `reply` reports a child that has ended.
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _receive(self, pipe: io.BufferedReader) -> None:
        with pipe, contextlib.suppress(Exception):  # The end of the pipe, or half of a message.
            next(line for line in pipe if line.endswith(GREETING))  # A site hook may print first.
            while True:
                message = pickle.load(pipe)
                if isinstance(message, News):
                    self._note(message)
                else:
                    (self._places if isinstance(message, Place) else self._replies).put(message)
        self._replies.put(EndedError)

    def _note(self, news: News) -> None:
        self.news_count += 1
        if isinstance(news.subject, Position):
            self.position = news.subject
        elif isinstance(news.subject, str):
            self.task = news.subject
        elif news.subject is not None:
            self._progress = news.subject


def _relay(pipe: io.BufferedReader, echo: Callable[[str], None]) -> None:
    characters = codecs.getincrementaldecoder("utf-8")("replace")
    with pipe:
        while chunk := pipe.read1():
            echo(characters.decode(chunk))


def _in_thread(function: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread
