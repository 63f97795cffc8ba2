"""A bot made of a function that has a board of its own kind."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..._core import Position
from ..._functions import accepts, decorated_name, name_after, not_a_position
from ..._text.display import quoted
from ..loading.abandon import AskedForInput, attempt
from .call import Argument, Call, Given, Values
from .conventions import Convention, is_move

# A call that was made: its text, how it ended ("returned", "wrote" or "raised"), and the result or
# the board as text. It is a plain tuple, because a pickled report holds some.
Example = tuple[str, str, str]
Ending = tuple[Any, Any] | None  # What a call returned, and its board; None if it raised.


@dataclass(frozen=True)
class Adapter:
    """Calls a function with the board that it expects."""

    make: Callable[[Values], Any]  # Makes the call.
    show: Callable[[Values], str]  # Returns the same call as text.
    convention: Convention

    def call(self, position: Position) -> tuple[Any, Any]:
        """Return what the function returns, and the board as it leaves it."""
        values = self.convention.values(position)
        try:
            return attempt(partial(self.make, values)), values.board
        except (SystemExit, AskedForInput):
            # After it writes its move, a function may end the game or begin the person's turn.
            has_written = self.convention.written(position, values.board) is not None
            if not (has_written or self.convention.was_cleared(position, values.board)):
                raise
            return None, values.board

    def describe(self, position: Position, ending: Ending) -> Example:
        text = self.show(self.convention.values(position))
        if ending is None:
            return text, "raised", ""
        returned, board = ending
        if not is_move(returned) and self.convention.written(position, board) is not None:
            return text, "wrote", quoted(board)
        return text, "returned", quoted(returned)


class BoardBot:
    """An adapter as a bot. The audit uses the adapter to show the calls that went wrong."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter

    def __call__(self, position: Position) -> Any:
        if not hasattr(position, "turn"):
            raise AttributeError(not_a_position(position))
        return self._adapter.convention.move(position, *self._adapter.call(position))


class FunctionBot(BoardBot):
    """What `bots.from_board` returns. Unpickling calls that function, the `maker`, again."""

    def __init__(
        self, function: Callable[..., Any], convention: Convention, maker: Callable[..., Any]
    ) -> None:
        given = [Given.BOARD, Given.MARK] if accepts(function, 2) else [Given.BOARD]
        call = Call(getattr(function, "__name__", "function"), tuple(map(Argument, given)))
        super().__init__(Adapter(partial(call.make, function), call.show, convention))
        name_after(self, function)
        self._recipe = partial(maker, **convention._asdict()), (function,)

    def __repr__(self) -> str:
        return f"from_board({getattr(self, '__name__', None) or self._recipe[1][0]})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        return decorated_name(self) or self._recipe


def adapter_of(bot: object) -> Adapter | None:
    return bot._adapter if isinstance(bot, BoardBot) else None
