"""Runs a user's console program, as often as the checks ask for it.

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
from typing import TypeVar

from ...._bots.loading.abandon import abandon, attempt
from ...._bots.loading.source import is_a_notebook
from ...._text.checklist import words
from ...._text.language import messages
from ...host.blame import is_ours
from ...host.no_verdict import NoVerdict, our_error
from ...host.protocol import Doing
from ...host.worker import Worker
from .chance import Chance
from .notebook_script import NotebookScript
from .script import Script
from .stand_ins import keep_the_process_alive, skip_shell_commands
from .terminal import Keyboard, Output, Reply, RunEnded, Then
from .threads import Threads

Result = TypeVar("Result")

_TICK = 0.05  # The seconds between two looks at a program that has not replied.
_FLOOD = 10**7  # So many bytes in one reply are more than any animation prints.
# A hang takes at least so many times as long as the slowest reply, and as the slowest start.
# The start counts because a game that begins again by itself repeats it within a reply.
_TIMES_A_REPLY, _TIMES_A_START = 20, 3
_TIMES_A_HANG = 3  # The command stops this process if one run takes so many times as long.


class Program:
    """A user's console program. `serve` is for the main thread, and the rest for the checks'."""

    def __init__(self, worker: Worker, output: Output, file: str, patience: float) -> None:
        assert worker.guard, "a game may save files, so it runs only in a copy"
        self.guard = worker.guard
        self.chance = Chance()
        self.hang_limit = math.inf  # In seconds of the processor's time.
        self.launch_count = 0
        path = worker.prepare(file)
        if is_a_notebook(path):
            self.script: Script = NotebookScript(path, worker.home, self._questions_asked)
        else:
            self.script = Script(path, worker.home)
        self._worker = worker
        self._patience = patience
        self._output = output
        self._launches: queue.SimpleQueue[Keyboard | None] = queue.SimpleQueue()
        self._keyboard = self._connected_keyboard = Keyboard(output)
        self._slowest_start = self._slowest_reply = 0.0
        self._stuck: Then | None = None  # Why the latest run is being stopped, if it is.
        skip_shell_commands()
        keep_the_process_alive()
        worker.clock.show_skipped_time()
        signal.signal(signal.SIGTERM, self._on_interrupt)
        if hasattr(os, "register_at_fork"):  # A pool of processes ends its own with that signal.
            os.register_at_fork(
                after_in_child=partial(signal.signal, signal.SIGTERM, signal.SIG_DFL)
            )

    def launch(self) -> Reply:
        """End the run so far, start another, and return what it prints first."""
        self.launch_count += 1
        self._keyboard.lines.put(None)
        self._keyboard = Keyboard(self._output)
        reply, seconds = self._reply_to(partial(self._launches.put, self._keyboard))
        self._slowest_start = max(self._slowest_start, seconds)
        return reply

    def send(self, line: str) -> Reply:
        """Type one line at the program, which must be asking for one."""
        self._worker.clock.seconds_skipped += 1  # A person takes a moment, which some games time.
        reply, seconds = self._reply_to(partial(self._keyboard.lines.put, line))
        self._slowest_reply = max(self._slowest_reply, seconds)
        return reply

    def expect_no_slower_replies(self) -> None:
        """Call this once it has answered each first move, where a computer thinks longest."""
        far_slower = _TIMES_A_REPLY * self._slowest_reply, _TIMES_A_START * self._slowest_start
        self.hang_limit = max(self._patience, *far_slower)

    def _reply_to(self, wake_the_program: Callable[[], None]) -> tuple[Reply, float]:
        """Return its reply, and the seconds that it worked on that if it was not stuck."""
        # This counts the processor's time, so that a busy machine makes no program look stuck.
        start = time.process_time()
        wake_the_program()
        while True:
            try:
                reply = self._keyboard.replies.get(timeout=_TICK)
            except queue.Empty:
                self._stop_if_stuck(time.process_time() - start)
            else:
                seconds = 0 if self._stuck else time.process_time() - start
                self._stuck = None
                return reply._replace(cell=self.script.cell()), seconds

    def _stop_if_stuck(self, seconds: float) -> None:
        if self._output.unread_size() > _FLOOD:
            self._stuck = "floods"
        elif seconds > self.hang_limit:
            self._stuck = "hangs"
        if self._stuck:
            _thread.interrupt_main(signal.SIGTERM)  # Programs often handle SIGINT themselves.

    def serve(self, checks: Callable[[], Result]) -> Result:
        """Call `checks` on another thread, and run the program for it until it returns."""
        results: list[Result] = []
        errors: list[Exception] = []

        def run_the_checks() -> None:
            try:
                results.append(checks())
            except Exception as error:
                errors.append(error)
            finally:
                self.launch_count += 1  # No run can be typed at any more.
                self._keyboard.lines.put(None)
                self._launches.put(None)

        # It is not a `threading.Thread`, which the program could see, count or wait for.
        _thread.start_new_thread(contextvars.copy_context().run, (run_the_checks,))
        for keyboard in iter(self._launches.get, None):
            hang = self._patience if self.hang_limit == math.inf else self.hang_limit
            self._worker.announce(Doing(messages().playing, _TIMES_A_HANG * hang / self._patience))
            keyboard.replies.put(self._run_to_the_end(keyboard))
        if errors:
            raise our_error(errors[0])
        return results[0]

    def _questions_asked(self) -> int:
        return self._connected_keyboard.questions_asked

    def _on_interrupt(self, *_: object) -> None:
        if self._stuck:  # If it is not, the program replied just in time.
            abandon(RunEnded())

    def _run_to_the_end(self, keyboard: Keyboard) -> Reply:
        """Run the file once, and return its last reply."""
        self.guard.undo_changes()
        self._output.connect()
        keyboard.connect()
        self._connected_keyboard = keyboard
        self.chance.seed(0)
        threads = Threads()
        try:
            reply = attempt(partial(self._run_the_script, threads))
        except RunEnded:
            return Reply(self._output.read(), self._stuck or "exits")
        except SystemExit as stop:
            farewell = f"{stop.code}\n" if isinstance(stop.code, str) else ""
            reply = Reply(self._output.read() + farewell, "exits")
        except BaseException as error:
            if is_ours(error) and error not in threads.errors:
                raise our_error(error) from None
            return Reply(self._output.read(), "crashes", self.script.crash(error))
        if threads.are_still_at_work(keyboard):
            raise NoVerdict("unsure", words().goes_on_in_a_thread)
        return reply

    def _run_the_script(self, threads: Threads) -> Reply:
        with self.script.as_the_main_module() as module:
            self.script.run(module)
            threads.raise_any_error()
            text = self._output.read()
            self.script.run_what_follows(module)
        return Reply(text, "exits", afterwards=self._output.read())
