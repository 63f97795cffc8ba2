"""The child processes that serve one file, one after another, and the limits that they have."""

import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..._bots.loading.failures import Cause, NoVerdict, SourceLine
from ..._text.language import messages
from .process import Process
from .worker import Worker
from .working_copy import WorkingCopy

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TICK = 0.1  # The seconds between two looks at the limits.


@dataclass
class Session:
    """Stands for a worker in a child process, which ends when the `with` block does."""

    copy: WorkingCopy | None = None  # With none, a child runs in the command's own folder.
    timeout: float = math.inf  # In seconds, for all of the children together.
    most_memory: float = math.inf  # In bytes.
    stop: threading.Event = field(default_factory=threading.Event)  # Setting it acts as Ctrl-C.
    echo: Callable[[str], None] | None = None  # It gets what a child prints.
    process: Process | None = field(default=None, init=False)

    def __enter__(self) -> "Session":
        self._deadline = time.monotonic() + self.timeout
        return self

    def __exit__(self, *_: object) -> None:
        self._end_the_child()

    @property
    def patience(self) -> float:
        """The seconds to wait for something that should be quick: 5, with the usual time limit."""
        return max(self.timeout / 60, 1)

    def start(self, kind: type[Worker], hash_seed: int = 0) -> Process:
        """End the child so far, and start one that holds a worker of this `kind`."""
        if self.stop.is_set():
            raise NoVerdict("stopped", messages().not_started)
        self._end_the_child()
        self.process = Process(partial(kind, self.copy), hash_seed, self.echo)
        return self.process

    def call(
        self,
        method: Callable[Concatenate[Any, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Run a method of the worker, as in `session.call(BotWorker.load, target, flags)`.

        Raise `NoVerdict` if the method raises, or if there will be no reply.
        """
        process = self.process
        assert process
        process.has_replied.clear()
        process.send((method, arguments, keywords))
        news_count = process.news_count
        quiet_seconds = 0.0
        while not process.has_replied.wait(_TICK):
            if process.news_count == news_count:
                quiet_seconds += _TICK
            else:
                quiet_seconds = 0
                news_count = process.news_count
            self._check_limits(process, quiet_seconds)
        if isinstance(process.reply, NoVerdict):
            raise process.reply
        return cast(Result, process.reply)

    def _end_the_child(self) -> None:
        if self.process:
            self.process.close()

    def _check_limits(self, process: Process, quiet_seconds: float) -> None:
        """Raise `NoVerdict` if the child has ended, or must be stopped."""

        def no_verdict(
            cause: Cause, template: str, place: SourceLine, **fields: object
        ) -> NoVerdict:
            position = process.position.text if process.position else ""
            doing = process.doing.words.format(position=position) or messages().loading
            reason = template.format(doing=doing, **fields)
            return NoVerdict(cause, place.added_to(reason))

        if process.status is not None:
            raise no_verdict("crashed", messages().crashed, SourceLine(), status=process.status)
        if process.peak_memory() > self.most_memory:
            gigabytes = self.most_memory / 10**9
            raise no_verdict("crashed", messages().out_of_memory, SourceLine(), gb=gigabytes)
        if self.stop.is_set():
            raise no_verdict("stopped", messages().interrupted, process.locate())
        if time.monotonic() > self._deadline:
            raise no_verdict(
                "timeout", messages().timed_out, process.locate(), seconds=self.timeout
            )
        patience = self.patience * process.doing.patience_factor
        if quiet_seconds >= patience:
            raise no_verdict("stuck", messages().stuck, process.locate(), patience=patience)
