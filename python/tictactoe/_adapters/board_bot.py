"""A bot made of a function that has a board of its own kind."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from .._core import Position
from .._loader.failures import quoted
from .conventions import Convention, is_move
from .functions import accepts, decorated_name, name_after, not_a_position


class Arguments(NamedTuple):
    """What such a function may be given."""

    board: Any
    mark: Any
    other: Any
    empties: int

    @classmethod
    def of(cls, position: Position, convention: Convention) -> "Arguments":
        marks = convention.marks(position)
        return cls(convention.board(position), *marks, len(position.legal_moves))


# A call in the function's own terms: its text, how it ended ("returned", "wrote" or "raised"), and
# the result or the board. A plain tuple, because a pickled report holds some.
Call = tuple[str, str, str]
Ending = tuple[Any, Any] | None  # What a call returned, and its board; None if it raised.


class Adapter:
    """Calls `function(arguments)`. `template` is that call as text, such as "f({board})"."""

    def __init__(
        self, function: Callable[[Arguments], Any], convention: Convention, template: str
    ) -> None:
        self.function = function
        self.convention = convention
        self.template = template

    def call(self, position: Position) -> tuple[Any, Any]:
        """Return what the function returns, and the board as it leaves it."""
        arguments = Arguments.of(position, self.convention)
        try:
            return self.function(arguments), arguments.board
        except SystemExit:  # Many a game ends in this way, just after the winning move.
            if self.convention.written(position, arguments.board) is None:
                raise
            return None, arguments.board

    def describe(self, position: Position, ending: Ending) -> Call:
        """Return a call in words."""
        arguments = Arguments.of(position, self.convention)._asdict()
        text = self.template.format_map({name: quoted(v) for name, v in arguments.items()})
        if ending is None:
            return text, "raised", ""
        returned, board = ending
        if not is_move(returned) and self.convention.written(position, board) is not None:
            return text, "wrote", quoted(board)
        return text, "returned", quoted(returned)


class BoardBot:
    """An adapter as a bot. The audit knows it, and asks the adapter for its calls in words."""

    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter

    def __call__(self, position: Position) -> Any:
        if not hasattr(position, "turn"):
            raise AttributeError(not_a_position(position))
        return self._adapter.convention.move(position, *self._adapter.call(position))


class FunctionBot(BoardBot):
    """What `bots.from_board` returns. A pickle of it calls that `maker` again."""

    def __init__(
        self, function: Callable[..., Any], convention: Convention, maker: Callable[..., Any]
    ) -> None:
        count = 2 if accepts(function, 2) else 1
        listed = "({board}, {mark})" if count == 2 else "({board})"
        template = literal(getattr(function, "__name__", "function")) + listed
        super().__init__(Adapter(lambda got: function(*got[:count]), convention, template))
        name_after(self, function)
        self._recipe = partial(maker, **convention._asdict()), (function,)

    def __repr__(self) -> str:
        return f"from_board({getattr(self, '__name__', None) or self._recipe[1][0]})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        return decorated_name(self) or self._recipe


def adapter_of(bot: object) -> Adapter | None:
    return bot._adapter if isinstance(bot, BoardBot) else None


def literal(text: str) -> str:
    """Return `text` for use in a template."""
    return text.replace("{", "{{").replace("}", "}}")
