"""Tries one way to call a function. On a wrong board it may do anything, so its steps are counted.

The limit is in steps and not in seconds, so that a slow machine makes the same guess.
"""

import contextlib
import math
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from operator import attrgetter, itemgetter
from types import FrameType
from typing import Any

from ...._core import Position, read_move
from ...audit.interview import openings, replies_to
from ...loading.abandon import abandon, attempt
from ...loading.failures import Failure, is_library
from ...loading.no_verdict import NoVerdict
from ..board_bot import Adapter, Ending, Example
from ..call import Form
from ..conventions import Convention
from ..program import Program
from . import Announce
from .candidates import Candidate
from .quiz import last_races, quiz


def _less_one(number: Any) -> Any:
    return number - 1


def _second_less_one(pair: Any) -> Any:
    return pair[1] - 1


def _each_less_one(numbers: Any) -> Any:
    return [n - 1 for n in numbers]


# Some programs mean to count from 1, or to give the column first. In others that is the bug.
CONVERSIONS = [
    Form("{} - 1", _less_one),
    Form("{}[1] - 1", _second_less_one),
    Form("[n - 1 for n in {}]", _each_less_one),
    Form("{}[::-1]", itemgetter(slice(None, None, -1))),
]
FORMS = [
    Form(),
    Form("{}[0]", itemgetter(0)),
    Form("{}[1]", itemgetter(1)),
    Form("{}[:2]", itemgetter(slice(2))),
    Form("{}[1:]", itemgetter(slice(1, None))),
    Form("bool({})", bool),  # It writes its move, and returns a score.
    *CONVERSIONS,
]
for _name in ("move", "position", "index", "square"):
    FORMS += [
        Form(f"{{}}[{_name!r}]", itemgetter(_name)),
        Form(f"{{}}.{_name}", attrgetter(_name)),
    ]

_STEPS_BETWEEN_SIGNS_OF_LIFE = 20_000
_STEPS_TO_COUNT_LINES_IN = 1000  # Counting them throughout would slow a long search.
_STEPS_FOR_A_CALL = 4  # A line is one.
_MOST_STEPS_FOR_A_MOVE = 3_000_000


class OutOfSteps(BaseException):
    """A call has run more lines than it was allowed."""


@dataclass(eq=False)
class Score:
    """How a candidate did on the quiz, if its move is read in this `form`."""

    candidate: Candidate
    form: Form
    place: int = 0  # Of its candidate, from the likeliest.
    legal: int = 0
    illegal: int = 0
    wrong: list[Position] = field(default_factory=list)
    example: Example | None = None

    @property
    def missed(self) -> list[Position]:
        """Where it was wrong, and where it was not asked."""
        return self.wrong + list(quiz())[self.legal + self.illegal :]

    def count(self, position: Position, move: int | None, right: int) -> None:
        self.legal += move is not None
        self.illegal += move is None
        if move != right:
            self.wrong.append(position)


