"""The child processes that serve one file, one after another, and the limits that they have."""

import math
import os
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..._text.english import Messages
from ..loading.failures import Cause, NoVerdict, Place
from .loader import Loader
from .process import Process

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TICK = 0.1  # In seconds.


@dataclass
class Session:
    """Stands for an object in a child process, which ends when the `with` block does."""

    messages: Messages
    folder: str = os.curdir  # The working folder of a child.
    timeout: float = math.inf  # In seconds, for all of them together.
    most_memory: float = math.inf  # In bytes.
    stop: threading.Event = field(default_factory=threading.Event)  # Acts as Ctrl-C does.
    echo: Callable[[str], None] | None = None  # Gets what a child prints.
    process: Process | None = field(default=None, init=False)

    def __enter__(self) -> "Session":
        self._deadline = time.monotonic() + self.timeout
        return self

    def __exit__(self, *_: object) -> None:
        if self.process:
            self.process.close()

    def start(self, kind: type[Loader], hash_seed: int = 0) -> None:
        """End the child so far, and start one that holds an object of this `kind`."""
        if self.stop.is_set():
            raise NoVerdict("stopped", self.messages.not_started)
        self.__exit__()
        make = partial(kind, self.messages, os.getcwd())
        self.process = Process(make, self.folder, hash_seed, self.echo)

    def call(
        self,
        method: Callable[Concatenate[Any, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Run a method of that object, as in `session.call(Worker.load, target)`.

        Raise `NoVerdict` if the method raises, or if there will be no reply.
        """
        process = self.process
        assert process
        process.has_replied.clear()
        process.send((method, arguments, keywords))
        heard, quiet_ticks = process.news_count, 0
        while not process.has_replied.wait(_TICK):
            quiet_ticks = quiet_ticks + 1 if process.news_count == heard else 0
            heard = process.news_count
            self._check_limits(process, quiet_ticks)
        if isinstance(process.reply, NoVerdict):
            raise process.reply
        return cast(Result, process.reply)

    def _check_limits(self, process: Process, quiet_ticks: int) -> None:
        messages, doing = self.messages, process.doing.words or self.messages.loading
        patience = max(self.timeout / 60, 1)  # In seconds.
        limits = {"seconds": self.timeout, "patience": patience, "gb": self.most_memory / 10**9}

        def stop(cause: Cause, template: str, place: Place) -> NoVerdict:
            reason = template.format(doing=doing, status=process.status, **limits)
            return NoVerdict(cause, place.added_to(reason, messages))

        if process.status is not None:
            raise stop("crashed", messages.crashed, Place())
        if process.peak_memory() > self.most_memory:
            raise stop("crashed", messages.out_of_memory, Place())
        if self.stop.is_set():
            raise stop("stopped", messages.interrupted, process.locate())
        if time.monotonic() > self._deadline:
            raise stop("timeout", messages.timed_out, process.locate())
        if process.doing.is_quick and quiet_ticks * _TICK >= patience:
            raise stop("stuck", messages.stuck, process.locate())
