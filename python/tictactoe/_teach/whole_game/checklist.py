"""Goes through the checklist for one file, and decides which findings are certain enough."""

from collections.abc import Sequence

from ..._bots.loading.failures import NoVerdict
from ..._text.checklist import words
from ..._text.display import one_line
from ..host.protocol import PartialResult
from ..host.session import Session
from ..host.worker import Worker
from .checks import CHECKS
from .discovery.bad_start import BadStart
from .discovery.questions import OpeningAnswer
from .discovery.search import find_interface
from .evidence import describe, type_these
from .findings import CannotTell, Finding, NotOffered, NotReached, Wrong
from .results import Checklist, CheckResult, ComputerResult
from .running.program import Program
from .running.run import Moment, Run, replay
from .tester import Tester
from .usual_output import gist

_REPLAYS = 3


def check_game(session: Session, file: str, answers: list[str]) -> Checklist:
    """Check `file` in a child process. If that has to be stopped, the finished checks stand."""
    process = None
    try:
        process = session.start(GameWorker)
        return session.call(GameWorker.check, file, answers, session.patience)
    except NoVerdict as stop:
        so_far = process.partial_results if process else []
        return unfinished(so_far[-1] if so_far else Checklist(), stop, session)


def unfinished(checklist: Checklist, stop: NoVerdict, session: Session) -> Checklist:
    checklist.stop(stop.reason, words().not_reached)
    return checklist


class GameWorker(Worker):
    """Holds one console game."""

    def check(self, file: str, answers: list[str], patience: float) -> Checklist:
        self._program = Program(self, file, patience)
        self._checklist = Checklist()
        self._may_blame_a_guess = False
        self._crashes_reported: list[list[str]] = []
        self._program.serve(lambda: self._run_the_checks(answers))
        return self._checklist

    def _run_the_checks(self, given: list[str]) -> None:
        try:
            interface = find_interface(self._program, given)
        except BadStart as bad_start:
            self._note_the_answers(bad_start.answers)
            if bad_start.check != "start":
                self._record("start", CheckResult("ok"))
            self._record(bad_start.check, self._result_of(bad_start.finding))
            self._checklist.leave_the_rest(words().not_reached)
            return
        self._note_the_answers(interface.answers)
        self._record("start", CheckResult("ok"))

        self._program.expect_no_slower_replies()
        tester = Tester(self._program, interface)
        tester.play_ordinary_games()
        if any(game.finding is None for game in tester.games_for("wins")):
            self._may_blame_a_guess = False  # The answers lead to a game that works.
        if interface.has_computer:
            self._checklist.computer = self._result_of_the_computer(tester)
        for check in CHECKS:
            try:
                check(tester)
            except NotOffered:
                continue
            except Finding as finding:
                self._record(check.__name__, self._result_of(finding))
            else:
                self._record(check.__name__, CheckResult("ok"))

    def _note_the_answers(self, answers: Sequence[OpeningAnswer]) -> None:
        self._may_blame_a_guess = any(answer.is_a_guess for answer in answers)
        # Type them once more, since a run's keys also hold each Enter that it pressed at a pause.
        run = Run(self._program, [answer.text for answer in answers])
        self._checklist.answers = run.now().keys

    def _record(self, name: str, result: CheckResult) -> None:
        self._checklist.checks[name] = result
        self.announce(PartialResult(self._checklist))

    def _result_of(self, finding: Finding) -> CheckResult:
        """A fault is `wrong` only if it is new, happens again and owes nothing to a guess."""
        if isinstance(finding, NotReached):
            return CheckResult("unchecked", words().not_reached)
        crash = finding.moment.reply.crash if finding.moment else None
        if crash:  # One crash can spoil several checks, as when it comes after every game.
            if crash.lines() in self._crashes_reported:
                return CheckResult("unchecked", words().not_reached)
            self._crashes_reported.append(crash.lines())
        if isinstance(finding, Wrong):
            if self._may_blame_a_guess:
                finding = CannotTell(
                    one_line([finding.sentence, words().after_a_guess]), finding.moment
                )
            elif not self._happens_again(finding.moment):
                finding = CannotTell(words().not_repeatable)
        return describe(finding, has_chance=self._program.chance.was_used())

    def _happens_again(self, moment: Moment) -> bool:
        """The clock, or chance that we cannot seed, may have misled a check."""
        if moment.reply.then in ("hangs", "floods"):
            return True  # A replay would take seconds.
        for _ in range(_REPLAYS):
            reply = replay(self._program, moment)
            if reply.then != moment.reply.then:
                return False
            if not gist(moment.reply.text).endswith(gist(reply.text)):
                return False
        return True

    def _result_of_the_computer(self, tester: Tester) -> ComputerResult:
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
