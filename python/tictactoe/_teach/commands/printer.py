"""Prints the rows of a command: as text, JSON or CSV."""

import argparse
import csv
import io
import json
import unicodedata
from collections.abc import Callable, Container, Iterable
from typing import Any, Protocol, TypeVar

from ..._console import Console
from ..._exits import CommandError
from ..._text.display import percent, printable, width
from ..._text.language import messages
from ..host.no_verdict import our_error


class PrintedRow(Protocol):
    """The result for one file."""

    def columns(self) -> dict[str, Any]:
        """Return its cells in CSV, by their names. None is a cell with no value."""

    def to_dict(self) -> dict[str, Any]:
        """Return all of it, for JSON."""

    def summary(self) -> str:
        """Return one short line, to show as soon as it is known."""


AnyRow = TypeVar("AnyRow", bound=PrintedRow)


def show(
    rows: list[AnyRow],
    as_text: Callable[[list[AnyRow]], str],
    options: argparse.Namespace,
    console: Console,
) -> None:
    try:
        if options.json:
            text = json.dumps([row.to_dict() for row in rows])
        else:
            text = _as_csv([row.columns() for row in rows]) if options.csv else as_text(rows)
    except Exception as error:  # Python's own status, 1, would say that the work is wrong.
        stop = our_error(error)
        console.note(stop.our_traceback)
        raise CommandError(stop.reason) from None
    if options.csv:
        console.write_utf8(text)
    else:
        console.say(text)


def _as_csv(rows: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows(map(_csv_cell, row.values()) for row in rows)
    return "\ufeff" + text.getvalue()  # Without a byte order mark, Excel does not read UTF-8.


def table(rows: Iterable[Iterable[Any]], numbers: Container[int] = ()) -> str:
    """Return the rows in aligned columns. Those listed in `numbers` are aligned to the right."""
    lines = [[_text_cell(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        for column, cell in enumerate(line):
            spare = " " * (widths[column] - width(cell))
            line[column] = spare + cell if column in numbers else cell + spare
    return "\n".join("  ".join(line).rstrip() for line in lines)


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    if not isinstance(value, str):
        return value
    text = printable(value)
    starts_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if starts_formula else text


def _text_cell(value: object) -> str:
    if isinstance(value, bool):
        return messages().yes if value else messages().no
    if isinstance(value, float):
        return percent(value)
    return "-" if value is None else printable(str(value))
