"""`tictactoe grade`: audits many bots at once. One that fails does not stop the others."""

import argparse
import json
from functools import partial
from typing import Any, NamedTuple

from ..._console import Console
from ..._exits import INTERRUPTED, refusing_bad_values
from ..._players import LEVELS
from ..._text.display import one_line, printable
from ..._text.english import English, Messages
from ..audit.hosted import HostedBot
from ..audit.interview import audit_here
from ..audit.remote import audit_hosted
from ..audit.report import Report, narrator
from ..audit.seats import gave_no_move
from ..calling.flags import Flags
from ..calling.target import Target
from ..loading.no_verdict import NoVerdict
from . import tables
from .marking import Marking
from .patterns import matching_files


class Row(NamedTuple):
    """One bot's result."""

    bot: str
    verdict: str
    detail: str
    flags: Flags
    report: Report | None = None

    @classmethod
    def of(cls, bot: str, report: Report, flags: Flags, messages: Messages) -> "Row":
        if gave_no_move(*report.seats.values()):
            verdict = "no-move"
        else:
            verdict = "unbeatable" if report.unbeatable else "beatable"
        return cls(bot, verdict, narrator(report, messages).first_flaw(), flags, report)

    def columns(self) -> dict[str, Any]:
        """Return the cells by their names in CSV and JSON. None is a cell with no value."""
        report = self.report
        seats = report.seats if report else {}
        losses = {mark: s.vs_random.loss for mark, s in seats.items() if not gave_no_move(s)}
        return {
            "bot": self.bot,
            "verdict": self.verdict,
            "exact": report and report.exact,
            "mistakes": report and sum(len(seat.mistakes) for seat in seats.values()),
            "faults": report and sum(len(seat.faults) for seat in seats.values()),
            "loss_as_x": losses.get("X"),
            "loss_as_o": losses.get("O"),
            "detail": self.detail,
        }

    def to_dict(self) -> dict[str, Any]:
        report = self.report and self.report.to_dict()
        return self.columns() | {"convention": self.flags.words(), "report": report}

    def verdict_in(self, messages: Messages) -> str:
        return messages.verdicts.split(",")[English.verdicts.split(",").index(self.verdict)]


def run(options: argparse.Namespace, console: Console) -> int:
    """Print a row for each bot. The status is 0 whatever their verdicts."""
    messages, marking = console.messages, Marking[Row](options, console)
    with refusing_bad_values():
        grade = partial(_grade, Flags.read(options), options, marking)
        names = sorted({name for given in options.bots for name in _expand(given, console)})
    rows = marking.run(
        names, grade, lambda row: f"{printable(row.bot)}  {row.verdict_in(messages)}"
    )
    if options.json:
        console.say(json.dumps([row.to_dict() for row in rows]))
    elif options.csv:
        console.write_utf8(tables.as_csv([row.columns() for row in rows]))
    else:
        lines = [(row.columns() | {"verdict": row.verdict_in(messages)}).values() for row in rows]
        console.say(tables.as_text([messages.headings.split(","), *lines], messages, range(3, 7)))
    return INTERRUPTED if marking.stop.is_set() else 0


def _grade(flags: Flags, options: argparse.Namespace, marking: Marking[Row], name: str) -> Row:
    messages, seats, samples = marking.messages, options.seats, options.samples
    if name in LEVELS:
        report = audit_here(LEVELS[name], seats, samples)
        return Row.of(name, report, Flags(), messages)
    command = ["audit", name] if seats == "XO" else ["audit", name, "--seats", seats]
    with marking.session(Target.parse(name).source) as session:
        bot = HostedBot(session, name, flags, command)
        try:
            audited = audit_hosted(bot, seats, samples)
            if audited.doubt:
                raise audited.doubt
            row = Row.of(name, audited.report, bot.flags, messages)
            sentences = [row.detail, *audited.remarks]
        except NoVerdict as stop:
            row, sentences = Row(name, stop.cause, "", bot.flags), [stop.detail(messages)]
    return row._replace(detail=one_line([bot.guess_in_brief(), *sentences]))


def _expand(name: str, console: Console) -> list[str]:
    """Return the bots that a name stands for."""
    if name in LEVELS or not (target := Target.parse(name)).is_file:
        return [name]
    return [str(target._replace(source=file)) for file in matching_files(target.source, console)]
