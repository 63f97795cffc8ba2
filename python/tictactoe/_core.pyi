from collections.abc import Iterable, Iterator, Sequence
from typing import (
    Any,
    ClassVar,
    Literal,
    Protocol,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    final,
    overload,
)

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self

from ._types import AnyBoard

__all__ = [
    "DEBUG_BUILD",
    "SQUARES",
    "Batch",
    "Board",
    "IllegalMoveError",
    "IllegalPositionError",
    "MoveAnalysis",
    "Player",
    "Position",
    "Row",
    "Step",
    "__version__",
    "a1_analyze",
    "a1_check_winner",
    "a1_choose_move",
    "a1_winning_line",
    "analyze",
    "audit_answers",
    "audit_table",
    "check_table",
    "check_winner",
    "choose_move",
    "do_nothing",
    "draw_move",
    "is_full",
    "level_move",
    "level_moves",
    "make_move",
    "positions",
    "quiet_id",
    "read_move",
    "read_weights",
    "symbol_rows",
    "table_arrays",
    "winning_line",
]

__version__: str
DEBUG_BUILD: bool
SQUARES: tuple[str, ...]

class _Array(Protocol):  # Not `NDArray`, which without NumPy would stand for anything.
    def __array__(self) -> Any: ...

class _Generator(Protocol):
    def random(self) -> float: ...

_SquareKey: TypeAlias = str | tuple[SupportsIndex, SupportsIndex]

def make_move(board: AnyBoard, row: SupportsIndex, col: SupportsIndex, symbol: object) -> bool:
    """Put `symbol` at `board[row][col]` and return True, or return False if the square is taken.

    It changes the caller's own board, and checks neither the turn nor the end of the game.

    >>> board = [[" "] * 3 for _ in range(3)]
    >>> make_move(board, 1, 1, "X"), make_move(board, 1, 1, "O")
    (True, False)
    """

def check_winner(board: AnyBoard, symbol: object) -> bool:
    """Return whether `symbol` fills a row, a column or a diagonal.

    >>> check_winner(["XO ", "XO ", "X  "], "X")
    True
    """

def a1_check_winner(board: AnyBoard, player: object) -> bool:
    """Return whether the symbol `player` fills a row, a column or a diagonal.

    >>> check_winner(dict.fromkeys(SQUARES, " "), player="X")
    False
    """

def is_full(board: AnyBoard) -> bool:
    """Return whether no square is empty. Only " " is empty.

    >>> is_full(["XOX", "XOO", "OX "])
    False
    """

def choose_move(
    board: AnyBoard, symbol: object, level: str = "perfect", *, rng: _Generator | None = None
) -> tuple[int, int]:
    """Return the computer's move for `symbol` as `(row, col)`. The board is not changed.

    The board may hold any two symbols, and either may have begun. `level` is "easy", "medium" or
    "perfect". Equal moves are chosen with `rng`, such as `random.Random(0)`, or else with `random`.
    It raises ValueError if the game is over, or if it cannot be `symbol`'s turn.

    >>> choose_move(["XX ", " O ", "   "], "O")
    (0, 2)
    """

def a1_choose_move(
    board: AnyBoard, player: object, level: str = "perfect", *, rng: _Generator | None = None
) -> str:
    """Return the computer's move for the symbol `player` as a name from "A1" to "C3".

    The arguments and the errors are those of `tictactoe.choose_move`. The board is not changed.

    >>> choose_move(dict(zip(SQUARES, "XX  O    ")), player="O")
    'A3'
    """

def winning_line(board: AnyBoard, symbol: object) -> tuple[tuple[int, int], ...] | None:
    """Return the line that `symbol` fills, as three `(row, col)` in ascending order, or None.

    It takes what `check_winner` takes. Of two lines, it returns the smaller tuple.

    >>> winning_line(["XO ", "XO ", "X  "], "X")
    ((0, 0), (1, 0), (2, 0))
    """

