"""The exception that ends the work on one file."""

import traceback
from dataclasses import dataclass
from typing import Literal

from ..._text.display import LONGEST_QUOTE, printable
from ..._text.language import messages

Cause = Literal["not-loaded", "unsure", "timeout", "crashed", "stopped", "stuck"]


@dataclass(eq=False)
class NoVerdict(Exception):
    """Raised in the command or in a child process. `grade` shows the `cause` as the verdict."""

    cause: Cause
    reason: str  # One line.
    our_traceback: str = ""  # If the reason is an error in this package.


def not_loaded(reason: str) -> NoVerdict:
    return NoVerdict("not-loaded", printable(reason))


def our_error(error: BaseException) -> NoVerdict:
    """Return the result for an error in this package, which must never become a mark."""
    summary = printable(f"{type(error).__name__}: {error}", LONGEST_QUOTE)
    reason = messages().our_error.format(error=summary)
    return NoVerdict("unsure", reason, "".join(traceback.format_exception(error)))
