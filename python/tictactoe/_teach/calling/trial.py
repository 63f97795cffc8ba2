"""The trial: twelve fixed positions, which fill in --layout and --cells, and nothing else."""

import sys
from functools import partial
from itertools import count, product
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from ..._core import Position, read_move
from ..._functions import accepts
from ..._players import Bot
from ..._text.display import one_line
from ..host.loader import Loader
from ..loading.abandon import abandon, without_input
from ..loading.failures import NoVerdict, UnclearMoveError, is_own, not_loaded
from .board_bot import Adapter
from .conventions import LAYOUTS
from .flags import Flags
from .parameters import asks_for_a_position
from .program import Program

# They are late in a game, so that any search is quick. Each has one right move.
_AS_X = ".XX/.OO/OX. XOX/OOX/... O.O/XX./XO. X.O/OOX/.X. XO./OOX/X.."  # Three wins, two blocks.
_AS_O = ".OO/.XX/X.. .XO/XXO/... X.X/.OO/.X. .XO/OXX/... .O./XX./OX."
_ENDS = ".OO/XXO/OXX XXO/OXX/OO."  # One free square, which tells a list of nine from one of ten.
_POSITIONS = [Position(text) for text in f"{_AS_X} {_AS_O} {_ENDS}".split()]

_LAYOUTS = [name for name in LAYOUTS if name != "array"]
_EMPTIES = (" ", "", None, "-", ".", "_")
_CELLS: list[Any] = [
    (empty, x, o) for empty in _EMPTIES for x, o in (("X", "O"), ("x", "o"), ("○", "×"))
]
_MOST_LINES = 100_000  # In one call. On a wrong board, a search for a free square never ends.


class Trial(NamedTuple):
    """What the trial found. With no `flags`, the function takes a `Position`."""

    flags: Flags
    has_missed: bool = False  # One of the twelve right moves.
    takes_another_empty: bool = False


def run_trial(program: Program, given: Flags, child: Loader) -> Trial | None:
    """Return the flags to use, or None if they are as `given` and the function was not called."""
    if not any(given) and accepts(program.function, 1):
        if asks_for_a_position(program.function):
            return None
        if _works_on_a_position(program.function):
            return Trial(given)
    if given.variable:
        _check_global(program, given)
    if given.takes_board or (given.layout and given.cells):
        return Trial(given) if given.variable else None

    layouts = [given.layout] if given.layout else _LAYOUTS
    all_cells = [given.cells] if given.cells else _own_cells(program.module) + _CELLS
    boards = [
        given._replace(layout=name, cells=cells) for name, cells in product(layouts, all_cells)
    ]
    results = [(board, _misses(program.bot(board))) for board in boards]
    legal = [board for board, misses in results if isinstance(misses, int)]
    right = [board for board, misses in results if misses == 0]
    if right or (legal and not given.layout):
        empties = {repr(board.convention().cells[0]) for board in legal}
        return Trial((right or legal)[0].shortened(given), not right, len(empties) > 1)
    if given.layout or given.cells:
        return Trial(given)  # Its faults on the documented board are its own.

    errors = [(board, error) for board, error in results if isinstance(error, BaseException)]
    for _, error in errors:
        if isinstance(error, UnclearMoveError):
            raise error
    usual = next(error for board, error in errors if board.convention() == given.convention())
    why = child.messages.no_board.format(failure=child.in_words(usual))
    raise NoVerdict("unsure", one_line([why, child.messages.say_how]))


def _works_on_a_position(function: Any) -> bool:
    on_lists = _misses(lambda position: function(position.tolist()))
    wants_one = isinstance(on_lists, AttributeError) and hasattr(Position, on_lists.name or "")
    return wants_one or isinstance(_misses(function), int)


def _own_cells(module: ModuleType) -> list[tuple[Any, Any, Any]]:
    """Return the file's EMPTY, X and O, if it has them and --cells could say the same."""
    empty, first, second = (vars(module).get(name, ...) for name in ("EMPTY", "X", "O"))
    are_plain = all(type(cell) in (str, int, type(None)) for cell in (empty, first, second))
    return [(empty, first, second)] if are_plain and len({empty, first, second}) == 3 else []


def _check_global(program: Program, given: Flags) -> None:
    """The file's game may be what makes the variable. Then the function fails for want of it."""
    if not hasattr(*program.global_board(given)):
        error = _misses(Adapter(program.call(given), given.convention()))
        if not (isinstance(error, NameError) and error.name == given.variable):
            raise not_loaded(f"--global {given.variable}: the file has no such variable")


def _misses(bot: Bot) -> int | BaseException:
    """Return how many right moves it misses, or the error where it first gives no legal move."""
    try:
        return sum(read_move(at, _briefly(bot, at)) not in at.best_moves for at in _POSITIONS)
    except BaseException as error:
        return error


def _briefly(bot: Bot, position: Position) -> Any:
    """Limit a call by its lines, and not by seconds, so that a slow machine finds the same."""
    lines = count()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if event == "line" and next(lines) == _MOST_LINES:
            abandon(TimeoutError(f"it did not return within {_MOST_LINES:,} lines"))
        return trace if is_own(frame.f_code.co_filename) else None

    sys.settrace(trace)
    try:
        return without_input(partial(bot, position))
    finally:
        sys.settrace(None)
