"""The child processes that serve one job, and the time that they have."""

import contextlib
import math
import queue
import time
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from .._calling.no_verdict import Cause, NoVerdict
from .._loader.failures import Place
from .._text.english import Messages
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
        self.processes.append(Process(make, None if muted else self._echo))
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
            with contextlib.suppress(queue.Empty):
                return process.reply(_TICK)
            quiet_ticks = quiet_ticks + 1 if process.news_count == heard else 0
            heard = process.news_count
            if process.task and quiet_ticks * _TICK >= self.longest_silence:
                raise EndedError
        raise self._stop("timeout", session.messages.timed_out, process.locate())

    def _stop(self, cause: Cause, template: str, place: Place) -> NoVerdict:
        session, position = self._session, self.process.position
        doing = session.messages.loading
        if position:
            doing = session.messages.thinking_in.format(position=position.text)
        reason = template.format(doing=doing, seconds=session.timeout, status=self.process.status)
        return NoVerdict(cause, reason, place)
