"""The child processes that serve one job, and the time that they have."""

import contextlib
import math
import os
import queue
import threading
import time
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from ..._text.english import Messages
from ..loading.failures import Place
from ..loading.no_verdict import Cause, NoVerdict
from .process import EndedError, Process

Worker = TypeVar("Worker")
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TICK = 0.1  # In seconds.


class Session:
    """Starts child processes, and ends them all when its `with` block ends."""

    def __init__(
        self,
        messages: Messages,
        *,
        timeout: float | None = None,
        echo: Callable[[str], None] | None = None,
    ) -> None:
        self.messages = messages
        self.while_waiting: Callable[[Process], None] = lambda process: None
        self.processes: list[Process] = []
        self.timeout = timeout or math.inf
        self.deadline = time.monotonic() + self.timeout
        self.subject = messages.the_bot  # What the messages call a child.
        self.folder = os.curdir  # The children's working folder.
        self.most_memory: int | None = None  # For each child, in bytes.
        self.stop = threading.Event()  # Acts as Ctrl-C does, which only the main thread gets.
        self._echo = echo

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.ExitStack() as closing:
            for process in self.processes:
                closing.callback(process.close)
                process.dismiss()

    def start(self, make: Callable[[Any], Worker], *, muted: bool = False) -> "Child[Worker]":
        """Start a process, in which `make(announce)` makes the object to call."""
        if self.stop.is_set():
            raise NoVerdict("stopped", self.messages.not_started)
        self.processes.append(Process(make, self.folder, None if muted else self._echo))
        return Child(self.processes[-1], self)


class Child(Generic[Worker]):
    """Stands for an object in a child process: `child.call(Worker.load, target)`."""

    def __init__(self, process: Process, session: Session) -> None:
        self.process = process
        self.longest_silence = math.inf  # In seconds, once the child has announced a task.
        self._session = session

    def call(
        self,
        method: Callable[Concatenate[Worker, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Return the method's result. Raise `NoVerdict` if the child does, or gives no reply."""
        session, process = self._session, self.process
        process.request(method, arguments, keywords)
        try:
            reply = self._wait()
        except KeyboardInterrupt:
            raise self._stop("stopped", session.messages.interrupted, process.locate()) from None
        except EndedError:
            raise self._stop("crashed", session.messages.crashed, Place()) from None
        if isinstance(reply, NoVerdict):
            raise reply
        return cast(Result, reply)

    def _wait(self) -> object:
        session, process = self._session, self.process
        heard, quiet_ticks = process.news_count, 0
        while time.monotonic() < session.deadline:
            session.while_waiting(process)
            if session.stop.is_set():
                raise KeyboardInterrupt
            with contextlib.suppress(queue.Empty):
                reply = process.reply(_TICK)
                self._limit_memory()
                return reply
            self._limit_memory()
            quiet_ticks = quiet_ticks + 1 if process.news_count == heard else 0
            heard = process.news_count
            if process.task and quiet_ticks * _TICK >= self.longest_silence:
                raise EndedError
        raise self._stop("timeout", session.messages.timed_out, process.locate())

    def _limit_memory(self) -> None:
        most = self._session.most_memory
        if most and self.process.peak_memory() > most:
            raise self._stop("crashed", self._session.messages.out_of_memory, Place())

    def _stop(self, cause: Cause, template: str, place: Place) -> NoVerdict:
        session, process = self._session, self.process
        if process.position:
            doing = session.messages.thinking_in.format(position=process.position.text)
        elif process.task:
            doing = session.messages.running.format(name=process.task)
        else:
            doing = session.messages.loading
        reason = template.format(
            who=session.subject,
            doing=doing,
            seconds=session.timeout,
            gigabytes=(session.most_memory or 0) / 10**9,
            status=process.status,
        )
        return NoVerdict(cause, reason, place)
