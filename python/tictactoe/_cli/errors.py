"""The exit statuses, and the exception that ends a command with one of them."""

FAILED = 1
BAD_INPUT = 2
SIGNALLED = 128  # As in a shell, plus the signal's number.
HUNG_UP = SIGNALLED + 1
INTERRUPTED = SIGNALLED + 2
OUTPUT_CLOSED = SIGNALLED + 13


class CommandError(Exception):
    """Ends the command with a message on standard error.

    It is no `ValueError`, which the first tutorial's loop would take for a typing slip.
    """

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status
