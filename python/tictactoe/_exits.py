"""The exit statuses, and the exception that ends a command with one of them."""

import contextlib
from collections.abc import Iterator

FAILED = 1
BAD_INPUT = 2
SIGNALLED = 128  # As in a shell, the signal's number is added to this.
HUNG_UP = SIGNALLED + 1
INTERRUPTED = SIGNALLED + 2
OUTPUT_CLOSED = SIGNALLED + 13


class CommandError(Exception):
    """Ends the command with a message on standard error.

    It is not a `ValueError`, which the first tutorial's loop would take for a typing mistake.
    """

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


@contextlib.contextmanager
def refusing_bad_values() -> Iterator[None]:
    """End the command if reading an argument raises a `ValueError`."""
    try:
        yield
    except ValueError as error:
        raise CommandError(str(error)) from None