def a1_winning_line(board: AnyBoard, player: object) -> tuple[str, ...] | None:
    """Return the line that the symbol `player` fills, as three names in ascending order, or None.

    It takes what `check_winner` takes. Of two lines, it returns the smaller tuple.

    >>> winning_line(dict(zip(SQUARES, "XO XO X  ")), player="X")
    ('A1', 'B1', 'C1')
    """

def analyze(board: AnyBoard, symbol: object) -> dict[tuple[int, int], MoveAnalysis]:
    """Return `{(row, col): MoveAnalysis}` for each move of `symbol`, the best first.

    The board may hold any two symbols, and either may have begun. The result is empty if the game
    is over. It raises ValueError if it cannot be `symbol`'s turn.

    >>> moves = analyze(["XX ", " O ", "   "], "O")
    >>> list(moves)[0], moves[0, 2].reason, moves[2, 2].value
    ((0, 2), 'block', -1)
    """

def a1_analyze(board: AnyBoard, player: object) -> dict[str, MoveAnalysis]:
    """Return `{name: MoveAnalysis}` for each move of the symbol `player`, the best first.

    The arguments and the errors are those of `tictactoe.analyze`.

    >>> list(analyze(dict(zip(SQUARES, "XX  O    ")), player="O"))[0]
    'A3'
    """

def symbol_rows(board: AnyBoard) -> list[list[Any]]:
    """Return the symbols of any board as three lists, for display."""

class Player:
    """A player, who holds a `symbol`. Wherever a symbol is expected, a player means its own.

    >>> check_winner(Board("XXX/OO./..."), Player("X"))
    True
    """

    symbol: Any
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    def __init__(self, symbol: object) -> None: ...

# Not `Sequence[Row]`: `board[:]` gives plain lists, and `in` takes a square's name too.
class Board(Sequence[Any]):
    """A mutable 3 x 3 grid of "X", "O" and " ".

    `source` is another board, nine cells, or text: "XO./.X./..O", or a board as it is drawn or
    printed. A cell is read and written as `board[1][1]`, `board[1, 1]` or `board["B2"]`.

    >>> board = Board("X../.../...")
    >>> board[1][1] = "O"
    >>> board
    Board('X../.O./...')
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, *args: Any, **kwargs: Any) -> Self: ...
    def __init__(self, source: AnyBoard | str = ".../.../...") -> None: ...
    def make_move(self, row: SupportsIndex, col: SupportsIndex, symbol: str | Player) -> bool:
        """Put `symbol` at `row` and `col` and return True, or False if the square is taken."""
    def check_winner(self, symbol: object) -> bool:
        """Return whether `symbol` fills a row, a column or a diagonal."""
    def is_full(self) -> bool:
        """Return whether no square is empty."""
    def tolist(self) -> list[list[str]]:
        """Return the cells as a new list of three lists."""
    def copy(self) -> Self:
        """Return an independent board with the same cells."""
    def __deepcopy__(self, memo: dict[int, Any]) -> Self: ...
    def count(self, value: object, /) -> int:
        """Return how many rows equal `value`."""
    def index(self, *args: Any) -> int:
        """Return the number of the first row that equals a value, as `list.index` does."""
    def _repr_svg_(self) -> str: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Row]: ...
    def __reversed__(self) -> Iterator[Row]: ...
    def __add__(self, other: list[Any] | Board, /) -> list[Any]: ...
    def __radd__(self, other: list[Any], /) -> list[Any]: ...
    def __contains__(self, item: object, /) -> bool: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> Row: ...
    @overload
    def __getitem__(self, key: _SquareKey, /) -> str: ...
    @overload
    def __getitem__(self, key: slice, /) -> list[Any]: ...
    @overload
    def __setitem__(self, key: SupportsIndex, value: Iterable[str | Player], /) -> None: ...
    @overload
    def __setitem__(self, key: _SquareKey, value: str | Player, /) -> None: ...
    @overload
    def __setitem__(self, key: slice, value: Iterable[Iterable[str | Player]], /) -> None: ...

@final
class Row(Sequence[str]):
    """A row of a Board. It reads like a list, and writing to it changes the board.

    Once `board[r] = cells` has replaced it, it keeps its cells and is no longer part of the board.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def copy(self) -> list[str]:
        """Return the cells as a new list."""
    def count(self, value: object, /) -> int:
        """Return how many cells equal `value`."""
    def index(self, *args: Any) -> int:
        """Return the first column that holds a value, as `list.index` does."""
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[str]: ...
    def __reversed__(self) -> Iterator[str]: ...
    def __add__(self, other: list[str] | Row, /) -> list[str]: ...
    def __radd__(self, other: list[str], /) -> list[str]: ...
    def __contains__(self, value: object, /) -> bool: ...
    @overload
    def __getitem__(self, key: SupportsIndex, /) -> str: ...
    @overload
    def __getitem__(self, key: slice, /) -> list[str]: ...
    @overload
    def __setitem__(self, key: SupportsIndex, value: str | Player, /) -> None: ...
    @overload
    def __setitem__(self, key: slice, value: Iterable[str | Player], /) -> None: ...

