"""`tictactoe check`: compares each function of a file with the right answers."""

import argparse
import json
import os
import textwrap
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from ..._console import Console
from ..._core import Position
from ..._exits import FAILED, INTERRUPTED, CommandError
from ..._text.display import printable, quoted
from ..._text.english import Messages
from ..courses import COURSES
from ..courses.checker import Checker, Tally
from ..loading.no_verdict import NoVerdict
from . import tables
from .marking import Marking
from .patterns import matching_files


class Result(NamedTuple):
    """How one function did."""

    result: Literal["ok", "wrong", "missing", "unchecked"]
    wrong: int = 0  # In how many positions.
    detail: str = ""
    position: Position | None = None  # The one that the detail is about.

    def in_words(self, messages: Messages) -> str:
        return str(getattr(messages, f"result_{self.result}"))

    def with_its_count(self, messages: Messages) -> str:
        if not self.wrong:
            return self.in_words(messages)
        template = messages.wrong_on_one if self.wrong == 1 else messages.wrong_on_many
        return template.format(count=self.wrong)


@dataclass
class Row:
    """One file's results. `error` says why the check could not start or finish."""

    file: str
    functions: dict[str, Result]
    error: str | None = None

    @property
    def passed(self) -> int:
        return sum(each.result == "ok" for each in self.functions.values())

    def totals(self) -> dict[str, Any]:
        return {"file": self.file, "passed": self.passed, "total": len(self.functions)}

    def columns(self) -> dict[str, Any]:
        details = [each.detail for each in self.functions.values() if each.detail]
        results = {name: each.result for name, each in self.functions.items()}
        return self.totals() | results | {"detail": details[0] if details else self.error or ""}

    def to_dict(self) -> dict[str, Any]:
        functions = {
            name: {"result": each.result, "wrong": each.wrong, "detail": each.detail}
            for name, each in self.functions.items()
        }
        return self.totals() | {"error": self.error, "functions": functions}


def run(options: argparse.Namespace, console: Console) -> int:
    """Check every file. The status is 0 only if all of their functions are right."""
    if options.course not in COURSES:
        raise CommandError(
            f"give {', '.join(COURSES)} before the files, not {quoted(options.course)}"
        )
    marking = Marking[Row](options, console)
    files = sorted({file for given in options.files for file in matching_files(given, console)})
    rows = marking.run(files, partial(_check, options.course, marking), _summary)
    if options.json:
        console.say(json.dumps([row.to_dict() for row in rows]))
    elif options.csv:
        console.write_utf8(tables.as_csv([row.columns() for row in rows]))
    elif len(rows) == 1:
        console.say(_one_file(rows[0], console.messages))
    else:
        console.say(_many_files(rows, console.messages))
    if marking.stop.is_set():
        return INTERRUPTED
    return 0 if all(row.passed == len(row.functions) for row in rows) else FAILED


def _check(course: str, marking: Marking[Row], file: str) -> Row:
    messages = marking.messages
    row = Row(file, dict.fromkeys(COURSES[course].names, Result("unchecked")))
    with marking.session(file) as session:
        session.subject = messages.the_program
        try:
            child = session.start(partial(Checker, course, messages, os.getcwd()))
            missing = child.call(Checker.load, file)
            row.functions |= dict.fromkeys(missing, Result("missing"))
            for name in [name for name in row.functions if name not in missing]:
                try:
                    child.call(Checker.check, name)
                    row.functions[name] = Result("ok")
                finally:  # Wrong answers count even if the time then ran out.
                    if isinstance(tally := child.process.take_progress(), Tally):
                        detail = tally.place.added_to(tally.text, messages)
                        row.functions[name] = Result("wrong", tally.wrong, detail, tally.position)
        except NoVerdict as stop:
            row.error = stop.detail(messages)
    return row


def _summary(row: Row) -> str:
    return f"{printable(row.file)}  {row.passed}/{len(row.functions)}"


def _one_file(row: Row, messages: Messages) -> str:
    results = row.functions.items()
    paragraphs = [
        tables.as_text([(name, r.with_its_count(messages)) for name, r in results], messages)
    ]
    for _, result in results:
        if result.position:
            paragraphs.append(f"{result.detail}:\n{textwrap.indent(str(result.position), '  ')}")
    if row.error:
        paragraphs.append(messages.not_all_checked.format(why=row.error))
    return "\n\n".join(paragraphs)


def _many_files(rows: list[Row], messages: Messages) -> str:
    file, passed, detail = messages.check_headings.split(",")
    lines = [[file, passed, *rows[0].functions, detail]]
    for row in rows:
        results = [each.in_words(messages) for each in row.functions.values()]
        score = f"{row.passed}/{len(row.functions)}"
        lines.append([row.file, score, *results, row.columns()["detail"]])
    return tables.as_text(lines, messages, numbers=[1])
