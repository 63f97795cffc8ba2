"""Picks the best candidate. A guess is certain only if the bot then plays too well for luck."""

import bisect
import contextlib
import importlib
import sys
from collections.abc import Iterable, Iterator

from ...._functions import accepts
from ...loading.failures import Failure
from ...loading.no_verdict import NoVerdict
from ..call import Call
from ..flags import Flags
from ..program import Program
from . import Announce, Guess
from .candidates import Candidate, candidates, varying_parameter
from .numpy_board import builds_with_numpy
from .quiz import quiz
from .trial import CONVERSIONS, OutOfSteps, Score, Tester

# A candidate that runs out of steps is tried again with more, once all others have had their turn.
_PATIENCE = (1_000, 50_000, 1_500_000)  # Steps for each order in which the free squares can fill.
_STEPS_FOR_A_ROUND = 2_500_000  # What such candidates may take together; about a second.
_STEPS_FOR_PROOFS = 8_000_000
_MOST_PROOFS = 8  # How many of the best candidates may try to prove themselves unbeatable.
_FEW_MISSES = 6  # Playing for the wrong side misses at least ten positions of the quiz.
_LUCK = 3  # For a weak bot, a lead of so many positions may be chance.


class Search:
    """One guess. It will `announce` each kind of board that it tries, and `avoid` some."""

    def __init__(self, program: Program, avoid: set[str], announce: Announce) -> None:
        self._program = program
        self._avoid = avoid
        self._announce = announce
        self._tester = Tester(program, announce)
        self._has_array = builds_with_numpy(program)
        self._scores: list[Score] = []  # The likeliest first.
        self._fewest_missed = len(quiz())

    def run(self, seats: str) -> Guess | Failure:
        """Return the best guess, or else the error of the try that got furthest."""
        as_position = self._score_as_position()
        if as_position and not as_position.illegal:
            return self._guess(as_position, is_certain=True)
        if self._tester.misused_a_position:  # Its legal moves were luck, or came from a fallback.
            as_position = None
        # The file's own kind of board comes first, and the other only if nothing else works.
        for as_arrays in (self._has_array, not self._has_array):
            scores = self._take_quizzes(candidates(self._program, as_arrays=as_arrays))
            winner = next((score for score in scores if not score.missed), None)
            if winner := winner or self._prove(seats):
                rival = self._rival_of(winner)
                is_certain = rival is None and winner.form not in CONVERSIONS
                return self._guess(rival or winner, is_certain=is_certain)
            # A function that ignores its argument makes some legal moves for a Position too.
            # So that is doubted, but only if it makes no illegal move on some other board.
            others = [s for s in self._scores if not as_position or s.legal == len(quiz())]
            if others:
                return self._guess(_likeliest(others), is_certain=False)
        return self._guess(as_position, is_certain=True) if as_position else self._tester.furthest

    def _score_as_position(self) -> Score | None:
        if not accepts(self._program.function, 1):
            return None
        scores, _ = self._quiz(Candidate(), _PATIENCE[1], most_illegal=len(quiz()))
        return scores[0] if scores else None

    def _take_quizzes(self, ways: Iterable[Candidate]) -> Iterator[Score]:
        waiting: Iterable[tuple[int, Candidate]] = enumerate(ways)
        for patience in _PATIENCE:
            slow, wasted = [], 0
            for place, candidate in waiting:
                before = self._tester.steps
                scores, finished = self._quiz(candidate, patience, most_illegal=2)
                for score in filter(_may_be_suggested, scores):
                    score.place = place
                    bisect.insort(self._scores, score, key=lambda each: each.place)
                    self._fewest_missed = min(self._fewest_missed, len(score.missed))
                    yield score
                if not finished:
                    slow.append((place, candidate))
                if not finished or patience != _PATIENCE[0]:
                    wasted += self._tester.steps - before
                if wasted > _STEPS_FOR_A_ROUND:
                    break
            waiting = slow

    def _quiz(
        self, candidate: Candidate, patience: int, most_illegal: int
    ) -> tuple[list[Score], bool]:
        if candidate.kind_of_board in self._avoid:
            return [], True
        if candidate.flags.layout == "array" and "numpy" not in sys.modules:
            self._announce("")  # No board is being tried, so this silence is not the function's.
            with contextlib.suppress(ImportError):
                importlib.import_module("numpy")
        self._announce(candidate.kind_of_board)
        hopeless = self._fewest_missed + _FEW_MISSES
        return self._tester.quiz(candidate, patience, most_illegal, most_missed=hopeless)

    def _prove(self, seats: str) -> Score | None:
        """Return a score whose bot is unbeatable: such a bot may still miss a win in the quiz."""
        unlike: dict[object, Score] = {}
        for score in sorted(self._scores, key=_rank):
            unlike.setdefault((*score.missed, score.candidate.flags.plays), score)
        end = self._tester.steps + _STEPS_FOR_PROOFS
        with contextlib.suppress(OutOfSteps):
            for score in list(unlike.values())[:_MOST_PROOFS]:
                self._announce(score.candidate.kind_of_board)
                if self._tester.proves_unbeatable(score, seats, end):
                    return score
        return None

    def _rival_of(self, winner: Score) -> Score | None:
        """Return a likelier score that is nearly right, on the same board with other cells.

        That may be the true convention, and the winner's cells may only avoid a bug.
        """

        def shape(score: Score) -> object:
            flags = score.candidate.flags
            return flags.layout, flags.variable, score.candidate.call, score.form

        for score in self._scores[: self._scores.index(winner)]:
            in_one_seat = len({position.turn for position in score.missed}) == 1
            is_near = len(score.missed) <= _FEW_MISSES
            is_near |= in_one_seat and score.candidate.is_told_its_mark
            if is_near and shape(score) == shape(winner) and score.candidate != winner.candidate:
                return score
        return None

    def _guess(self, score: Score, *, is_certain: bool) -> Guess:
        target, flags, call = self._program.target, score.candidate.flags, score.candidate.call
        if flags.plays and not self._tester.keeps_to_one_side(score):
            flags, is_certain = flags._replace(plays=None), False
            twin = score.candidate._replace(flags=flags), score.form
            score = next((s for s in self._scores if (s.candidate, s.form) == twin), score)
        if call:
            call = call._replace(form=score.form)
            if self._program.varying_option(flags) or not self._is_usual(flags, call):
                target = target._replace(function=call.show())
        numpy_differs = any(flags) and (flags.layout == "array") != self._has_array
        varying = varying_parameter(self._program, flags, call)
        is_certain = is_certain and not (numpy_differs or varying)
        short_flags = flags.without_defaults()
        return Guess(short_flags, call, target, is_certain, score.example, numpy_differs, varying)

    def _is_usual(self, flags: Flags, call: Call) -> bool:
        """Return whether the flags alone would make this call."""
        try:
            return self._program.usual_call(flags) == call
        except NoVerdict:
            return False


def _may_be_suggested(score: Score) -> bool:
    """A conversion of the move that leads to a fault is more likely wrong than the bot is."""
    return score.form not in CONVERSIONS or score.legal == len(quiz())


def _likeliest(scores: list[Score]) -> Score:
    # A small lead is luck, and does not outweigh a likelier board.
    missed, illegal = min(map(_rank, scores))
    first = next(s for s in scores if len(s.missed) <= missed + _LUCK and s.illegal <= illegal)

    def board(score: Score) -> object:
        return score.candidate.flags._replace(plays=None), score.candidate.call, score.form

    # No side is likelier than another, so there any lead counts.
    return min((score for score in scores if board(score) == board(first)), key=_rank)


def _rank(score: Score) -> tuple[int, int]:
    return len(score.missed), score.illegal
