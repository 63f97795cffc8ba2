"""Makes `time.sleep` return at once. Many bots pause for effect, which only a player needs."""

import contextlib
import threading
import time
from collections.abc import Iterator


@contextlib.contextmanager
def skipping_pauses() -> Iterator[None]:
    sleep, thread = time.sleep, threading.get_ident()

    def skip(seconds: float) -> None:
        # A background thread still waits. If it did not, it would take the bot's processor time.
        sleep(min(seconds, 0) if threading.get_ident() == thread else seconds)

    time.sleep = skip  # type: ignore[assignment]
    try:
        yield
    finally:
        time.sleep = sleep
