"""Replaces `time.sleep`, which many programs call for effect, so that nobody waits for it."""

import threading
import time
from collections.abc import Callable
from numbers import Real

from ..._bots.wrapping import like_a_builtin


class Clock:
    """Makes `time.sleep` return at once on the main thread, for as long as `skips_sleep` is set."""

    def __init__(self) -> None:
        self.skips_sleep = True
        self.seconds_skipped = 0.0
        real_sleep = time.sleep
        main_thread = threading.get_ident()

        # It is no method, or a bot that imports `sleep` would seem to hold this changing object.
        def sleep(seconds: float, /) -> None:
            # A background thread still waits. If it did not, it would slow the main one.
            is_valid = isinstance(seconds, Real) and seconds >= 0
            if self.skips_sleep and threading.get_ident() == main_thread and is_valid:
                self.seconds_skipped += seconds
            else:
                real_sleep(seconds)

        time.sleep = like_a_builtin(sleep, real_sleep)

    def show_skipped_time(self) -> None:
        """Make the clocks of `time` count the skipped seconds, so that a countdown ends."""
        for name in ("time", "monotonic", "perf_counter"):
            setattr(time, name, self._moved_on(getattr(time, name), float, 1))
            setattr(time, f"{name}_ns", self._moved_on(getattr(time, f"{name}_ns"), int, 10**9))

    def _moved_on(
        self, read: Callable[[], float], kind: type[float], ticks_a_second: int
    ) -> object:
        return like_a_builtin(lambda: read() + kind(self.seconds_skipped * ticks_a_second), read)
