"""`tictactoe grade`: audits many bots at once. One that fails does not stop the others."""

import argparse
import glob
import os
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait

from .. import bots
from .._calling.flags import Flags
from .._calling.no_verdict import NoVerdict
from .._calling.target import Target
from .._game.match import LEVELS
from .._host.session import Session
from .._text.display import one_line, printable
from .._text.english import English, Messages
from . import marksheet
from .console import Console
from .errors import CommandError, refusing_bad_values
from .hosted import HostedBot
from .marksheet import Row
from .remote import audit_hosted


def run(options: argparse.Namespace, console: Console) -> int:
    """Print a row for each bot. The status is 0 whatever their verdicts."""
    # JSON and CSV are never translated.
    with refusing_bad_values():
        grader = _Grader(options, English if options.json or options.csv else console.messages)
        names = sorted({name for given in options.bots for name in _expand(given, console)})
    with console.progress(), ThreadPoolExecutor(_cores()) as pool:
        try:
            rows = [pool.submit(grader.grade, name) for name in names]
            while waiting := wait(rows, timeout=0.5).not_done:
                done = len(rows) - len(waiting)
                console.show_progress(console.messages.graded.format(done=done, total=len(rows)))
        finally:
            grader.cancelled.set()
    table = [row.result() for row in rows]
    if options.json:
        console.say(marksheet.as_json(table))
    elif options.csv:
        console.write_utf8(marksheet.as_csv(table))
    else:
        console.say(marksheet.as_text(table, console.messages))
    return 0


class _Grader:
    def __init__(self, options: argparse.Namespace, messages: Messages) -> None:
        self.cancelled = threading.Event()
        self._options = options
        self._flags = Flags.read(options)
        self._messages = messages

    def grade(self, name: str) -> Row:
        self._stop_if_cancelled()
        messages, seats, samples = self._messages, self._options.seats, self._options.samples
        if name in LEVELS:
            report = bots.audit(LEVELS[name], seats=seats, samples=samples)
            return Row.of(name, report, Flags(), messages)
        session = Session(messages, timeout=self._options.timeout)
        session.while_waiting = self._stop_if_cancelled
        command = ["audit", name] if seats == "XO" else ["audit", name, "--seats", seats]
        bot = HostedBot(session, name, self._flags, command)
        try:
            with session:
                audited = audit_hosted(bot, seats, samples)
            if audited.doubt:
                raise audited.doubt
            row = Row.of(name, audited.report, bot.flags, messages)
            sentences = [row.detail, *audited.remarks]
        except NoVerdict as stop:
            row, sentences = Row(name, stop.cause, "", bot.flags), [stop.detail(messages)]
        return row._replace(detail=one_line([bot.guess_in_brief(), *sentences]))

    def _stop_if_cancelled(self, *_: object) -> None:
        if self.cancelled.is_set():
            raise CancelledError


def _expand(name: str, console: Console) -> list[str]:
    """Return the bots that a name stands for. Windows' shells leave a pattern to the program."""
    if name in LEVELS or not (target := Target.parse(name)).is_file:
        return [name]
    pattern = os.path.expanduser(target.source)
    found = [pattern] if os.path.isfile(pattern) else glob.glob(pattern, recursive=True)
    if os.sep not in pattern:
        found = [path.replace(os.sep, "/") for path in found]
    if not (files := list(filter(os.path.isfile, found))):
        raise CommandError(console.messages.no_match.format(pattern=printable(target.source)))
    return [str(target._replace(source=file)) for file in files]


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
