"""The trial: twelve fixed positions, which fill in --layout and --cells, or put them in doubt."""

import random
from functools import partial
from itertools import permutations, product
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from ..._bots.loading.abandon import without_input
from ..._bots.loading.failures import UnclearMoveError, is_own
from ..._bots.own_board.adapter import Adapter
from ..._bots.own_board.conventions import LAYOUTS
from ..._bots.players import Bot
from ..._bots.wrapping import accepts, meets_a_users_code
from ..._core import Position, read_move
from ..._text.display import one_line
from ..._text.language import messages
from ..host.blame import is_ours
from ..host.no_verdict import NoVerdict, not_loaded, our_error
from ..host.tracing import limiting_lines
from ..host.worker import Worker
from .flags import NUMBERINGS, Flags
from .loaded_bot import LoadedBot
from .parameters import asks_for_a_position

# They are late in a game, so that any search is quick. Each has one right move.
_AS_X = ".XX/.OO/OX. XOX/OOX/... O.O/XX./XO. X.O/OOX/.X. XO./OOX/X.."  # Three wins, two blocks.
_AS_O = ".OO/.XX/X.. .XO/XXO/... X.X/.OO/.X. .XO/OXX/... .O./XX./OX."
_ENDS = ".OO/XXO/OXX XXO/OXX/OO."  # One free square, which tells a list of nine from one of ten.
POSITIONS = [Position(text) for text in f"{_AS_X} {_AS_O} {_ENDS}".split()]

_LAYOUTS = [name for name in LAYOUTS if name != "array"]
_EMPTIES = (" ", "", None, "-", ".", "_")
_MARKS = (("X", "O"), ("x", "o"), ("○", "×"))
_USUAL_CELLS = [(empty, first, second) for empty in _EMPTIES for first, second in _MARKS]
_MOST_STRINGS = 7  # Each three of them are tried.
# The trial never chooses these. But a bot that is right on them is not blamed for a loss on others.
_NUMERIC_CELLS = [(0, 1, -1), (0, -1, 1), (0, 1, 2), (0, 2, 1)]
_NUMBERED_CELLS = [(numbers, *marks) for numbers in NUMBERINGS.values() for marks in _MARKS]


class Trial(NamedTuple):
    """What the trial found. With empty `flags`, the function takes a `Position`."""

    flags: Flags
    has_missed: bool = False  # It missed one of the twelve right moves.
    takes_another_empty: bool = False  # It moves with more than one value for an empty square.


class _Score(NamedTuple):
    """How a bot did in the twelve positions, up to the first in which it gave no legal move."""

    legal_moves: int
    misses: int
    lines_reached: int  # How many different lines of its own ran in the first position.
    error: BaseException | None


def run_trial(loaded: LoadedBot, given: Flags, worker: Worker) -> Trial | None:
    """Return the flags to use, or None if they are as `given` and the function was not called."""
    if given.are_empty and accepts(loaded.function, 1):
        if asks_for_a_position(loaded.function):
            return None
        if _works_on_a_position(loaded.function):
            return Trial(given)
    if given.variable:
        _require_the_global(loaded, given, given.variable, worker)
    if given.takes_board or (given.layout and given.cells):
        return Trial(given) if given.variable else None

    scores = [(flags, _score(loaded.bot(flags))) for flags in _boards_to_try(loaded, given)]
    trial = _best_legal_board(scores, given)
    # With --layout, only a board with no miss may replace the documented cells.
    if trial and not (given.layout and trial.has_missed):
        return trial
    if given.describe_the_board:
        return Trial(given)  # Its faults on the documented board are its own.
    raise _why_no_board_works(scores, loaded, worker)


def better_flags(
    loaded: LoadedBot, given: Flags, used: Flags, is_told_its_mark: bool
) -> Flags | None:
    """If the bot misses a move with the flags `used`, return others with which it misses none.

    They differ only in the cells and the side, and only where those were not `given`. A function
    that is told its mark must play either side.
    """
    if _misses_nothing(loaded.bot(used)):
        return None
    all_cells = [used.convention().cells]
    if not (given.cells or given.takes_board):
        all_cells += [*_own_cells(loaded.module), *_USUAL_CELLS, *_NUMERIC_CELLS, *_NUMBERED_CELLS]
        all_cells += permutations(_short_strings_in(loaded.module), 3)
    sides = [given.plays] if given.plays or is_told_its_mark else [None, "O", "X"]
    for cells, side in product(all_cells, sides):
        flags = used._replace(cells=cells, plays=side)
        if _misses_nothing(loaded.bot(flags)):
            # A bot with a memory may have missed only its first calls, whatever the flags.
            return None if _misses_nothing(loaded.bot(used)) else flags
    return None


