"""The table of `tictactoe grade`: as text, as CSV and as JSON."""

import csv
import io
import json
import unicodedata
from typing import Any, NamedTuple

from .. import bots
from .._audit.report import gave_no_move, gave_no_move_in_any_seat
from .._audit.story import Narrator, percent
from .._calling.flags import Flags
from .._text.display import printable, width
from .._text.english import English, Messages

_NUMBER_COLUMNS = range(3, 7)


class Row(NamedTuple):
    """One bot's result."""

    bot: str
    verdict: str
    detail: str
    flags: Flags
    report: bots.Report | None = None

    @classmethod
    def of(cls, bot: str, report: bots.Report, flags: Flags, messages: Messages) -> "Row":
        if gave_no_move_in_any_seat(report):
            verdict = "no-move"
        else:
            verdict = "unbeatable" if report.unbeatable else "beatable"
        return cls(bot, verdict, Narrator(report, messages).first_flaw(), flags, report)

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


def as_json(rows: list[Row]) -> str:
    return json.dumps(
        [
            row.columns()
            | {"convention": row.flags.words(), "report": row.report and row.report.to_dict()}
            for row in rows
        ]
    )


def as_csv(rows: list[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0].columns())
    writer.writerows(map(_csv_cell, row.columns().values()) for row in rows)
    return "\ufeff" + text.getvalue()  # Without a byte order mark, Excel does not read UTF-8.


def as_text(rows: list[Row], messages: Messages) -> str:
    verdicts = dict(zip(English.verdicts.split(","), messages.verdicts.split(","), strict=True))
    lines = [messages.headings.split(",")]
    for row in rows:
        cells = row.columns() | {"verdict": verdicts[row.verdict]}
        lines.append([_text_cell(cell, messages) for cell in cells.values()])
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]

    def aligned(column: int, cell: str) -> str:
        spare = " " * (widths[column] - width(cell))
        return spare + cell if column in _NUMBER_COLUMNS else cell + spare

    return "\n".join("  ".join(map(aligned, range(8), line)).rstrip() for line in lines)


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    if not isinstance(value, str):
        return value
    text = printable(value)
    starts_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if starts_formula else text


def _text_cell(value: object, messages: Messages) -> str:
    if isinstance(value, bool):
        return messages.yes if value else messages.no
    if isinstance(value, float):
        return percent(value)
    return "-" if value is None else printable(str(value))
