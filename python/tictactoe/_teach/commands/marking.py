"""What `grade` and `check` share: many files at once, each in a session of its own."""

import argparse
import contextlib
import os
import queue
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from ..._console import Console
from ..._text.english import English
from ..host.private_folder import private_folder
from ..host.session import Session

Row = TypeVar("Row")

_MOST_MEMORY = 2 * 10**9  # In bytes.
_SECONDS_BETWEEN_UPDATES = 0.5


class Marking(Generic[Row]):
    """One run over a class. Ctrl-C stops the files that are unfinished, and keeps every row."""

    def __init__(self, options: argparse.Namespace, console: Console) -> None:
        # JSON and CSV are never translated.
        self.messages = English if options.json or options.csv else console.messages
        self.stop = threading.Event()
        self._timeout = options.timeout
        self._console = console

    def run(
        self, names: list[str], mark: Callable[[str], Row], summary: Callable[[Row], str]
    ) -> list[Row]:
        """Return `mark(name)` for each name. A terminal shows each `summary` when it is known."""
        finished: queue.SimpleQueue[Future[Row]] = queue.SimpleQueue()
        futures = {}
        with self._console.progress(), ThreadPoolExecutor(_cores()) as pool:
            try:
                for name in names:
                    futures[name] = pool.submit(mark, name)
                    futures[name].add_done_callback(finished.put)
                for count in range(len(names)):
                    row = self._next(finished, count, len(names))
                    if len(names) > 1:
                        self._console.show_result(summary(row))
            except KeyboardInterrupt:
                self.stop.set()
            except BaseException:
                self.stop.set()
                raise
        return [futures[name].result() if name in futures else mark(name) for name in names]

    @contextlib.contextmanager
    def session(self, file: str) -> Iterator[Session]:
        """Give a session whose children see the command's files and those beside `file`."""
        seen = [] if self.stop.is_set() else [os.curdir, os.path.dirname(file)]
        with (
            private_folder(seen) as folder,
            Session(self.messages, timeout=self._timeout) as session,
        ):
            session.folder, session.most_memory, session.stop = folder, _MOST_MEMORY, self.stop
            yield session

    def _next(self, finished: "queue.SimpleQueue[Future[Row]]", done: int, total: int) -> Row:
        while True:
            with contextlib.suppress(queue.Empty):
                return finished.get(timeout=_SECONDS_BETWEEN_UPDATES).result()
            self._console.show_progress(
                self._console.messages.graded.format(done=done, total=total)
            )


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