class IllegalMoveError(ValueError):
    """A move is off the board, on a taken square, or after the end of the game."""

class IllegalPositionError(ValueError):
    """No game reaches a grid."""

@final
class Position:
    """A state of a game that X began: immutable, hashable and equal by value.

    With equal counts it is X's turn. If O may have begun, use `analyze` and `winning_line`.

    `source` is any board, or text such as "X../.O./...". A grid that no such game reaches raises
    IllegalPositionError.

    >>> position = Position().play("B2")
    >>> position.turn, position.best_moves
    ('O', (0, 2, 6, 8))
    """

    def __new__(cls, source: AnyBoard | str = ".../.../...") -> Self: ...
    def play(self, move: SupportsIndex | _SquareKey | list[int] | _Array) -> Position:
        """Return the position after `move`: a square's number, its name, or `(row, col)`."""
    def analyze(self) -> tuple[MoveAnalysis, ...]:
        """Return a MoveAnalysis for each legal move, the best first and ties by square."""
    def canonical(self) -> tuple[Position, tuple[int, ...]]:
        """Return `(position, squares)`: the rotation or reflection with the lowest index, and where
        each square lands in it.
        """
    def tolist(self) -> list[list[str]]:
        """Return the cells as a new list of three lists."""
    def _repr_svg_(self) -> str: ...
    @property
    def turn(self) -> Literal["X", "O"]:
        """ "X" or "O": who moves next, or would if the game were not over."""
    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The squares that can be played, in ascending order; none once the game is over."""
    @property
    def is_over(self) -> bool:
        """Whether the game is won or drawn."""
    @property
    def winner(self) -> Literal["X", "O"] | None:
        """ "X", "O" or None."""
    @property
    def winning_line(self) -> tuple[int, int, int] | None:
        """The winner's three squares in ascending order, or None."""
    @property
    def cells(self) -> str:
        """Nine characters, with a space for an empty square."""
    @property
    def text(self) -> str:
        """Board text, such as "X../.O./..."."""
    @property
    def index(self) -> int:
        """The place of this position in `positions()`, 0-5477. It is the same in every release."""
    @property
    def value(self) -> int:
        """How the game ends for `turn` if both sides play perfectly: +1 a win, 0 a draw, -1 a loss.

        Once someone has won, `turn` is the loser, so the value is -1.
        """
    @property
    def plies(self) -> int:
        """The moves left under perfect play, where the winner hurries and the loser delays."""
    @property
    def best_moves(self) -> tuple[int, ...]:
        """Every move that achieves both `value` and `plies`, in ascending order."""

@final
class MoveAnalysis:
    """What one move leads to under perfect play."""

    __match_args__ = ("move", "value", "plies", "reason")
    def __new__(cls, move: int, value: int, plies: int, reason: str | None) -> Self: ...
    @property
    def move(self) -> int:
        """The square's number."""
    @property
    def value(self) -> int:
        """+1, 0 or -1 for the mover."""
    @property
    def plies(self) -> int:
        """The moves left, counting this one."""
    @property
    def reason(self) -> Literal["win", "block", "fork"] | None:
        """ "win", "block", "fork" or None."""

