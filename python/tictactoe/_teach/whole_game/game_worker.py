"""What `check` asks of a console game. This runs in the game's own process."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..._bots.loading.notebook import defined_names
from ..._text.checklist import words
from ..._text.display import one_line
from ..host.worker import Worker
from ..host.working_copy import WorkingCopy
from .discovery.bad_start import BadStart
from .discovery.interface import Interface
from .discovery.last_game import find_the_last_game
from .discovery.opening import Opening
from .discovery.search import find_interface
from .evidence import describe, show_a_crash, type_these
from .findings import Finding, MayBeWrong, NotOffered, NotReached, Wrong
from .replay import Replay
from .results import CheckResult, ComputerResult
from .running.notebook_script import NotebookScript
from .running.program import Program
from .running.terminal import Output
from .tester import Tester

_REPLAYS = 2  # In this process. One more follows in a fresh one.


class Claim(NamedTuple):
    """The result of a check. A `wrong` one stands only if its `replay` happens again."""

    result: CheckResult
    replay: Replay | None = None


class Start(NamedTuple):
    """How the search for the first move went."""

    answers: list[str]  # All that is typed before it.
    claims: dict[str, Claim]
    can_be_played: bool


class GameWorker(Worker):
    """Holds one console game. The command calls its methods in the order that they have here."""

    def __init__(self, copy: WorkingCopy | None, announce: Callable[[object], None]) -> None:
        self._output = Output()  # It comes first, so that its file is no part of the copy.
        super().__init__(copy, announce)
        self._may_blame_a_guess = False
        self._crashes_reported: list[list[str]] = []

    def open(self, file: str, patience: float) -> None:
        self._program = Program(self, self._output, file, patience)

    def start(self, given: list[str]) -> Start:
        return self._program.serve(partial(self._start, given))

    def play_ordinary_games(self) -> ComputerResult | None:
        tester = self._tester
        self._program.serve(tester.play_ordinary_games)
        if any(game.finding is None for game in tester.games_for("wins")):
            self._may_blame_a_guess = False  # The answers lead to a game that works.
        return self._result_of_the_computer() if tester.interface.has_computer else None

    def check(self, check: Callable[[Tester], None]) -> Claim | None:
        """Return None if the program does not offer what the check is about."""
        return self._program.serve(partial(self._check, check))

    def failed_later_cell(self) -> CheckResult | None:
        crash = self._program.script.later_crash
        if crash is None:
            return None
        return CheckResult.in_doubt(*show_a_crash(words().later_cell_fails, crash))

    def replay(self, replay: Replay) -> bool:
        """This is all that a fresh process does."""
        replay.prepare(self._program)
        return self._program.serve(partial(replay.happens_in, self._program))

    def _start(self, given: Sequence[str]) -> Start:
        program = self._program
        is_a_notebook = isinstance(program.script, NotebookScript)
        found: Interface | BadStart
        try:
            found = (find_the_last_game if is_a_notebook else find_interface)(program, given)
        except BadStart as bad_start:
            found = bad_start
        keys = self._keys_before_a_move(found.opening)
        start = self._result_of_the_earlier_cells(found.opening)
        if start.result != "ok":
            return Start(keys, {"start": Claim(start)}, can_be_played=False)
        claims = {"start": Claim(start)}
        if isinstance(found, BadStart):
            claims[found.check] = self._claim(found.finding)
        else:
            program.expect_no_slower_replies()
            self._tester = Tester(program, found)
        return Start(keys, claims, can_be_played=isinstance(found, Interface))

    def _keys_before_a_move(self, opening: Opening) -> list[str]:
        self._may_blame_a_guess = any(answer.is_a_guess for answer in opening.answers)
        return opening.after().keys  # They also hold each Enter that was pressed at a pause.

    def _result_of_the_earlier_cells(self, opening: Opening) -> CheckResult:
        """A failed cell is always shown. If the game would run on an old definition, it stops."""
        script = self._program.script
        if not isinstance(script, NotebookScript):
            return CheckResult("ok")
        first_question = opening.new_run().reply
        if first_question.then != "asks":
            return CheckResult("ok")
        failed = script.failed_before(first_question.cell)
        own_names = defined_names(script.cells[first_question.cell].code)
        stale = [each for each in failed if (each.names & each.replaced) - own_names]
        if stale:
            return CheckResult.in_doubt(
                *show_a_crash(words().old_definition, script.crash(stale[0].error))
            )
        if failed:
            detail, summary = show_a_crash(
                words().earlier_cell_fails, script.crash(failed[0].error)
            )
            return CheckResult("ok", detail, None, summary)
        return CheckResult("ok")

    def _check(self, check: Callable[[Tester], None]) -> Claim | None:
        try:
            check(self._tester)
        except NotOffered:
            return None
        except Finding as finding:
            return self._claim(finding)
        return Claim(CheckResult("ok"))

    def _claim(self, finding: Finding) -> Claim:
        """A fault is `wrong` only if it is new, happens again and owes nothing to a guess."""
        crash = finding.moment.reply.crash if finding.moment else None
        # One crash can spoil several checks, as when it comes after every game.
        if isinstance(finding, NotReached) or (crash and crash.lines() in self._crashes_reported):
            return Claim(CheckResult("unchecked", words().not_reached))
        if crash:
            self._crashes_reported.append(crash.lines())
        replay = None
        if isinstance(finding, Wrong):
            replay = Replay.of(finding.moment, self._program)
            if self._may_blame_a_guess:
                sentence = one_line([finding.sentence, words().after_a_guess])
                finding, replay = MayBeWrong(sentence, finding.moment), None
            elif not self._happens_again(replay):
                finding, replay = MayBeWrong(words().not_repeatable), None
        return Claim(describe(finding, has_chance=self._program.chance.was_used()), replay)

    def _happens_again(self, replay: Replay) -> bool:
        """The clock, or chance that we cannot seed, may have misled a check."""
        if replay.then not in ("asks", "exits"):
            return True  # No check can misread a crash or a hang, so the fresh process is enough.
        return all(replay.happens_in(self._program) for _ in range(_REPLAYS))

    def _result_of_the_computer(self) -> ComputerResult:
        tester = self._tester
        games, win = len(tester.against_the_computer), tester.shortest_win()
        if win is None:
            detail = ""
            if not any(game.finding for game in tester.games_for("turns")):  # All were finished.
                detail = words().computer_lost_none.format(count=games)
            return ComputerResult(games, None, detail)
        sentences = [words().computer_can_be_beaten, type_these(win.typed)]
        if self._program.chance.was_used():
            sentences.append(words().run_may_differ)
        return ComputerResult(games, win.keys, one_line(sentences))
