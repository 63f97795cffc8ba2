"""The command's end of checking a game. It reports a fault only if a fresh process shows it too."""

from ..._text.checklist import words
from ..host.session import Session
from .checks import CHECKS
from .game_worker import Claim, GameWorker
from .results import Checklist, CheckResult


def check_game(session: Session, file: str, answers: list[str], checklist: Checklist) -> None:
    """Fill in `checklist`, so that the finished checks stand if this raises `NoVerdict`."""
    session.start(GameWorker)
    session.call(GameWorker.open, file, session.patience)
    checklist.answers, claims, can_be_played = session.call(GameWorker.start, answers)
    for name, claim in claims.items():
        checklist.checks[name] = _confirmed(claim, session, file)
    if not can_be_played:
        checklist.leave_the_rest()
        return

    checklist.computer = session.call(GameWorker.play_ordinary_games)
    for check in CHECKS:
        if found := session.call(GameWorker.check, check):
            checklist.checks[check.__name__] = _confirmed(found, session, file)
    # The cells after a game may have run only now, when a second game was declined.
    later_cell = session.call(GameWorker.failed_later_cell)
    if later_cell and checklist.checks["result"].result != "wrong":
        checklist.checks["result"] = later_cell


def _confirmed(claim: Claim, session: Session, file: str) -> CheckResult:
    """The runs share an interpreter, so an earlier one may have caused the fault."""
    if claim.replay is None:
        return claim.result
    with session.beside() as fresh:
        fresh.start(GameWorker)
        fresh.call(GameWorker.open, file, session.patience)
        happens_again = fresh.call(GameWorker.replay, claim.replay)
    if session.refusals:  # The program may have caught the error, and gone wrong for it.
        return CheckResult.in_doubt(words().after_a_refusal.format(reason=session.refusals[0]))
    return claim.result if happens_again else CheckResult.in_doubt(words().not_repeatable)
