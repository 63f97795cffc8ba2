"""Types the keys of a fault again, to see whether the same thing happens."""

from typing import NamedTuple

from .running.notebook_script import CellPlan, NotebookScript
from .running.program import Program
from .running.run import Keys, Moment
from .running.terminal import Reply, Then
from .usual_output import gist


class Replay(NamedTuple):
    """A moment as plain data, with all that another process needs in order to reach it."""

    typed: tuple[Keys, ...]
    seed: int
    seeded_after: int
    then: Then
    text: str
    error: str
    hang_limit: float
    has_numpy: bool
    plan: CellPlan

    @classmethod
    def of(cls, moment: Moment, program: Program) -> "Replay":
        script, reply = program.script, moment.reply
        return cls(
            moment.typed,
            moment.seed,
            moment.seeded_after,
            reply.then,
            reply.text,
            _error_in(reply),
            program.hang_limit,
            program.chance.has_numpy(),
            script.plan if isinstance(script, NotebookScript) else CellPlan(),
        )

    def prepare(self, program: Program) -> None:
        """Make the first run in a fresh process get the same cells and the same random numbers."""
        program.hang_limit = self.hang_limit
        if isinstance(program.script, NotebookScript):
            program.script.plan = self.plan
        if self.has_numpy:
            import numpy.random  # noqa: F401

    def happens_in(self, program: Program) -> bool:
        reply = program.launch()
        for count, keys in enumerate(self.typed):
            if count == self.seeded_after:
                program.chance.seed(self.seed)
            for line in keys:
                if reply.then != "asks":
                    return False
                reply = program.send(line)
        if (reply.then, _error_in(reply)) != (self.then, self.error):
            return False
        # A program that is stuck is stopped at some line or other.
        return reply.then in ("hangs", "floods") or gist(self.text).endswith(gist(reply.text))


def _error_in(reply: Reply) -> str:
    crash = reply.crash
    return f"{crash.kind.__name__} {crash.line_number}" if crash else ""
