"""`tictactoe check`: compares each function of a file with the right answers."""

import argparse
import textwrap
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..._console import Console
from ..._exits import FAILED, CommandError
from ..._text.display import printable, quoted
from ..._text.english import Messages
from ..courses import COURSES
from ..courses.checker import Result, check_functions
from ..host.session import Session
from ..loading.no_verdict import NoVerdict
from . import printer
from .patterns import matching_files, require_file
from .runner import Runner


@dataclass
class FileRow:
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

    def summary(self, messages: Messages) -> str:
        return f"{printable(self.file)}  {self.passed}/{len(self.functions)}"


def run(options: argparse.Namespace, console: Console) -> int:
    """Check every file. The status is 0 only if all of their functions are right."""
    if options.course not in COURSES:
        raise CommandError(
            f"give {', '.join(COURSES)} before the files, not {quoted(options.course)}"
        )
    files = [file for given in options.files for file in matching_files(given, console.messages)]
    runner = Runner(options, console)
    rows = runner.run({file: file for file in files}, partial(_check, options.course))
    printer.show(rows, _one_file if len(rows) == 1 else _many_files, options, console)
    return runner.stop_status or (0 if all(r.passed == len(r.functions) for r in rows) else FAILED)


def _check(course: str, session: Session, file: str) -> FileRow:
    messages = session.messages
    row = FileRow(file, dict.fromkeys(COURSES[course].names, Result("unchecked")))
    try:
        require_file(file, messages)
        check_functions(session, course, file, row.functions)
    except NoVerdict as stop:
        row.error = stop.detail(messages)
    return row


def _with_its_count(result: Result, messages: Messages) -> str:
    if not result.wrong:
        return messages.results[result.result]
    template = messages.wrong_on_one if result.wrong == 1 else messages.wrong_on_many
    return template.format(count=result.wrong)


def _one_file(rows: list[FileRow], messages: Messages) -> str:
    (row,) = rows
    results = row.functions.items()
    paragraphs = [
        printer.table([(name, _with_its_count(r, messages)) for name, r in results], messages)
    ]
    for _, result in results:
        if result.position:
            paragraphs.append(f"{result.detail}:\n{textwrap.indent(str(result.position), '  ')}")
        elif result.detail and result.detail not in paragraphs:
            paragraphs.append(result.detail)
    if row.error:
        paragraphs.append(messages.not_all_checked.format(why=row.error))
    return "\n\n".join(paragraphs)


def _many_files(rows: list[FileRow], messages: Messages) -> str:
    file, passed, detail = messages.check_headings
    lines = [[file, passed, *rows[0].functions, detail]]
    for row in rows:
        results = [messages.results[each.result] for each in row.functions.values()]
        score = f"{row.passed}/{len(row.functions)}"
        lines.append([row.file, score, *results, row.columns()["detail"]])
    return printer.table(lines, messages, numbers=[1])
