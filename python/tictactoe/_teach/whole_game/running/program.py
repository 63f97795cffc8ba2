"""Runs a user's file as `python game.py` would, as often as the checks ask for it.

The program has the main thread, as it expects. The checks have another, and the two take turns:
one always waits for the other at the `Keyboard`.
"""

import _thread
import contextvars
import math
import os
import queue
import signal
import time
from collections.abc import Callable
from functools import partial
from types import ModuleType

from ...._bots.loading.abandon import abandon, attempt
from ...._bots.loading.source import is_a_notebook, read_cells
from ...._bots.loading.statements import run_file, run_source
from ...._text.language import messages
from ...host.lone_folder import LoneFolder
from ...host.protocol import Doing
from ...host.worker import Worker
from .chance import Chance
from .crash import Crash
from .shell_commands import skip_shell_commands
from .terminal import Keyboard, Output, Reply, RunEnded, Then

_TICK = 0.05  # The seconds between two looks at a program that has not replied.
_FLOOD = 10**7  # So many bytes in one reply are more than any animation prints.
_FAR_SLOWER = 20  # A hang takes at least this many times as long as the slowest reply so far.
_PATIENCE_FACTOR = 3  # The command kills this process if one run takes so many times its patience.


class Program:
    """A user's console program. `serve` is for the main thread, and the rest for the checks'."""

    def __init__(self, worker: Worker, file: str, patience: float) -> None:
        self.chance = Chance()
        self._worker = worker
        self._path = worker.path_of(file)
        self._patience = patience
        self._output = Output()
        self._launches: queue.SimpleQueue[Keyboard | None] = queue.SimpleQueue()
        self._keyboard = Keyboard(self._output)  # That of the latest run.
        self._slowest_reply = 0.0
        self._hang_limit = math.inf
        self._stuck: Then | None = None  # Why the latest run is being stopped, if it is.
        self._error_of_the_checks: Exception | None = None

    def launch(self) -> Reply:
        """End the run so far, start another, and return what it prints first."""
        self._keyboard.lines.put(None)
        self._keyboard = Keyboard(self._output)
        return self._reply_to(partial(self._launches.put, self._keyboard))

    def send(self, line: str) -> Reply:
        """Type one line at the program, which must be asking for one."""
        self._worker.clock.seconds_skipped += 1  # A person takes a moment, which some games time.
        return self._reply_to(partial(self._keyboard.lines.put, line))

    def expect_no_slower_replies(self) -> None:
        """Call this once it has answered each first move, where a computer thinks longest."""
        self._hang_limit = max(self._patience, _FAR_SLOWER * self._slowest_reply)

    def _reply_to(self, wake_the_program: Callable[[], None]) -> Reply:
        # This counts the processor's time, so that a busy machine makes no program look stuck.
        start = time.process_time()
        wake_the_program()
        while True:
            try:
                reply = self._keyboard.replies.get(timeout=_TICK)
            except queue.Empty:
                self._stop_if_stuck(time.process_time() - start)
            else:
                self._stuck = None
                if reply.then not in ("hangs", "floods"):
                    self._slowest_reply = max(self._slowest_reply, time.process_time() - start)
                return reply

    def _stop_if_stuck(self, seconds: float) -> None:
        if self._output.unread_size() > _FLOOD:
            self._stuck = "floods"
        elif seconds > self._hang_limit:
            self._stuck = "hangs"
        if self._stuck:
            _thread.interrupt_main(signal.SIGTERM)  # Programs often handle SIGINT themselves.

    def serve(self, checks: Callable[[], None]) -> None:
        """Start `checks` on another thread, and run the program for them until they are done."""
        os._exit = lambda status: abandon(SystemExit())
        skip_shell_commands()
        self._worker.clock.show_skipped_time()
        signal.signal(signal.SIGTERM, self._on_interrupt)
        # It is not a `threading.Thread`, which the program could see, count or wait for.
        _thread.start_new_thread(contextvars.copy_context().run, (self._run_checks, checks))
        for keyboard in iter(self._launches.get, None):
            self._worker.announce(Doing(messages().playing, _PATIENCE_FACTOR))
            keyboard.replies.put(self._run_to_the_end(keyboard))
        if self._error_of_the_checks:
            raise self._error_of_the_checks

    def _run_checks(self, checks: Callable[[], None]) -> None:
        try:
            checks()
        except Exception as error:
            self._error_of_the_checks = error
        finally:
            self._keyboard.lines.put(None)
            self._launches.put(None)

    def _on_interrupt(self, *_: object) -> None:
        if self._stuck:  # If it is not, the program replied just in time.
            abandon(RunEnded())

    def _run_to_the_end(self, keyboard: Keyboard) -> Reply:
        """Run the file once, and return its last reply."""
        copy = self._worker.copy
        assert copy, "a game may save files, so it runs only in a copy"
        os.chdir(copy.folder)
        copy.undo_changes()
        self._output.connect()
        keyboard.connect()
        self.chance.seed(0)
        try:
            attempt(partial(self._run_file, keyboard))
        except RunEnded:
            return Reply(self._output.read(), self._stuck or "exits")
        except SystemExit as stop:
            farewell = f"{stop.code}\n" if isinstance(stop.code, str) else ""
            return Reply(self._output.read() + farewell, "exits")
        except BaseException as error:
            return Reply(self._output.read(), "crashes", Crash(error, self._worker.home))
        return Reply(self._output.read(), "exits")

    def _run_file(self, keyboard: Keyboard) -> None:
        with LoneFolder(self._path) as folder:
            module = folder.new_module("__main__")
            module.__spec__ = None  # As for any script. A process pool looks at this.
            if is_a_notebook(folder.file):
                _run_notebook(folder.file, module, keyboard)
            else:
                run_file(folder.file, module)


def _run_notebook(path: str, module: ModuleType, keyboard: Keyboard) -> None:
    """Run each cell. An error is a crash if its cell is playing, or if no game is left."""
    other_errors = []
    for name, cell in read_cells(path).items():
        lines_read_before = keyboard.lines_read
        try:
            run_source(cell, name, module)
        except Exception as error:
            if keyboard.lines_read == lines_read_before:
                other_errors.append(error)
            elif isinstance(error, NameError) and other_errors:
                raise other_errors[0] from None  # That cell may be the one that defines the name.
            else:
                raise
    if other_errors and keyboard.lines_read == 0:
        raise other_errors[0]
