"""`tictactoe grade`: many bots at once, whatever any one of them does."""

import argparse
import glob
import os
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait

from .. import bots
from .._calling.flags import Flags
from .._calling.target import LoadError, Target
from .._game.computer import LEVELS
from .._host.session import Session, StoppedError
from .._loader.failures import printable
from .._text.messages import English, Messages
from . import marksheet
from .console import Console
from .errors import CommandError
from .hosted import HostedBot, UnsureError
from .hosting import command_line, read_flags, reporting_bot_errors
from .marksheet import Row
from .remote import RemoteRespondent


def run(options: argparse.Namespace, console: Console) -> int:
    """Print a row for each bot. The status is 0 whatever their verdicts."""
    # JSON and CSV are never translated.
    grader = _Grader(options, English if options.json or options.csv else console.messages)
    with reporting_bot_errors():
        names = sorted({name for given in options.bots for name in _expand(given, console)})
    with console.progress() as show_progress, ThreadPoolExecutor(_cores()) as pool:
        try:
            rows = [pool.submit(grader.grade, name) for name in names]
            while waiting := wait(rows, timeout=0.5).not_done:
                done = len(rows) - len(waiting)
                show_progress(console.messages.graded.format(done=done, total=len(rows)))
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
        self._flags = read_flags(options)
        self._messages = messages

    def grade(self, name: str) -> Row:
        self._stop_if_cancelled()
        messages, flags = self._messages, self._flags
        if name in LEVELS:
            return Row.of(name, self._audit(LEVELS[name]), Flags(), messages)
        try:
            with Session(messages, timeout=self._options.timeout) as session:
                session.while_waiting = self._stop_if_cancelled
                bot = HostedBot(session, Target.parse(name), flags, self._options.seats)
                flags = bot.flags
                row = Row.of(name, self._audit(RemoteRespondent(bot)), flags, messages)
            if bot.guess and str(bot.guess.target) != name:  # The flags alone do not repeat it.
                called_as = messages.called_as.format(call=bot.guess.target.function)
                return row._replace(detail=(called_as + row.detail).strip())
            return row
        except UnsureError as error:
            command = command_line(["audit", str(error.guess.target), *error.guess.flags.words()])
            return Row(name, "unsure", messages.unsure_in_brief.format(command=command), flags)
        except LoadError as error:
            return Row(name, error.verdict, error.cause, flags)
        except StoppedError as error:
            return Row(name, error.cause, str(error), flags)

    def _audit(self, bot: bots.Bot) -> bots.Report:
        return bots.audit(bot, seats=self._options.seats, samples=self._options.samples)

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
