"""`tictactoe check`: compares a file's functions with the right answers, and plays its game."""

import argparse
from functools import partial

from ..._console import Console
from ..._exits import FAILED, CommandError
from ..._text.language import messages
from ..courses import COURSES
from ..courses.checker import Result, check_functions
from ..host.no_verdict import NoVerdict
from ..host.session import Session
from ..whole_game.results import Checklist
from ..whole_game.verdict import check_game
from . import printer
from .file_row import FileRow
from .patterns import matching_files, require_file
from .runner import Runner


def run(options: argparse.Namespace, console: Console) -> int:
    """Check every file. The status is 0 only if all of them are right."""
    course, patterns = None, options.files
    if patterns[0] in COURSES:
        course, patterns = patterns[0], patterns[1:]
    if not patterns:
        raise CommandError(messages().name_a_file.format(course=course))
    answers = [] if options.keys is None else options.keys.split(",")
    files = [file for pattern in patterns for file in matching_files(pattern)]

    runner = Runner(options, console, progress_of_one=messages().checking)
    rows = runner.run(
        {file: file for file in files},
        partial(_check, runner, course, answers),
        partial(_row_without_a_verdict, course),
    )
    printer.show(rows, _as_text, options, console)
    return runner.status or (0 if all(row.is_right for row in rows) else FAILED)


def _check(
    runner: Runner, course: str | None, answers: list[str], session: Session, file: str
) -> FileRow:
    """Whatever stops the functions or the game, the results that were finished stand."""
    require_file(file)
    row = _empty_row(course, file)
    if course:
        try:
            row.error = check_functions(session, course, file, row.functions)
        except Exception as error:
            row.stop_the_functions(runner.no_verdict(error))
    if row.game:
        try:
            check_game(session, file, answers, row.game)
        except Exception as error:
            row.stop_the_game(runner.no_verdict(error))
    return row


def _row_without_a_verdict(course: str | None, file: str, why: NoVerdict) -> FileRow:
    row = _empty_row(course, file)
    row.stop_the_functions(why)
    row.stop_the_game(why)
    return row


def _empty_row(course: str | None, file: str) -> FileRow:
    names = COURSES[course].names if course else []
    has_a_game = course != "cs50"  # That course supplies the game, which is a window.
    game = Checklist() if has_a_game else None
    return FileRow(file, dict.fromkeys(names, Result("unchecked")), game=game)


def _as_text(rows: list[FileRow]) -> str:
    if len(rows) == 1:
        return rows[0].in_full()
    headings = rows[0].cells().keys()
    return printer.table([headings, *(row.cells().values() for row in rows)])