def _short_strings_in(module: ModuleType) -> list[str]:
    """Return the first few strings in the file that could be a mark or an empty square."""
    values = [value for name, value in vars(module).items() if not name.startswith("__")]
    for value in values:  # The list grows with the constants of each function.
        if isinstance(value, FunctionType) and is_own(value.__code__.co_filename):
            values.append(value.__code__)
        elif isinstance(value, CodeType):
            values.extend(value.co_consts)
        elif type(value) is tuple and len(value) <= 3:
            values.extend(value)
    short = [value for value in values if type(value) is str and len(value.rstrip("\ufe0f")) <= 1]
    return list(dict.fromkeys([" ", *filter(str.isprintable, short)]))[:_MOST_STRINGS]


def _misses_nothing(bot: Bot) -> bool:
    score = _score(bot, most_misses=0)
    return score.error is None and score.misses == 0


def _boards_to_try(loaded: LoadedBot, given: Flags) -> list[Flags]:
    """Return the flags for each: with the file's own cells first, then the first tutorial's."""
    layouts = [given.layout] if given.layout else _LAYOUTS
    all_cells = [given.cells] if given.cells else _own_cells(loaded.module) + _USUAL_CELLS
    return [given._replace(layout=name, cells=cells) for name in layouts for cells in all_cells]


def _best_legal_board(scores: list[tuple[Flags, _Score]], given: Flags) -> Trial | None:
    """Of the boards on which every move was legal, return the first with the fewest misses."""
    legal = [(flags, score) for flags, score in scores if score.error is None]
    if not legal:
        return None
    best, score = min(legal, key=lambda pair: pair[1].misses)
    empties = {repr(flags.convention().cells[0]) for flags, _ in legal}
    return Trial(best.shortened(given), score.misses > 0, takes_another_empty=len(empties) > 1)


def _why_no_board_works(
    scores: list[tuple[Flags, _Score]], loaded: LoadedBot, worker: Worker
) -> BaseException:
    """Return the error on the board that came closest."""
    for _, score in scores:
        if isinstance(score.error, UnclearMoveError):
            return score.error
    flags, score = max(scores, key=lambda pair: _closeness(*pair))
    assert score.error
    call = loaded.adapter(flags).show(POSITIONS[score.legal_moves])
    why = messages().no_board.format(call=call, failure=worker.in_words(score.error))
    return NoVerdict("unsure", one_line([why, messages().say_how]))


def _closeness(flags: Flags, score: _Score) -> tuple[int, bool, int]:
    """Lines count most. With marks that it does not know, a function makes legal moves by luck."""
    has_the_usual_marks = flags.convention().cells[1:] == _MARKS[0]
    return score.lines_reached, has_the_usual_marks, score.legal_moves


def _works_on_a_position(function: Any) -> bool:
    """Even a broken bot for a `Position` shows itself, by asking a list for its attributes."""

    @meets_a_users_code
    def on_lists(position: Position) -> Any:
        return function(position.tolist())

    error = _score(on_lists).error
    wants_a_position = isinstance(error, AttributeError) and hasattr(Position, error.name or "")
    return wants_a_position or _score(function).error is None


def _own_cells(module: ModuleType) -> list[tuple[Any, Any, Any]]:
    """Return the file's EMPTY, X and O, if it has them and --cells could say the same."""
    if not {"EMPTY", "X", "O"} <= vars(module).keys():
        return []
    cells = module.EMPTY, module.X, module.O
    are_plain = all(type(cell) in (str, int, type(None)) for cell in cells)
    return [cells] if are_plain and len(set(cells)) == 3 else []


def _require_the_global(loaded: LoadedBot, given: Flags, variable: str, worker: Worker) -> None:
    """Refuse a misspelt --global.

    The variable may be missing only because the file's game would make it. In that case the
    function fails for want of that very name.
    """
    owner, name = loaded.global_board(variable)
    if hasattr(owner, name):
        return
    error = _score(Adapter(loaded.call(given), given.convention())).error
    if not (isinstance(error, NameError) and error.name == variable):
        raise not_loaded(messages().no_such_global.format(name=variable))


@meets_a_users_code
def _score(bot: Bot, most_misses: int = len(POSITIONS)) -> _Score:
    random.seed(0)  # A random bot must not do better on one board by luck.
    lines: list[set[tuple[str, int]]] = [set() for _ in POSITIONS]
    misses = 0
    for count, position in enumerate(POSITIONS):
        try:
            # On a wrong board, a search for a free square may never end.
            with limiting_lines(lines[count]):
                move = without_input(partial(bot, position))
            if read_move(position, move) not in position.best_moves:
                misses += 1
            if misses > most_misses:
                break
        except BaseException as error:
            if is_ours(error):
                raise our_error(error) from None
            has_run_away = isinstance(error, TimeoutError | RecursionError)  # That is no progress.
            return _Score(count, misses, 0 if has_run_away else len(lines[0]), error)
    return _Score(len(POSITIONS), misses, len(lines[0]), None)
