"""The one result for a bot that could not be judged."""

from dataclasses import dataclass, field
from typing import Literal

from ..._text.display import LONGEST_QUOTE, printable
from ..._text.english import Messages
from .failures import Failure, Place

Cause = Literal["not-loaded", "unsure", "timeout", "crashed", "stopped"]


@dataclass(eq=False)
class NoVerdict(Exception):
    """Raised in the command or in a child process. `grade` shows the `cause` as the verdict."""

    cause: Cause
    reason: str  # One line.
    place: Place = field(default_factory=Place)
    in_full: str = ""  # What a command about one bot says, if that is more than the reason.

    @classmethod
    def from_loading(cls, error: BaseException) -> "NoVerdict":
        if isinstance(error, cls):
            return error
        message, place = Failure.of(error)
        return cls("not-loaded", printable(message, LONGEST_QUOTE), place)

    def detail(self, messages: Messages) -> str:
        return self.place.added_to(self.reason, messages)


def not_loaded(reason: str) -> NoVerdict:
    return NoVerdict("not-loaded", printable(reason))
