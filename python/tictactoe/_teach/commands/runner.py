"""Judges many files at once, each in a session of its own."""

import argparse
import contextlib
import math
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait

from ..._console import Console
from ..._exits import BAD_INPUT, SIGNALLED
from ..._text.english import English
from ..._text.language import messages, speaking
from ..host.no_verdict import NoVerdict, our_error
from ..host.session import Session
from ..host.working_copy import working_copy
from .printer import AnyRow

_MOST_MEMORY = 2 * 10**9  # In bytes.
_SECONDS_BETWEEN_UPDATES = 0.5
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Runner:
    """One run of a command. A signal stops the files that are unfinished, and keeps every row.

    `progress_of_one` is the status for a single file, with a `{count}` of its steps.
    `audit` runs one bot, which a person watches. So it has an `echo`, and no limit on its memory.
    """

    def __init__(
        self,
        options: argparse.Namespace,
        console: Console,
        *,
        progress_of_one: str = "",
        echo: Callable[[str], None] | None = None,
    ) -> None:
        self.status: int | None = None  # The exit status, after a signal or an error of ours.
        self._options = options
        self._console = console
        self._progress_of_one = progress_of_one
        self._echo = echo
        self._stop = threading.Event()
        self._latest_session: Session | None = None

    def run(
        self,
        files: dict[str, str],
        judge: Callable[[Session, str], AnyRow],
        without_a_verdict: Callable[[str, NoVerdict], AnyRow],
    ) -> list[AnyRow]:
        """Return `judge(session, name)` for each name in `files`, which gives the file for it.

        If that raises, the row is `without_a_verdict(name, why)`.
        """
        options = self._options
        is_for_machines = self._echo is None and (options.json or options.csv)  # Never translated.
        language = English if is_for_machines else messages()

        def judge_one(name: str) -> AnyRow:
            with speaking(language):
                try:
                    with self._session(files[name]) as session:
                        self._latest_session = session
                        return judge(session, name)
                except Exception as error:
                    return without_a_verdict(name, self.no_verdict(error))

        with self._catching_signals(), ThreadPoolExecutor(_cores()) as pool:
            futures = [pool.submit(judge_one, name) for name in sorted(files)]
            try:
                self._show_progress_until_done(futures)
            finally:
                self._stop.set()
                self._console.show_status("", end="\r")
        return [future.result() for future in futures]

    def no_verdict(self, error: Exception) -> NoVerdict:
        """Return why a file has no verdict. If that is an error of ours, print its traceback."""
        stop = error if isinstance(error, NoVerdict) else our_error(error)
        if stop.our_traceback:
            self._console.note(stop.our_traceback)
            self.status = self.status or BAD_INPUT
        return stop

    def _show_progress_until_done(self, futures: list[Future[AnyRow]]) -> None:
        console, total = self._console, len(futures)
        waiting = set(futures)
        while waiting:
            done, waiting = wait(waiting, _SECONDS_BETWEEN_UPDATES)
            if total > 1:
                for future in done:
                    console.show_status(future.result().summary(), end="\n")
            if waiting:
                console.show_status(self._progress(total - len(waiting), total))

    def _progress(self, done: int, total: int) -> str:
        if total == 1 and self._progress_of_one:
            process = self._latest_session.process if self._latest_session else None
            return self._progress_of_one.format(count=process.news_count if process else 0)
        return messages().graded.format(done=done, total=total)

    @contextlib.contextmanager
    def _session(self, file: str) -> Iterator[Session]:
        options = self._options
        is_watched = self._echo is not None
        file_to_copy = "" if self._stop.is_set() else file
        with (
            working_copy(file_to_copy) as copy,
            Session(
                copy=copy,
                timeout=options.timeout or math.inf,
                most_memory=math.inf if is_watched else _MOST_MEMORY,
                stop=self._stop,
                echo=self._echo,
                warn=self._console.complain,
            ) as session,
        ):
            yield session

    @contextlib.contextmanager
    def _catching_signals(self) -> Iterator[None]:
        def stop(number: int, frame: object) -> None:
            self.status = SIGNALLED + number
            self._stop.set()

        with contextlib.ExitStack() as restoring:
            for number in _STOP_SIGNALS:
                if signal.getsignal(number) is signal.SIG_IGN:  # As it is under `nohup`.
                    continue
                earlier_handler = signal.signal(number, stop)
                restoring.callback(signal.signal, number, earlier_handler)
            yield


def _cores() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
