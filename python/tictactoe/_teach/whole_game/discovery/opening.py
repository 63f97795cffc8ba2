"""A program with answers to its opening questions, after which a move may be due."""

from ..running.program import Program
from ..running.run import Keys, Moment, Run
from .questions import OpeningAnswer, Question


class Opening:
    """Tries moves after the same answers, each time in a new run. It remembers every reply."""

    def __init__(self, program: Program, answers: list[OpeningAnswer]) -> None:
        self.answers = answers
        self._program = program
        self._moments: dict[tuple[Keys, ...], Moment] = {}

    def after(self, *moves: Keys) -> Moment:
        """Return how a run stands after these moves."""
        if moves not in self._moments:
            run = Run(self._program, [answer.text for answer in self.answers])
            for move in moves:
                run.type(*move)
            self._moments[moves] = run.now()
        return self._moments[moves]

    def question(self) -> Question:
        return Question.at_the_end_of(self.after().reply.text)
