"""A call of a user's function, as a value that can make the call and print it."""

import enum
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from ..._text.display import quoted


class Values(NamedTuple):
    """What a function may be given in one position."""

    board: Any
    mark: Any
    other: Any  # The opponent's mark.
    empties: int  # How many squares are free.


class Given(enum.Enum):
    """Stands in a call for the field of `Values` with that name."""

    BOARD = "board"
    MARK = "mark"
    OTHER = "other"
    EMPTIES = "empties"


class Argument(NamedTuple):
    """A `Given` or a constant, and its keyword if it is passed by one."""

    value: Any
    keyword: str | None = None

    def filled_from(self, values: Values) -> Any:
        return getattr(values, self.value.value) if isinstance(self.value, Given) else self.value

    def show(self, values: Values | None) -> str:
        if isinstance(self.value, Given):
            text = self.value.value if values is None else quoted(self.filled_from(values))
        elif self.value in (math.inf, -math.inf):
            text = f"float('{self.value}')"
        else:
            text = repr(self.value)
        return f"{self.keyword}={text}" if self.keyword else text


class Form(NamedTuple):
    """Where the move is in a function's result. In `text`, `{}` stands for the call."""

    text: str = "{}"
    read: Callable[[Any], Any] | None = None  # None if the result is the move.

    def move_in(self, result: Any) -> Any:
        return self.read(result) if self.read else result


class Call(NamedTuple):
    """Says which argument is what. It does not hold the function, so it can leave its process."""

    name: str
    arguments: tuple[Argument, ...]
    form: Form = Form()

    def make(self, function: Callable[..., Any], values: Values) -> Any:
        ordered = [each.filled_from(values) for each in self.arguments if not each.keyword]
        named = {each.keyword: each.filled_from(values) for each in self.arguments if each.keyword}
        return self.form.move_in(function(*ordered, **named))

    def show(self, values: Values | None = None) -> str:
        """Return the call as Python, with these `values` or else with their names."""
        listed = ", ".join(each.show(values) for each in self.arguments)
        return self.form.text.format(f"{self.name}({listed})")

    def passes(self, given: Given) -> bool:
        return any(each.value is given for each in self.arguments)
