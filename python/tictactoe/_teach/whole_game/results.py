"""The checklist's results as plain data, which the child sends to the command."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .checks import CHECKS

CHECK_NAMES = ["start", *(check.__name__ for check in CHECKS)]
_NEEDED_FOR_OK = ("start", "turns", "wins")
_ONLY_IF_OFFERED = ("again",)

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
    stop_reason: str = ""  # Why the checks were not finished, as when the time ran out.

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
        if self.result == "ok":
            return self.stop_reason or self.checks["result"].summary
        name = self.main_check()
        return self.checks[name].summary if name else ""

    def stop(self, reason: str, not_reached: str) -> None:
        """Give `reason` to the check that was under way, and leave the rest unchecked."""
        self.stop_reason = reason
        for name in CHECK_NAMES:
            if name not in self.checks:
                self.checks[name] = CheckResult("unchecked", reason, summary=reason)
                break
        self.leave_the_rest(not_reached)

    def leave_the_rest(self, not_reached: str) -> None:
        for name in CHECK_NAMES:
            if name not in _ONLY_IF_OFFERED:
                self.checks.setdefault(name, CheckResult("unchecked", not_reached))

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
