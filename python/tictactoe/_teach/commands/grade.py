"""`tictactoe grade`: audits many bots at once. One that fails does not stop the others."""

import argparse
from functools import partial
from typing import Any, NamedTuple

from ..._console import Console
from ..._exits import refusing_bad_values
from ..._players import LEVELS
from ..._text.display import one_line, printable
from ..._text.english import Messages
from ..audit.report import Report, narrator
from ..audit.seats import gave_no_move
from ..audit.verdict import judge
from ..calling.flags import Flags
from ..calling.target import Target
from ..host.session import Session
from ..loading.no_verdict import NoVerdict
from . import printer
from .patterns import matching_files, require_file
from .runner import Runner


class BotRow(NamedTuple):
    """One bot's result."""

    bot: str
    verdict: str
    detail: str
    flags: Flags
    report: Report | None = None
    remarks: tuple[str, ...] = ()

    def columns(self) -> dict[str, Any]:
        seats = self.report.seats if self.report is not None else {}
        losses = {mark: s.vs_random.loss for mark, s in seats.items() if not gave_no_move(s)}
        return {
            "bot": self.bot,
            "verdict": self.verdict,
            "exact": self.report.exact if self.report is not None else None,
            "mistakes": sum(len(seat.mistakes) for seat in seats.values()) if seats else None,
            "faults": sum(len(seat.faults) for seat in seats.values()) if seats else None,
            "loss_as_x": losses.get("X"),
            "loss_as_o": losses.get("O"),
            "detail": self.detail,
        }

    def to_dict(self) -> dict[str, Any]:
        report = self.report.to_dict() if self.report is not None else None
        return self.columns() | {"convention": self.flags.words(), "report": report}

    def summary(self, messages: Messages) -> str:
        return f"{printable(self.bot)}  {messages.verdicts[self.verdict]}"


def run(options: argparse.Namespace, console: Console) -> int:
    """Print a row for each bot. The status is 0 whatever their verdicts."""
    with refusing_bad_values():
        flags = Flags.read(options)
        names = [name for given in options.bots for name in _expand(given, console.messages)]
    runner = Runner(options, console)
    rows = runner.run({name: file_of(name) for name in names}, partial(judge_bot, options, flags))
    printer.show(rows, _as_text, options, console)
    return runner.stop_status or 0


def judge_bot(options: argparse.Namespace, given: Flags, session: Session, name: str) -> BotRow:
    try:
        if name not in LEVELS and Target.parse(name).is_file:
            require_file(file_of(name), session.messages)
        report, flags, sample, remarks = judge(session, name, given, options.seats, options.samples)
    except NoVerdict as stop:
        return BotRow(name, stop.cause, stop.detail(session.messages), given)
    verdict = "unbeatable" if report.unbeatable else "beatable"
    if gave_no_move(*report.seats.values()):
        verdict = "no-move"
    # A flaw is shown with its call.
    detail = one_line([narrator(report, session.messages).first_flaw() or sample, *remarks])
    return BotRow(name, verdict, detail, flags, report, (sample, *remarks) if sample else remarks)


def file_of(name: str) -> str:
    """Return the file or the module in a bot's name. A `ValueError` says why it is no name."""
    return "" if name in LEVELS else Target.parse(name).source


def _expand(name: str, messages: Messages) -> list[str]:
    """Return the bots that a name stands for."""
    if name in LEVELS or not Target.parse(name).is_file:
        return [name]
    pattern, function = Target.parse(name)
    return [f"{file}:{function}" for file in matching_files(pattern, messages)]


def _as_text(rows: list[BotRow], messages: Messages) -> str:
    lines = [(row.columns() | {"verdict": messages.verdicts[row.verdict]}).values() for row in rows]
    return printer.table([messages.grade_headings, *lines], messages, numbers=range(3, 7))
