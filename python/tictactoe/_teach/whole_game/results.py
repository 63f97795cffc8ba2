"""The checklist's results as plain data, which the child sends to the command."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..._text.checklist import words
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
    bars_ok: bool = False  # It is unchecked, but saw a sign of a fault.

    @classmethod
    def in_doubt(cls, detail: str, summary: str = "") -> "CheckResult":
        """Return an unchecked result that keeps the game from being `ok`."""
        return cls("unchecked", detail, None, summary or detail, bars_ok=True)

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
        if self.stop_reason or any(check.bars_ok for check in self.checks.values()):
            return "unchecked"
        is_ok = all(self.checks[name].result == "ok" for name in _NEEDED_FOR_OK)
        return "ok" if is_ok else "unchecked"

    def main_check(self) -> str | None:
        """Return the name of the first wrong check, or else of the one with the gravest doubt."""
        with_a_summary = [name for name, check in self.checks.items() if check.summary]

        def gravity(name: str) -> tuple[bool, bool, bool]:
            check = self.checks[name]
            return check.result == "wrong", check.bars_ok, check.result == "unchecked"

        return max(with_a_summary, key=gravity, default=None)

    def summary(self) -> str:
        """Return the first fault, why the game is unchecked, or what a person should look at."""
        if self.result == "ok":
            return self.checks["result"].summary or self.checks["start"].summary
        name = self.main_check()
        return self.checks[name].summary if name else ""

    def stop(self, reason: str) -> None:
        """Give `reason` to the check that was under way, and leave the rest unchecked."""
        self.stop_reason = reason
        has_started = "start" in self.checks
        under_way = next((name for name in CHECK_NAMES if name not in self.checks), None)
        if under_way:
            self.checks[under_way] = CheckResult.in_doubt(reason)
        self.leave_the_rest()
        if has_started:  # It may well offer a second game.
            self.checks.setdefault("again", CheckResult("unchecked", words().not_reached))

    def leave_the_rest(self) -> None:
        for name in CHECK_NAMES:
            if name not in _ONLY_IF_OFFERED:
                self.checks.setdefault(name, CheckResult("unchecked", words().not_reached))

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
