"""Searches for answers to a program's opening questions, and a spelling of its moves, that work."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from ...._text.checklist import words
from ..findings import CannotTell, Finding, require_no_failure
from ..running.program import Program
from .bad_start import BadStart, why_no_move_works
from .first_moves import try_first_moves
from .interface import Interface, interface_from
from .opening import Opening
from .questions import Question, TypedAnswer
from .spellings import all_spellings

_MOST_QUESTIONS = 8  # In a row.
_MOST_OPENINGS = 16
_VISITS_TO_A_QUESTION = 3  # An earlier answer may be accepted, and still spoil the game.


def find_interface(program: Program, given: Sequence[str]) -> Interface:
    """Return the program's interface, or raise `BadStart`. `given` are the first answers."""
    at_once = Opening(program, [])
    start = at_once.after()
    program.chance.forget_draws()
    try:
        require_no_failure(start)
    except Finding as finding:
        raise BadStart("start", finding, at_once) from None
    if start.reply.then == "exits":
        raise BadStart("start", CannotTell(words().never_asks), at_once)
    answers = [TypedAnswer(text) for text in given]
    try:
        return _Search(program, reuses_runs=True).run(answers)
    except BadStart:  # A faulty program may refuse every move after its first refusal.
        return _Search(program, reuses_runs=False).run(answers)


class _Search:
    """Goes through the opening questions depth first, and tries each spelling where it stops."""

    def __init__(self, program: Program, *, reuses_runs: bool) -> None:
        self._program = program
        self._reuses_runs = reuses_runs
        self._visits: Counter[Question] = Counter()
        self._dead_ends: list[Opening] = []  # The program did not ask for more after these.
        # Where moves left marks and then went wrong. That counts only if nothing else works.
        self._findings: dict[Opening, Finding] = {}

    def run(self, given: list[TypedAnswer]) -> Interface:
        tried = []
        for opening in self._openings(given, earlier=[]):
            interface = self._try_each_spelling(opening)
            if interface:
                return interface
            tried.append(opening)
            if len(tried) == _MOST_OPENINGS:
                break
        if self._findings:
            opening, finding = next(iter(self._findings.items()))
            raise BadStart("turns", finding, opening)
        raise why_no_move_works(tried, self._dead_ends)

    def _openings(self, answers: list[TypedAnswer], earlier: list[Question]) -> Iterator[Opening]:
        """Yield the opening with `answers`, and those with more answers, the likeliest first."""
        opening = Opening(self._program, answers, reuses_runs=self._reuses_runs)
        if opening.after().reply.then != "asks":
            self._dead_ends.append(opening)
            return
        question = opening.question()
        if any(question.repeats(other) for other in earlier):  # The last answer was refused.
            return
        self._visits[question] += 1
        if self._visits[question] > _VISITS_TO_A_QUESTION:
            return

        if not question.is_an_opening_question():
            yield opening
        # By now the caller has tried the spellings here, and has noted any that left marks.
        a_move_was_due = opening in self._findings
        if not a_move_was_due and len(earlier) < _MOST_QUESTIONS:
            for answer in question.likely_answers([each.text for each in answers]):
                yield from self._openings([*answers, answer], [*earlier, question])
        if question.is_an_opening_question():  # Its words may have misled us.
            yield opening

    def _try_each_spelling(self, opening: Opening) -> Interface | None:
        for spelling, is_squeezed in product(all_spellings(), (False, True)):
            try:
                first_moves = try_first_moves(opening, spelling, is_squeezed=is_squeezed)
                if first_moves:
                    return interface_from(first_moves)
            except Finding as finding:
                self._findings.setdefault(opening, finding)
        return None
