"""A bot made of a function that has a board of its own kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..._core import Position
from ..._text.display import quoted
from ..._text.language import messages
from ..loading.abandon import AskedForInput, attempt
from ..players import Bot
from ..wrapping import accepts, decorated_name, name_after, not_a_position, publish_in_bots
from .call import Call, FunctionCall
from .conventions import Convention, is_move

# A call that was made: its text, how it ended ("returned", "wrote" or "raised"), and the result or
# the board as text. It is a plain tuple, because a pickled report holds some.
Example = tuple[str, str, str]
CallResult = tuple[Any, Any] | None  # What a call returned, and its board; None if it raised.


@dataclass(frozen=True)
class Adapter:
    """A bot that calls a function with the board that it expects, and can show that call."""

    call: Call
    convention: Convention

    def __post_init__(self) -> None:
        self.convention.board(Position())  # If NumPy is missing, fail now and not at every move.

    def __call__(self, position: Position) -> Any:
        returned, board = self.run(position)
        return self.convention.move(position, returned, board)

    def run(self, position: Position) -> tuple[Any, Any]:
        """Return what the function returns, and the board as it leaves it."""
        values = self.convention.values(position)
        try:
            return attempt(partial(self.call.make, values)), values.board
        except (SystemExit, AskedForInput):
            # After it writes its move, a function may end the game or begin the person's turn.
            has_written = self.convention.written(position, values.board) is not None
            if not (has_written or self.convention.was_cleared(position, values.board)):
                raise
            return None, values.board

    def show(self, position: Position) -> str:
        return self.call.show(self.convention.values(position))

    def describe(self, position: Position, result: CallResult) -> Example:
        text = self.show(position)
        if result is None:
            return text, "raised", ""
        returned, board = result
        if not is_move(returned) and self.convention.written(position, board) is not None:
            return text, "wrote", quoted(board)
        return text, "returned", quoted(returned)


class _FunctionBot:
    """What `bots.from_board` returns. Unpickling calls that function again."""

    def __init__(self, function: Callable[..., Any], convention: Convention) -> None:
        arguments = ["board", "mark"] if accepts(function, 2) else ["board"]
        call = FunctionCall(function, getattr(function, "__name__", "function"), arguments, {})
        self._adapter = Adapter(call, convention)
        self._function = function
        name_after(self, function)

    def __call__(self, position: Position) -> Any:
        if not hasattr(position, "turn"):
            raise AttributeError(not_a_position(position))
        return self._adapter(position)

    def __repr__(self) -> str:
        return f"from_board({getattr(self, '__name__', None) or self._function})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        make_again = partial(from_board, **self._adapter.convention._asdict())
        return decorated_name(self) or (make_again, (self._function,))


def from_board(
    function: Callable[[Any, Any], Any] | Callable[[Any], Any],
    *,
    layout: str = "rows",
    cells: Sequence[Any] = (" ", "X", "O"),
    plays: str | None = None,
) -> Bot:
    """Return a bot for `function(board, mark)` or `function(board)`, which has its own board.

    The function gets a fresh board, and returns its move or writes it there. Works as a decorator.

    Args:
        layout: "rows", "array", "list9", "list10", "dict9" or "a1".
        cells: An empty square, the first player's mark and the second's. If each empty square
            holds its own number, the first item is a `range` or a list of nine.
        plays: "O" if the function always takes itself for the second player; "X" for the first.

    >>> bot = from_board(lambda board, mark: board.index(0), layout="list9", cells=(0, 1, -1))
    >>> bot(Position("XO./.../..."))
    2
    """
    if not (accepts(function, 2) or accepts(function, 1)):
        raise TypeError(messages().not_a_function_of_a_board)
    return _FunctionBot(function, Convention.checked(layout, cells, plays))


publish_in_bots(from_board)


def adapter_of(bot: object) -> Adapter | None:
    if isinstance(bot, _FunctionBot):
        return bot._adapter
    return bot if isinstance(bot, Adapter) else None
