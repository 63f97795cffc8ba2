"""Judges many files at once, each in a session of its own."""

import argparse
import contextlib
import math
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from ..._console import Console
from ..._exits import SIGNALLED
from ..._text.display import printable
from ..._text.english import English
from ..host.session import Session
from ..host.working_copy import MOST_BYTES, MOST_ENTRIES, working_copy
from .printer import AnyRow

_MOST_MEMORY = 2 * 10**9  # In bytes.
_SECONDS_BETWEEN_UPDATES = 0.5
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Runner:
    """One run of a command. A signal stops the files that are unfinished, and keeps every row.

    `audit` runs one bot, which a person watches: it has an `echo`, and no limit on its memory.
    """

    def __init__(
        self,
        options: argparse.Namespace,
        console: Console,
        echo: Callable[[str], None] | None = None,
    ) -> None:
        self.stop_status: int | None = None  # The exit status, once a signal has come.
        self._options = options
        self._console = console
        self._echo = echo
        self._stop = threading.Event()
        self._latest: Session | None = None

    def run(self, files: dict[str, str], judge: Callable[[Session, str], AnyRow]) -> list[AnyRow]:
        """Return `judge(session, name)` for each name in `files`, which gives the file for it."""

        def judge_one(name: str) -> AnyRow:
            with self._session(files[name]) as session:
                self._latest = session
                return judge(session, name)

        console = self._console
        with self._catching_signals(), ThreadPoolExecutor(_cores()) as pool:
            futures = [pool.submit(judge_one, name) for name in sorted(files)]
            waiting = set(futures)
            try:
                while waiting:
                    done, waiting = wait(waiting, _SECONDS_BETWEEN_UPDATES)
                    for future in done if len(files) > 1 else ():
                        console.show_status(future.result().summary(console.messages), end="\n")
                    if waiting:
                        console.show_status(self._progress(len(files) - len(waiting), len(files)))
            finally:
                self._stop.set()
                console.show_status("", end="\r")
        return [future.result() for future in futures]

    def _progress(self, done: int, total: int) -> str:
        process = self._latest and self._latest.process
        if self._echo and process:
            return self._console.messages.progress.format(count=process.news_count)
        return self._console.messages.graded.format(done=done, total=total)

    @contextlib.contextmanager
    def _session(self, file: str) -> Iterator[Session]:
        options, is_watched = self._options, self._echo is not None
        is_for_machines = not is_watched and (options.json or options.csv)  # Never translated.
        messages = self._console.messages
        with working_copy("" if self._stop.is_set() else file) as (folder, is_whole):
            if not is_whole:
                limits = {"entries": MOST_ENTRIES, "megabytes": MOST_BYTES // 10**6}
                warning = messages.partly_copied.format(file=printable(file), **limits)
                self._console.complain(warning)
            with Session(
                English if is_for_machines else messages,
                folder=folder,
                timeout=options.timeout or math.inf,
                most_memory=math.inf if is_watched else _MOST_MEMORY,
                stop=self._stop,
                echo=self._echo,
            ) as session:
                yield session

    @contextlib.contextmanager
    def _catching_signals(self) -> Iterator[None]:
        def stop(number: int, frame: object) -> None:
            self.stop_status = SIGNALLED + number
            self._stop.set()

        with contextlib.ExitStack() as restoring:
            for number in _STOP_SIGNALS:
                if signal.getsignal(number) is not signal.SIG_IGN:  # As it is under `nohup`.
                    restoring.callback(signal.signal, number, signal.signal(number, stop))
            yield


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
