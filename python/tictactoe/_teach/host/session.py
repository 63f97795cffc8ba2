"""The child processes that serve one file, one after another, and the limits that they have."""

import contextlib
import copy
import math
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..._bots.loading.failures import SourceLine
from ..._text.language import messages
from .no_verdict import Cause, NoVerdict
from .process import Process
from .worker import Worker
from .working_copy import WorkingCopy

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# In seconds.
_TICK = 0.1  # Between two looks at the limits.
_LONGEST_TICK = 1.0  # After a longer one, the command or the machine must have been asleep.
_LONG_LOAD = 15


@dataclass
class Session:
    """Stands for a worker in a child process, which ends when the `with` block does."""

    copy: WorkingCopy | None = None  # With none, a child runs in the command's own folder.
    timeout: float = math.inf  # In seconds, for all of the children together.
    most_memory: float = math.inf  # In bytes.
    stop: threading.Event = field(default_factory=threading.Event)  # Setting it acts as Ctrl-C.
    echo: Callable[[str], None] | None = None  # It gets what a child prints.
    warn: Callable[[str], None] | None = None  # It gets one note, if the file is slow to load.
    process: Process | None = field(default=None, init=False)
    # Why the guard refused a path. The program may have caught that, and then behaved unusually.
    refusals: list[str] = field(default_factory=list, init=False)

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
        self.process = Process(partial(kind, self.copy), hash_seed, self.echo, self.refusals)
        return self.process

    @contextlib.contextmanager
    def beside(self) -> Iterator["Session"]:
        """Give a session with the same files and limits, whose child leaves this one's waiting."""
        other = copy.copy(self)
        other.process = None
        try:
            yield other
        finally:
            other._end_the_child()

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
        try:
            self._wait_for_the_reply(process)
            if isinstance(process.reply, NoVerdict):
                raise process.reply
        except NoVerdict as stop:
            if self.refusals and stop.cause != "stopped" and not stop.our_traceback:
                raise NoVerdict("unsure", self.refusals[0]) from None
            raise
        return cast(Result, process.reply)

    def _wait_for_the_reply(self, process: Process) -> None:
        news_count, waited, now = process.news_count, process.seconds_waited, time.monotonic()
        quiet_seconds = 0.0
        while not process.has_replied.wait(_TICK):
            last_look, now = now, time.monotonic()
            quiet_seconds += min(now - last_look, _LONGEST_TICK)
            if process.news_count != news_count:
                news_count, waited, quiet_seconds = process.news_count, process.seconds_waited, 0
            # A child that waits for the processor is not stuck, so a busy machine changes nothing.
            self._check_limits(process, quiet_seconds - (process.seconds_waited - waited))
            if self.warn and quiet_seconds >= _LONG_LOAD and _is_loading(process):
                note = process.locate().added_to(messages().slow_load.format(seconds=_LONG_LOAD))
                self.warn(messages().with_advice_on_main.format(text=note))
                self.warn = None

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
            reason = place.added_to(template.format(doing=doing, **fields))
            if cause == "timeout" and _is_loading(process):
                reason = messages().with_advice_on_main.format(text=reason)
            return NoVerdict(cause, reason)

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


def _is_loading(process: Process) -> bool:
    return process.doing.words == messages().loading
