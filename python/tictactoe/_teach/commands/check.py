"""`tictactoe check`: compares a file's functions with the right answers, and plays its game."""

import argparse
from functools import partial

from ..._bots.loading.failures import NoVerdict
from ..._console import Console
from ..._exits import FAILED, CommandError
from ..._text.language import messages
from ..courses import COURSES
from ..courses.checker import Result, check_functions
from ..host.session import Session
from ..whole_game.checklist import check_game, unfinished
from ..whole_game.results import Checklist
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
    rows = runner.run({file: file for file in files}, partial(_check, course, answers))
    printer.show(rows, _as_text, options, console)
    if runner.stop_status:
        return runner.stop_status
    return 0 if all(row.is_right for row in rows) else FAILED


def _check(course: str | None, answers: list[str], session: Session, file: str) -> FileRow:
    names = COURSES[course].names if course else []
    row = FileRow(file, dict.fromkeys(names, Result("unchecked")))
    has_a_game = course != "cs50"  # That course supplies the game, which is a window.
    try:
        require_file(file)
    except NoVerdict as stop:
        row.error = stop.reason
        row.game = unfinished(Checklist(), stop, session) if has_a_game else None
        return row
    if course:
        try:
            check_functions(session, course, file, row.functions)
        except NoVerdict as stop:
            row.error = stop.reason
    if has_a_game:
        row.game = check_game(session, file, answers)
    return row


def _as_text(rows: list[FileRow]) -> str:
    if len(rows) == 1:
        return rows[0].in_full()
    headings = rows[0].cells().keys()
    return printer.table([headings, *(row.cells().values() for row in rows)])
