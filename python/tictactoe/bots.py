"""Computer players, and an audit that proves one unbeatable or shows how to beat it.

A bot is any callable that takes a `Position` and returns a move.
"""

# The classes are defined here because pickles name them by this module, and `inspect.getsource`
# looks for them in its file. Their logic is in `_adapters` and `_audit`.

import operator
import os
import random
import sys
import typing
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import starmap
from types import MappingProxyType, ModuleType
from typing import Any, Protocol, SupportsFloat, SupportsIndex, TypeAlias

from . import _core
from . import _functions as functions
from ._core import IllegalMoveError, Position
from ._table import Table
from ._teach.audit import story
from ._teach.audit.interview import Interview, table_evidence
from ._teach.audit.page import Page
from ._teach.audit.report import Evidence, Notes, to_dict
from ._teach.audit.respondent import LocalRespondent
from ._teach.audit.story import Narrator
from ._teach.calling.board_bot import FunctionBot
from ._teach.calling.conventions import Convention
from ._teach.loading.folder import Folder
from ._text.english import English
from ._text.language import messages_for

__all__ = [
    "Bot",
    "Fault",
    "Mistake",
    "Move",
    "Odds",
    "Report",
    "SeatReport",
    "Weighted",
    "audit",
    "easy",
    "from_board",
    "from_table",
    "load",
    "medium",
    "perfect",
]

Move: TypeAlias = SupportsIndex | str | tuple[SupportsIndex, SupportsIndex] | list[int]
Bot: TypeAlias = typing.Callable[[Position], Move]  # Unlike `abc.Callable`, it takes a docstring.
Bot.__doc__ = "Any callable that takes a `Position` and returns a move."

_Weights: TypeAlias = Mapping[Any, SupportsFloat] | Iterable[SupportsFloat]


class _Generator(Protocol):
    def random(self) -> float: ...


def __dir__() -> list[str]:
    return __all__  # Tab completion should not offer what this file imports.


class Weighted:
    """A random bot that states its odds, so that an audit of it is exact. Works as a decorator.

    `function(position)` returns `{move: non-negative weight}`, or nine weights, of which those on
    taken squares are ignored.

    >>> corners = Weighted(lambda position: {"A1": 3, "C3": 1})
    >>> corners.weights(Position())
    {0: 3.0, 8: 1.0}
    >>> corners(Position()) in (0, 8)
    True
    """

    def __init__(self, function: Callable[[Position], _Weights]) -> None:
        if not functions.accepts(function, 1):
            raise TypeError("Weighted needs a function that takes one argument, the position")
        functions.name_after(self, function)
        self._function = function

    def weights(self, position: Position) -> dict[int, float]:
        """Return the weight of each move that the bot may play, by the square's number."""
        if not isinstance(position, Position):
            raise TypeError(functions.not_a_position(position))
        if position.is_over:
            return {}
        return dict(_core.read_weights(position, self._function(position)))

    def __call__(self, position: Position, rng: _Generator | None = None) -> int:
        """Draw a move with `rng` (a `random.Random` or a NumPy `Generator`), or with `random`."""
        # The core checks the weights as it draws, so `weights` is needed only if it is overridden.
        if type(self) is Weighted and type(position) is Position and not position.is_over:
            weights = self._function(position)
        elif not (weights := self.weights(position)):
            raise IllegalMoveError(f"there is no move in {position.text}: the game is over")
        return _core.draw_move(position, weights, random if rng is None else rng)

    def __repr__(self) -> str:
        return f"Weighted({getattr(self._function, '__name__', None) or self._function})"

    def __reduce__(self) -> str | tuple[Any, ...]:
        if isinstance(self._function, Table):
            return from_table, (self._function.array,)
        return functions.decorated_name(self) or (type(self), (self._function,))


@Weighted
def easy(position: Position) -> dict[int, float]:
    """Plays any legal move."""
    return dict.fromkeys(position.legal_moves, 1.0)


@Weighted
def medium(position: Position) -> dict[int, float]:
    """Wins if it can, else blocks if it must, else plays any legal move."""
    return dict.fromkeys(_core.level_moves(position, "medium"), 1.0)


@Weighted
def perfect(position: Position) -> dict[int, float]:
    """Plays any of the best moves."""
    return dict.fromkeys(position.best_moves, 1.0)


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
    if not (functions.accepts(function, 2) or functions.accepts(function, 1)):
        raise TypeError(
            "from_board needs a function that takes two arguments, (board, symbol), or one, (board)"
        )
    return FunctionBot(function, Convention.checked(layout, cells, plays), from_board)


def from_table(weights: Any) -> Weighted:
    """Return a bot for a (5478, 9) array of weights, with a row for each `Position.index`.

    The array is copied, and its illegal squares are ignored. It needs NumPy.

    >>> import numpy as np
    >>> from_table(np.ones((5478, 9))).weights(Position("XOX/XOO/..."))
    {6: 1.0, 7: 1.0, 8: 1.0}
    """
    return Weighted(Table(weights))


def load(path: str | os.PathLike[str]) -> ModuleType:
    """Run a Python file as a module of its own, and return that. There is no sandbox.

    The file may have any name, or be a notebook, and may import the files beside it. A top-level
    statement that asks for input is skipped and the rest still runs, so a whole game loads too.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     game = pathlib.Path(folder, "game.py")
    ...     _ = game.write_text("name = input()\\ndef centre(): return 4")
    ...     load(game).centre()
    4
    """
    try:
        with Folder(os.fspath(path), is_alone=False) as folder:
            return folder.load()
    except SystemExit as stop:  # It must not end the program that is marking a whole class.
        raise ImportError(f"{path} called exit() while it was loading") from stop


