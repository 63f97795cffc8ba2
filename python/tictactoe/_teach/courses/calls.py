"""What a course's check is made of: calls of one function, each with its right answer."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from ..._bots.wrapping import meets_a_users_code
from ..._core import Position, positions
from ..._text.display import printable, quoted
from ..._text.language import messages
from ..host.protocol import Doing
from ..host.worker import Worker

MakeBoard = Callable[[Position], Any]
# The fullest boards come first. A search is slowest in the opening, so this order finds most
# mistakes within the time limit.
EVERYWHERE = sorted(positions(), key=lambda at: (at.cells.count(" "), -at.index))
UNFINISHED = [position for position in EVERYWHERE if not position.is_over]


class WrongAnswerError(Exception):
    """The function gave `found` in place of the right answer. `template` says so in words."""

    def __init__(self, template: str, found: object) -> None:
        self.template = template
        self.found = quoted(found)


class Calls:
    """Calls one function of `module` with a fresh board, and raises at its first wrong answer."""

    def __init__(self, module: ModuleType, name: str, board: MakeBoard, worker: Worker) -> None:
        self.module = module
        self.board = board
        self._worker = worker
        self._name = name
        self._function = getattr(module, name)
        # These describe the latest call, for `explain`.
        self._right: object = None  # The right answer, or a `Described` one.
        self._arguments: tuple[object, ...] = ()  # Those after the board.
        self._has_a_board = True

    def set_patience(self, factor: float) -> None:
        """From now on, a call is stuck after this many times the usual patience."""
        # The session fills in the position later, if it has to stop the call.
        words = messages().running.format(name=self._name, position="{position}")
        self._worker.announce(Doing(words, factor))

    def go_to(self, position: Position) -> None:
        self._worker.announce(position.index)
        self.position = position
        self._unchanged = self.board(position)

    @meets_a_users_code
    def is_true(
        self, right: bool, arguments: tuple[object, ...] = (), leaves: object = None
    ) -> None:
        """The result must be as true as `right`."""
        found = self.call(right, arguments, leaves)
        if bool(found) is not right:
            self.fail(found)

    @meets_a_users_code
    def equals(self, right: object, *arguments: object) -> None:
        found = self.call(right, arguments)
        if found != right:
            self.fail(found)

    @meets_a_users_code
    def raises(self, *arguments: object) -> None:
        """The function must raise an exception, and leave the board unchanged."""
        self._right, self._arguments = Described(messages().an_exception), arguments
        board = self.board(self.position)
        has_raised, found = False, None
        try:
            found = self._function(board, *arguments)
        except Exception:
            has_raised = True
        if board != self._unchanged:
            self._fail_by_its_board(board, self._unchanged)
        if not has_raised:
            self.fail(found)

    @meets_a_users_code
    def call(self, right: object, arguments: tuple[object, ...] = (), leaves: object = None) -> Any:
        """Return the result, for the caller to judge. The board must end as `leaves`, or unchanged.

        `right` is only for the message.
        """
        self._right = right
        self._arguments = arguments
        board = self.board(self.position)
        found = self._function(board, *arguments)
        if board != (leaves or self._unchanged):
            self._fail_by_its_board(board, leaves or self._unchanged)
        return found

    @meets_a_users_code
    def call_without_a_board(self, right: object) -> Any:
        self._right = right
        self._has_a_board = False
        return self._function()

    @meets_a_users_code
    def is_among(self, found: object, right: list[Any]) -> bool:
        """Compare here and not in a course, since an array or a user's object may raise."""
        return found in right

    def fail(self, found: object) -> None:
        raise WrongAnswerError(messages().returned_not, found)

    def explain(self, error: BaseException) -> str:
        """Return the latest call, what it did and what is right, and the line of any exception."""
        arguments = [self._unchanged, *self._arguments] if self._has_a_board else []
        call = f"{self._name}({', '.join(map(quoted, arguments))})"
        right = printable(repr(self._right))
        if isinstance(error, WrongAnswerError):
            return error.template.format(call=call, found=error.found, right=right)
        found = self._worker.in_words(error)
        return messages().raised_not.format(call=call, found=found, right=right)

    def _fail_by_its_board(self, board: object, right: object) -> None:
        self._right = right
        raise WrongAnswerError(messages().left_not, board)


class Described(NamedTuple):
    """A right answer that is not one value, such as "(0, 0) or (2, 2)"."""

    words: str

    def __repr__(self) -> str:
        return self.words


class Course(NamedTuple):
    """The functions that a course asks for."""

    # Each check is named after its function, and comes with the positions where that is defined.
    checks: dict[Callable[[Calls, Position], None], list[Position]]
    boards: Callable[[ModuleType], MakeBoard]  # A course may let the file choose its cells.

    @property
    def names(self) -> list[str]:
        return [check.__name__ for check in self.checks]
