"""`tictactoe check`: compares a file's functions with the right answers, and plays its game."""

import argparse
import textwrap
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..._console import Console
from ..._exits import FAILED, CommandError
from ..._text.display import one_line, printable
from ..._text.english import Messages
from ..courses import COURSES
from ..courses.checker import Result, check_functions
from ..host.session import Session
from ..loading.failures import NoVerdict
from ..whole_game.typist import GameResult, Typist
from . import printer
from .patterns import matching_files, require_file
from .runner import Runner


@dataclass
class FileRow:
    """One file's results. `error` says why its functions could not all be checked."""

    file: str
    functions: dict[str, Result]
    error: str | None = None
    game: GameResult | None = None

    @property
    def passed(self) -> int:
        return sum(each.result == "ok" for each in self.functions.values())

    @property
    def is_right(self) -> bool:
        game = self.game and self.game.result
        if self.functions:
            return self.passed == len(self.functions) and game != "wrong"
        return game == "ok"

    def totals(self) -> dict[str, Any]:
        return {"file": self.file, "passed": self.passed, "total": len(self.functions)}

    def columns(self) -> dict[str, Any]:
        details = [*(each.detail for each in self.functions.values()), self.error]
        if self.game and (self.game.result == "wrong" or not self.functions):
            details.append(one_line(self.game.detail.splitlines()))
        last = {"detail": next(filter(None, details), ""), "game": self.game and self.game.result}
        return self.totals() | {name: each.result for name, each in self.functions.items()} | last

    def to_dict(self) -> dict[str, Any]:
        functions = {
            name: {"result": each.result, "wrong": each.wrong, "detail": each.detail}
            for name, each in self.functions.items()
        }
        game = self.game and self.game._asdict()
        return self.totals() | {"error": self.error, "functions": functions, "game": game}

    def cells(self, messages: Messages) -> dict[str, str]:
        """Return its cells in a table for people, by their headings."""
        file, passed, _ = messages.check_headings
        cells = {file: printable(self.file)}
        if self.functions:
            cells[passed] = f"{self.passed}/{len(self.functions)}"
        results = self.functions | ({messages.game: self.game} if self.game else {})
        return cells | {name: messages.results[each.result] for name, each in results.items()}

    def summary(self, messages: Messages) -> str:
        return "  ".join(list(self.cells(messages).values())[:2])


def run(options: argparse.Namespace, console: Console) -> int:
    """Check every file. The status is 0 only if all of them are right."""
    course, patterns = None, options.files
    if patterns[0] in COURSES:
        course, *patterns = patterns
    if not patterns:
        raise CommandError(f"name a file after {course}, as in: tictactoe check {course} game.py")
    answers = [] if options.keys is None else options.keys.split(",")
    files = [file for pattern in patterns for file in matching_files(pattern, console.messages)]
    runner = Runner(options, console)
    rows = runner.run({file: file for file in files}, partial(_check, course, answers))
    printer.show(rows, _one_file if len(rows) == 1 else _many_files, options, console)
    return runner.stop_status or (0 if all(row.is_right for row in rows) else FAILED)


def _check(course: str | None, answers: list[str], session: Session, file: str) -> FileRow:
    messages = session.messages
    row = FileRow(file, dict.fromkeys(COURSES[course].names if course else [], Result("unchecked")))
    try:
        require_file(file, messages)
        if course:
            check_functions(session, course, file, row.functions)
    except NoVerdict as stop:
        row.error = stop.reason
    if course != "cs50":  # Its game is a window, which the course supplies.
        try:
            require_file(file, messages)
            session.start(Typist)
            row.game = session.call(Typist.judge, file, answers)
        except NoVerdict as stop:
            row.game = GameResult("unchecked", stop.reason)
    return row


def _one_file(rows: list[FileRow], messages: Messages) -> str:
    (row,) = rows
    lines, paragraphs = [], []
    for name, (result, wrong, detail, position) in row.functions.items():
        count = messages.wrong_on_one if wrong == 1 else messages.wrong_on_many.format(count=wrong)
        lines.append((name, count if wrong else messages.results[result]))
        board = f":\n{textwrap.indent(str(position), '  ')}" if position else ""
        paragraphs.append(detail + board)
    if row.error:
        paragraphs.append(messages.not_all_checked.format(why=row.error))
    if row.game:
        lines.append((messages.game, messages.results[row.game.result]))
        paragraphs.append(row.game.detail)
    return "\n\n".join([printer.table(lines, messages), *filter(None, dict.fromkeys(paragraphs))])


def _many_files(rows: list[FileRow], messages: Messages) -> str:
    headings = [*rows[0].cells(messages), messages.check_headings[-1]]
    lines = [[*row.cells(messages).values(), row.columns()["detail"]] for row in rows]
    return printer.table([headings, *lines], messages)
