"""The one result for a file that could not be judged."""

from dataclasses import dataclass
from typing import Literal

from ..._text.display import printable
from ..._text.english import Messages
from .failures import Failure

Cause = Literal["not-loaded", "unsure", "timeout", "crashed", "stopped", "stuck"]


class UnclearMoveError(TypeError):
    """A function's move cannot be told from what it returned and what it did to its board."""


@dataclass(eq=False)
class NoVerdict(Exception):
    """Raised in the command or in a child process. `grade` shows the `cause` as the verdict."""

    cause: Cause
    reason: str  # One line.
    # It takes the place of `{failure}` in the reason. Only the command can put it into words,
    # since a file is named from the command's folder.
    failure: Failure | None = None

    @classmethod
    def of(cls, error: BaseException) -> "NoVerdict":
        """Return the result for whatever a child raises, outside the moves that it judges."""
        if isinstance(error, cls):
            return error
        if isinstance(error, UnclearMoveError):
            return cls("unsure", str(error))
        return cls("not-loaded", "{failure}", Failure.of(error))

    def detail(self, messages: Messages) -> str:
        if self.failure is None:
            return self.reason
        return self.reason.format(failure=self.failure.in_words(messages))


def not_loaded(reason: str) -> NoVerdict:
    return NoVerdict("not-loaded", printable(reason))
