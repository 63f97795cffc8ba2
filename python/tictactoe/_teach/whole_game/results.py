"""The checklist's results as plain data, which the child sends to the command."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .checks import CHECKS

CHECK_NAMES = ["start", *(check.__name__ for check in CHECKS)]
_NEEDED_FOR_OK = ("start", "turns", "wins")

Outcome = Literal["ok", "wrong", "unchecked"]


class CheckResult(NamedTuple):
    """One line of the checklist."""

    result: Outcome
    detail: str = ""  # One sentence, the keys, and the program's own output.
    keys: list[str] | None = None
    summary: str = ""  # The detail on one line. It is "" if an earlier check has said why.

    def to_dict(self) -> dict[str, Any]:
        return {"result": self.result, "detail": self.detail, "keys": self.keys}


class ComputerResult(NamedTuple):
    """How the program's computer did."""

    games: int
    beaten_by: list[str] | None
    detail: str


@dataclass
class Checklist:
    """All that is known about one game so far."""

    checks: dict[str, CheckResult] = field(default_factory=dict)
    answers: list[str] = field(default_factory=list)  # The lines typed before the first move.
    computer: ComputerResult | None = None

    @property
    def result(self) -> Outcome:
        if any(check.result == "wrong" for check in self.checks.values()):
            return "wrong"
        is_ok = all(self.checks[name].result == "ok" for name in _NEEDED_FOR_OK)
        return "ok" if is_ok else "unchecked"

    def main_check(self) -> str | None:
        """Return the name of the first wrong check, or else of the first with a doubt."""
        wrong = [name for name, check in self.checks.items() if check.result == "wrong"]
        with_a_doubt = [name for name, check in self.checks.items() if check.summary]
        return next(iter(wrong or with_a_doubt), None)

    def summary(self) -> str:
        """Return the first fault, why the game is unchecked, or the endings to be judged."""
        name = "result" if self.result == "ok" else self.main_check()
        return self.checks[name].summary if name else ""

    def leave_the_rest(self, reason: str, not_reached: str) -> None:
        """Mark the checks that have no result as unchecked. The first of them gets `reason`."""
        for name in CHECK_NAMES:
            may_not_be_offered = name == "again" and not reason
            if name not in self.checks and not may_not_be_offered:
                self.checks[name] = CheckResult("unchecked", reason or not_reached, summary=reason)
                reason = ""

    def to_dict(self) -> dict[str, Any]:
        name = self.main_check()
        main = self.checks[name] if name else CheckResult("ok")
        computer = None
        if self.computer:
            computer = {"games": self.computer.games, "beaten_by": self.computer.beaten_by}
        return {
            "result": self.result,
            "detail": main.detail,
            "keys": main.keys,
            "checks": {name: check.to_dict() for name, check in self.checks.items()},
            "answers": self.answers,
            "computer": computer,
        }
