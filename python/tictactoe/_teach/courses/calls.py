"""What a check is made of: calls of one function in one position, each with its right answer."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from ..._core import Position, positions
from ..._text.display import printable, quoted
from ..host.child import Doing
from ..host.loader import Loader

MakeBoard = Callable[[Position], Any]
# A search is slowest in the opening, so this order finds most mistakes in the time.
EVERYWHERE = sorted(positions(), key=lambda at: (at.cells.count(" "), -at.index))
UNFINISHED = [position for position in EVERYWHERE if not position.is_over]


class _WrongError(Exception):
    """Holds a message's template, and what the function gave in place of the right answer."""


class Calls:
    """Calls one function of `module` with a fresh board, and raises at its first wrong answer."""

    def __init__(self, module: ModuleType, name: str, board: MakeBoard, child: Loader) -> None:
        self.module = module
        self.board = board
        self.messages = child.messages
        self._child = child
        self._name = name
        self._function = getattr(module, name)

    def go_to(self, position: Position, *, is_quick: bool = True) -> None:
        words = self.messages.running.format(name=self._name, position=position.text)
        self._child.announce(Doing(words, position, is_quick))
        self._position = position
        self._unchanged = self.board(position)

    def is_true(self, right: bool, *arguments: object, leaves: object = None) -> None:
        """The result must be as true as `right`. The board must end as `leaves`, or unchanged."""
        found = self.call(str(right), arguments, leaves)
        if bool(found) is not right:
            self.fail(found)

    def equals(self, right: object, *arguments: object) -> None:
        found = self.call(repr(right), arguments)
        if found != right:
            self.fail(found)

    def raises(self, *arguments: object) -> None:
        try:
            found = self.call(self.messages.an_exception, arguments)
        except _WrongError:
            raise
        except Exception:
            self._compare_board(self._unchanged)
        else:
            self.fail(found)

    def call(self, right: str, arguments: tuple[object, ...] = (), leaves: object = None) -> Any:
        """Return the result, for the caller to judge. `right` is only for the message."""
        self._right, self._arguments = right, arguments
        self._given = self.board(self._position)
        found = self._function(self._given, *arguments)
        self._compare_board(leaves or self._unchanged)
        return found

    def call_without_a_board(self, right: str) -> Any:
        self._right, self._arguments, self._given = right, (), None
        return self._function()

    def fail(self, found: object) -> None:
        raise _WrongError(self.messages.returned_not, quoted(found))

    def explain(self, error: BaseException) -> str:
        """Return the latest call, what it did and what is right, and the line of any exception."""
        board = [] if self._given is None else [self._unchanged]
        call = f"{self._name}({', '.join(map(quoted, [*board, *self._arguments]))})"
        if isinstance(error, _WrongError):
            template, found = map(str, error.args)
        else:
            template, found = self.messages.raised_not, self._child.in_words(error)
        return template.format(call=call, found=found, right=printable(self._right))

    def _compare_board(self, right: object) -> None:
        if self._given != right:
            self._right = quoted(right)
            raise _WrongError(self.messages.left_not, quoted(self._given))


class Course(NamedTuple):
    """The functions that a course asks for."""

    # Each check is named after its function, and comes with the positions where that is defined.
    checks: dict[Callable[[Calls, Position], None], list[Position]]
    boards: Callable[[ModuleType], MakeBoard]  # A course may let the file choose its cells.

    @property
    def names(self) -> list[str]:
        return [check.__name__ for check in self.checks]
