"""`tictactoe grade`: audits many bots at once. One that fails does not stop the others."""

import argparse
from collections.abc import Iterable

from ..._bots.audit.interview import Interview
from ..._bots.players import LEVELS
from ..._console import Console
from ..._exits import refusing_bad_values
from ..._text.language import messages
from ..calling.flags import Flags
from ..calling.target import Target
from ..grading.bot_row import BotRow
from ..grading.verdict import judge, judge_a_level
from ..host.session import Session
from . import printer
from .patterns import matching_files, require_file
from .runner import Runner

_COLUMNS_OF_NUMBERS = range(3, 7)  # From the mistakes to the loss as O.


def run(options: argparse.Namespace, console: Console) -> int:
    """Print a row for each bot. The status is 0 whatever their verdicts."""
    with refusing_bad_values():
        flags = Flags.read(options)
        bots = {name: bot for given in options.bots for name, bot in _expand(given).items()}
    runner = Runner(options, console)
    rows = judge_bots(runner, bots, flags, options)
    printer.show(rows, _as_text, options, console)
    return runner.status or 0


def judge_bots(
    runner: Runner, bots: dict[str, Target | None], given: Flags, options: argparse.Namespace
) -> list[BotRow]:
    """Return a row for each bot, whether or not it gets a verdict. A level has no `Target`."""

    def judge_one(session: Session, name: str) -> BotRow:
        target = bots[name]
        if target is None:
            return judge_a_level(name, options.seats, options.samples)
        if target.is_file:
            require_file(target.source)
        return judge(session, name, target, given, Interview(options.seats, options.samples))

    files = {name: target.source if target else "" for name, target in bots.items()}
    return runner.run(
        files, judge_one, lambda name, why: BotRow(name, why.cause, why.reason, given)
    )


def target_of(name: str) -> Target | None:
    """Return None for a level. A `ValueError` says why `name` is no bot's name."""
    return None if name in LEVELS else Target.parse(name)


def _expand(name: str) -> dict[str, Target | None]:
    """Return the bots that a name stands for, by their own names."""
    target = target_of(name)
    if target is None or not target.is_file:
        return {name: target}
    files = matching_files(target.source)
    return {f"{file}:{target.function}": target._replace(source=file) for file in files}


def _as_text(rows: list[BotRow]) -> str:
    lines: list[Iterable[object]] = [messages().grade_headings]
    for row in rows:
        cells = row.columns()
        cells["verdict"] = messages().verdicts[row.verdict]
        lines.append(cells.values())
    return printer.table(lines, numbers=_COLUMNS_OF_NUMBERS)