def positions() -> tuple[Position, ...]:
    """Return all 5,478 positions, in the order of their `index`.

    >>> sum(position.is_over for position in positions())
    958
    """

class _Findings(TypedDict):
    losing_line: tuple[int, ...] | None
    mistakes: list[tuple[Position, int]]
    faults: list[Position]
    vs_random: tuple[float, float, float]
    worst_case: float

def level_move(position: Position, level: str, rng: _Generator | None) -> int:
    """Return a move of `level` in `position`, as a square's number."""

def level_moves(position: Position, level: str) -> tuple[int, ...]:
    """Return the moves that `level` may play in `position`, in ascending order."""

def read_move(position: Position, move: object) -> int:
    """Return the number of the square that `move` means, which must be legal in `position`."""

def read_weights(position: Position, weights: object) -> tuple[tuple[int, float], ...]:
    """Return `weights` as pairs of a square and a positive float, or raise what is wrong."""

def draw_move(position: Position, weights: object, rng: object) -> int:
    """Return a move drawn by `weights`, with one call of `rng.random()`."""

def check_table(table: NDArray[np.float64]) -> None:
    """Raise a ValueError that names the first row with an invalid weight on a legal move."""

def audit_table(seat: str, table: NDArray[np.float64]) -> _Findings:
    """As `audit_answers`, for a `table` that has a row of weights for each position."""

def audit_answers(
    seat: str, answers: dict[Position, dict[tuple[tuple[int, float], ...], float]]
) -> _Findings:
    """Audit one seat by a bot's `answers`, and return the findings by a SeatReport's field names.

    `answers[position]` counts how often each answer was given there. An answer is a tuple of
    `(move, weight)`, and an empty one is a fault.
    """

@final
class Batch:
    """`n` games, from 1 to 2**24, that advance together. A finished game restarts at once.

    >>> step = Batch(2).step([0, 4])
    >>> step.legal.sum(axis=1).tolist()
    [8, 8]
    """

    def __new__(cls, n: SupportsIndex) -> Self: ...
    def reset(self) -> Step:
        """Start every game again, and return the Step that shows them."""
    def step(self, moves: ArrayLike) -> Step:
        """Play one move in each game, and return a Step.

        `moves` is an array or a list of integers. If any is illegal, IllegalMoveError names its
        game, and no game advances.
        """
    def __setstate__(self, state: bytes) -> None: ...

@final
class Step:
    """The games of a Batch, one row each. Where `done`, the first three fields show a new game."""

    def __new__(
        cls,
        index: NDArray[np.int32],
        observation: NDArray[np.bool_],
        legal: NDArray[np.bool_],
        reward: NDArray[np.float32],
        done: NDArray[np.bool_],
    ) -> Self: ...
    @property
    def index(self) -> NDArray[np.int32]:
        """int32 (n,): the `Position.index` of the position to move in."""
    @property
    def observation(self) -> NDArray[np.bool_]:
        """bool (n, 3, 3, 2): plane 0 is the side to move, and plane 1 the other."""
    @property
    def legal(self) -> NDArray[np.bool_]:
        """bool (n, 9): whether each move is legal."""
    @property
    def reward(self) -> NDArray[np.float32]:
        """float32 (n,): 1 where the move won, else 0."""
    @property
    def done(self) -> NDArray[np.bool_]:
        """bool (n,): whether the move ended the game."""

def table_arrays() -> list[NDArray[Any]]:
    """Return new arrays for the fields of `Tables`."""

def do_nothing() -> None:
    """Do nothing. The benchmark times it as the least that any call into Rust costs."""

def quiet_id(object: object) -> int:
    """Return `id(object)`, but raise no audit event. An audit hook makes `id` slow."""
