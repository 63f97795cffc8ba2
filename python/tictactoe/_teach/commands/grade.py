"""`tictactoe grade`: audits many bots at once. One that fails does not stop the others."""

import argparse
from collections.abc import Iterable
from functools import partial

from ..._bots.loading.failures import NoVerdict
from ..._bots.players import LEVELS
from ..._console import Console
from ..._exits import refusing_bad_values
from ..._text.english import Messages
from ..calling.flags import Flags
from ..calling.target import Target
from ..grading.bot_row import BotRow
from ..grading.verdict import judge
from ..host.session import Session
from . import printer
from .patterns import matching_files, require_file
from .runner import Runner

_COLUMNS_OF_NUMBERS = range(3, 7)  # From the mistakes to the loss as O.


def run(options: argparse.Namespace, console: Console) -> int:
    """Print a row for each bot. The status is 0 whatever their verdicts."""
    with refusing_bad_values():
        flags = Flags.read(options)
        names = [name for given in options.bots for name in _expand(given, console.messages)]
        files = {name: file_of(name) for name in names}
    runner = Runner(options, console)
    rows = runner.run(files, partial(judge_bot, options, flags))
    printer.show(rows, _as_text, options, console)
    return runner.stop_status or 0


def judge_bot(options: argparse.Namespace, given: Flags, session: Session, name: str) -> BotRow:
    """Return the row of one bot, whether or not it gets a verdict."""
    try:
        if name not in LEVELS and Target.parse(name).is_file:
            require_file(file_of(name), session.messages)
        return judge(session, name, given, options.seats, options.samples)
    except NoVerdict as stop:
        return BotRow(name, stop.cause, stop.reason, given)


def file_of(name: str) -> str:
    """Return the file or the module in a bot's name. A `ValueError` says why it is no name."""
    return "" if name in LEVELS else Target.parse(name).source


def _expand(name: str, messages: Messages) -> list[str]:
    """Return the bots that a name stands for."""
    if name in LEVELS or not Target.parse(name).is_file:
        return [name]
    pattern, function = Target.parse(name)
    return [f"{file}:{function}" for file in matching_files(pattern, messages)]


def _as_text(rows: list[BotRow], messages: Messages) -> str:
    lines: list[Iterable[object]] = [messages.grade_headings]
    for row in rows:
        cells = row.columns()
        cells["verdict"] = messages.verdicts[row.verdict]
        lines.append(cells.values())
    return printer.table(lines, messages, numbers=_COLUMNS_OF_NUMBERS)
