"""What `audit` and `play` share while a user's bot runs."""

import contextlib
import time
from collections.abc import Callable, Iterator

from .._host.process import BotProcess
from .._host.remote import BotFaultError
from .._host.session import StoppedError
from .._host.target import LoadError
from .console import Console
from .errors import FAILED, INTERRUPTED, CommandError

_SLOW_LOAD = 5  # In seconds.


@contextlib.contextmanager
def reporting_bot_errors(template: str = "{why}") -> Iterator[None]:
    """Turn whatever ends a bot into one line and an exit status."""
    try:
        yield
    except LoadError as error:
        raise CommandError(str(error)) from None
    except BotFaultError as error:
        raise CommandError(str(error), FAILED) from None
    except StoppedError as error:
        status = INTERRUPTED if error.cause == "interrupted" else FAILED
        raise CommandError(template.format(why=error), status) from None


def slow_load_remark(source: str, console: Console) -> Callable[[BotProcess], None]:
    """Return a `while_waiting`. A game that reads no input looks just like a slow import."""
    due: float | None = time.monotonic() + _SLOW_LOAD

    def remark(process: BotProcess) -> None:
        nonlocal due
        if process.position:
            due = None
        elif due and time.monotonic() > due:
            due = None
            console.complain(console.messages.still_loading.format(source=source))

    return remark