class Tester:
    """Calls the function. `announce` tells the command that this process is not stuck."""

    def __init__(self, program: Program, announce: Announce) -> None:
        self.steps = 0  # How much of the user's code has run so far.
        self._next_sign_of_life = 0
        self._program = program
        self._announce = announce
        self.furthest = Failure("")  # Of the try that ran the most lines before it failed.
        self.misused_a_position = False  # The function took a `Position` for something else.
        self._furthest_rank = (0, False, False)
        self._lines: set[tuple[object, int]] = set()
        self._error: BaseException | None = None  # Of the latest call.
        self._latest: tuple[Candidate, Adapter] | None = None

    def quiz(
        self, candidate: Candidate, patience: int, most_illegal: int, most_missed: int
    ) -> tuple[list[Score], bool]:
        """Return the score of each form that gave a legal move, and whether the steps sufficed."""
        for name in ("random", "numpy.random"):
            if module := sys.modules.get(name):
                module.seed(0)
        forms = FORMS[:1] if candidate.call is None else FORMS
        scores = running = [Score(candidate, form) for form in forms]
        finished = True
        for position, right in quiz().items():
            steps = min(
                patience * math.factorial(len(position.legal_moves)), _MOST_STEPS_FOR_A_MOVE
            )
            try:
                ending = self._call(candidate, position, self.steps + steps)
            except OutOfSteps:
                finished = False
                break
            if running is scores:  # At the first position, which is tried in every way.
                self._note_failure(scores[0], position, ending)
            for score in running:
                score.count(position, _read(score, position, ending), right)
                if score.legal and not score.example and any(candidate.flags):
                    score.example = self._adapter(candidate).describe(position, ending)
            running = [
                score
                for score in running
                if score.illegal <= score.legal + most_illegal and len(score.wrong) <= most_missed
            ]
            if not running:
                break
        return [score for score in scores if score.legal], finished

    def proves_unbeatable(self, score: Score, seats: str, end: int) -> bool:
        """Play every opponent, up to the first move that loses. Raises `OutOfSteps` at `end`."""
        for seat in sorted(seats):  # O first: its openings are quicker, and it loses more often.
            waiting, seen = openings(seat), set()
            while waiting:
                position = waiting.pop()
                move = _read(score, position, self._call(score.candidate, position, end))
                if move is None or position.play(move).value > 0:
                    return False
                waiting += [p for p in replies_to({position.play(move)}) if p not in seen]
                seen.update(waiting)
        return True

    def keeps_to_one_side(self, score: Score) -> bool:
        """Return whether the function takes its wins even when its side has one mark more.

        One that counts marks to find its side does not, and `plays` would hide its other seat.
        """
        usual = self._adapter(score.candidate)

        def takes_its_wins(convention: Convention, reason: str) -> bool:
            call = replace(usual, convention=convention).call
            for position in last_races():
                square = next(o.move for o in position.analyze() if o.reason == reason)
                ending = self._attempt(partial(call, position), self.steps + _MOST_STEPS_FOR_A_MOVE)
                if _read(score, position, ending, convention) != square:
                    return False
            return True

        with contextlib.suppress(OutOfSteps):
            if takes_its_wins(usual.convention, "win"):
                return takes_its_wins(_OutOfTurn(*usual.convention), "block")
        return True

    def _note_failure(self, score: Score, position: Position, ending: Ending) -> None:
        error = self._error
        if ending is not None:
            try:
                _move(score, position, ending)
            except Exception as bad_move:
                error = bad_move
        # On a tie, a board is likelier than a Position, and these errors suggest a wrong board.
        is_telling = not isinstance(error, TypeError | AttributeError | LookupError)
        rank = len(self._lines), is_telling, any(score.candidate.flags)
        if error and rank > self._furthest_rank:
            self.furthest, self._furthest_rank = Failure.of(error), rank

    def _adapter(self, candidate: Candidate) -> Adapter:
        if self._latest is None or self._latest[0] is not candidate:
            self._latest = candidate, self._program.adapter(candidate.flags, candidate.call)
        return self._latest[1]

    def _call(self, candidate: Candidate, position: Position, end: int) -> Ending:
        self._announce(position)
        self._error = None
        self._lines.clear()
        if not any(candidate.flags):
            return self._attempt(lambda: (self._program.function(position), None), end)
        try:
            adapter = self._adapter(candidate)  # Made here, where it costs the function no steps.
        except (NoVerdict, ImportError, ValueError):
            return None
        return self._attempt(partial(adapter.call, position), end)

    def _attempt(self, call: Callable[[], Ending], end: int) -> Ending:
        try:
            return attempt(partial(self._counting, call, end))
        except OutOfSteps:
            raise
        except BaseException as error:
            self._error = error
            return None

    def _counting(self, call: Callable[[], Ending], end: int) -> Ending:
        end_of_the_start = self.steps + _STEPS_TO_COUNT_LINES_IN

        def step(frame: FrameType, event: str, argument: Any) -> Any:
            self.steps += 1
            if self.steps < end_of_the_start:
                self._lines.add((frame.f_code, frame.f_lineno))
            if event == "exception" and argument[0] in (TypeError, AttributeError):
                self.misused_a_position |= "Position" in str(argument[1])
            if self.steps > end and event == "line":
                abandon(OutOfSteps())
            if self.steps > self._next_sign_of_life:
                self._next_sign_of_life = self.steps + _STEPS_BETWEEN_SIGNS_OF_LIFE
                self._announce(None)
            return step

        def enter(frame: FrameType, *_: object) -> Any:
            self.steps += _STEPS_FOR_A_CALL
            return None if is_library(frame.f_code.co_filename) else step

        sys.settrace(enter)
        try:
            return call()
        finally:
            sys.settrace(None)


class _OutOfTurn(Convention):
    """Gives the function the marks of the side that has just moved."""

    def own_letter(self, position: Position) -> str:
        return "X" if position.turn == "O" else "O"


def _read(
    score: Score, position: Position, ending: Ending, convention: Convention | None = None
) -> int | None:
    """Return the legal move that a call made, if any."""
    try:
        return None if ending is None else _move(score, position, ending, convention)
    except Exception:
        return None


def _move(
    score: Score, position: Position, ending: tuple[Any, Any], convention: Convention | None = None
) -> int:
    flags = score.candidate.flags
    returned, board = ending
    move = score.form.move_in(returned)
    if any(flags):
        move = None if isinstance(move, bool) else move
        move = (convention or flags.convention()).move(position, move, board)
    return read_move(position, move)