@dataclass(frozen=True)
class Mistake:
    """A `move` of the bot's that lowers the value of `position`."""

    position: Position
    move: int


@dataclass(frozen=True)
class Fault:
    """A `position` in which the bot gave no legal move, and the `message` that says why.

    `file` and `line` are where its own code raised the exception, or None if it raised none.
    """

    position: Position
    message: str
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class Odds:
    """The probabilities of a `win`, a `draw` and a `loss`."""

    win: float
    draw: float
    loss: float

    def __str__(self) -> str:
        return story.odds_summary(self, English)


@dataclass(frozen=True)
class SeatReport:
    """How a bot fares as X or as O.

    Attributes:
        unbeatable: No opponent can ever beat it.
        losing_line: The moves of a shortest game that it can lose, up to any fault, or None.
        mistakes: Its moves that lower the value of the game, the earliest first.
        faults: Where it fails to move, the earliest first.
        vs_random: Its odds against `bots.easy`.
        worst_case: Its expected score, from -1 to +1, against its strongest opponent.
    """

    unbeatable: bool
    losing_line: tuple[int, ...] | None
    mistakes: tuple[Mistake, ...]
    faults: tuple[Fault, ...]
    vs_random: Odds
    worst_case: float

    @classmethod
    def _from_evidence(cls, evidence: Evidence, mark: str) -> "SeatReport":
        found, failures = evidence.findings[mark], evidence.failures
        faults = (Fault(at, failures[at].message, *failures[at].place) for at in found["faults"])
        return cls(
            unbeatable=found["losing_line"] is None,
            losing_line=found["losing_line"],
            mistakes=tuple(starmap(Mistake, found["mistakes"])),
            faults=tuple(faults),
            vs_random=Odds(*found["vs_random"]),
            worst_case=found["worst_case"],
        )

    def __repr__(self) -> str:
        # A weak bot makes thousands of mistakes: too many to print at a prompt.
        return f"<SeatReport: {self}>"

    def __str__(self) -> str:
        return story.seat_summary(self, English)


@dataclass(frozen=True)
class Report:
    """The result of `audit`. `print` gives a summary, and `explain` the whole story.

    Attributes:
        unbeatable: No audited seat can lose.
        exact: Every answer of the bot is known, and none was sampled.
        exploitability: The mean over the seats of `-worst_case`; 0 is perfect.
        seats: A `SeatReport` for "X", for "O" or for both.

    >>> print(audit(perfect, seats="X"))
    As X: unbeatable (0 mistakes, 0 faults); against random play it wins 96.8%, ...
    """

    unbeatable: bool
    exact: bool
    exploitability: float
    seats: Mapping[str, SeatReport] = field(hash=False)

    @classmethod
    def _from_evidence(cls, evidence: Evidence) -> "Report":
        seats = {mark: SeatReport._from_evidence(evidence, mark) for mark in evidence.findings}
        report = cls(
            unbeatable=all(seat.unbeatable for seat in seats.values()),
            exact=evidence.is_exact,
            exploitability=sum(-seat.worst_case for seat in seats.values()) / len(seats),
            seats=seats,
        )
        vars(report)["_notes"] = evidence.notes._asdict()
        return report

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", MappingProxyType(dict(self.seats)))

    def __reduce__(self) -> tuple[Any, ...]:
        # A read-only mapping cannot be pickled.
        fields = self.unbeatable, self.exact, self.exploitability, dict(self.seats)
        return Report, fields, {"_notes": Notes.of(self)._asdict()}

    def explain(self, lang: str | None = None) -> str:
        """Return all that `tictactoe audit` prints. A notebook draws it, with pictures.

        `lang` is "en" or "ja"; the default is the locale's language.
        """
        return Page(Narrator(self, messages_for(lang)).story())

    def to_dict(self) -> dict[str, Any]:
        """Return the report in JSON's types, with positions as board text."""
        return to_dict(self)

    def __str__(self) -> str:
        return "\n".join(Narrator(self, English).summary())

    def _repr_html_(self) -> str:
        return Page(Narrator(self, messages_for(None)).story())._repr_html_()


def audit(bot: Bot, *, seats: str = "XO", samples: int | None = None) -> Report:
    """Play `bot` against every possible opponent, as "X", as "O" or as both.

    The bot is asked twice about each position that it can reach. Where it uses `random.choice` or
    the like, each outcome is tried instead. Where it is random in another way it is asked 100
    times, and the report is not exact; `samples` asks that often everywhere. An exception or an
    illegal move is recorded as a fault, and counts as a loss.

    >>> audit(perfect).unbeatable
    True
    >>> audit(lambda position: position.legal_moves[0]).seats["O"].losing_line
    (0, 1, 3, 2, 6)
    """
    functions.require_bot(bot)
    if seats not in ("X", "O", "XO"):
        raise ValueError(f"seats must be 'X', 'O' or 'XO', not {seats!r}")
    if samples is not None and operator.index(samples) < 1:
        raise ValueError(f"samples must be at least 1, not {samples}")

    if isinstance(bot, Weighted):
        # As in `Weighted.__call__`, `weights` is needed only if it is overridden.
        function = bot._function if type(bot) is Weighted else bot.weights
        respondent = LocalRespondent(function, states_odds=True)
        if isinstance(function, Table):
            return Report._from_evidence(table_evidence(function, respondent, seats))
    else:
        respondent = LocalRespondent(bot, states_odds=False)
    return Report._from_evidence(Interview(respondent, seats, samples).run())


# A pickle names the module that defined a function. The first release defined `audit` and
# `from_board` in these two, so they must still lead here.
for _old_module in ("_audit", "_wrappers"):
    sys.modules[f"{__name__}.{_old_module}"] = sys.modules[__name__]
