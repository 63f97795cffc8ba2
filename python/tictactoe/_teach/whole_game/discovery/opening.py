"""A program with answers to its opening questions, after which a move may be due."""

from collections import Counter

from ..running.program import Program
from ..running.run import Keys, Moment, Run
from ..running.terminal import Reply
from .grid import drawn_lines
from .questions import Question, TypedAnswer


class Opening:
    """Tries moves after the same answers, as if each were in a new run. It remembers every reply.

    A computer that begins repeats its search at each start. So with `reuses_runs`, a run that has
    refused a move takes the next one too. If it does not refuse that, a new run is started.
    """

    def __init__(
        self, program: Program, answers: list[TypedAnswer], *, reuses_runs: bool = False
    ) -> None:
        self.answers = answers
        self._program = program
        self._reuses_runs = reuses_runs
        self._moments: dict[tuple[Keys, ...], Moment] = {}
        self._run: Run | None = None  # The latest.
        self._moves_in_the_run: tuple[Keys, ...] = ()
        # How many first moves led to each drawing. One that two have shared shows no mark.
        self._drawings: Counter[tuple[str, ...]] = Counter()

    def after(self, *moves: Keys) -> Moment:
        """Return how a run stands after these moves."""
        if moves not in self._moments:
            self._moments[moves] = self._another_refusal(moves) or self._play(moves)
        return self._moments[moves]

    def new_run(self, seed: int = 0) -> Run:
        """Start the program and type the answers."""
        return Run(self._program, [answer.text for answer in self.answers], seed)

    def _play(self, moves: tuple[Keys, ...]) -> Moment:
        done = len(self._moves_in_the_run)
        if not (self._run and self._run.is_live and moves[:done] == self._moves_in_the_run):
            self._run, done = self.new_run(), 0
        for move in moves[done:]:
            self._run.type(*move)
        self._moves_in_the_run = moves
        if len(moves) == 1:
            self._drawings[_drawing_in(self._run.reply)] += 1
        return self._run.now()

    def _another_refusal(self, moves: tuple[Keys, ...]) -> Moment | None:
        run, earlier = self._run, self._moves_in_the_run
        if not (self._reuses_runs and run and run.is_live and len(moves) == 1 and earlier):
            return None
        if not self._is_a_refusal(run.reply):
            return None
        # In the middle of a move of two lines, the program would take a row for a column.
        start = self._moments[()]
        is_at_the_start = run.reply.last_line == start.reply.last_line and "\n" in run.reply.text
        if len(moves[0]) > 1 and not is_at_the_start:
            return None
        run.type(*moves[0])
        self._moves_in_the_run += moves
        if not self._is_a_refusal(run.reply):
            return None
        return start._replace(typed=start.typed + moves, reply=run.reply)

    def _is_a_refusal(self, reply: Reply) -> bool:
        return reply.then == "asks" and self._drawings[_drawing_in(reply)] > 1

    def question(self) -> Question:
        return Question.at_the_end_of(self.after().reply.text)


def _drawing_in(reply: Reply) -> tuple[str, ...]:
    return tuple(drawn_lines(reply.text))
