"""`tictactoe audit`: one bot's report, for a person or as JSON."""

import argparse
import itertools
import json
from functools import partial

from ..._console import Console
from ..._exits import BAD_INPUT, FAILED, CommandError, refusing_bad_values
from ..._text.display import printable
from ..calling.flags import Flags
from .grade import file_of, judge_bot
from .runner import Runner

_MOST_LINES = 100


def run(options: argparse.Namespace, console: Console) -> int:
    """Audit one bot. The status is 0 only if it is unbeatable."""
    name, messages = options.bot, console.messages
    line_numbers = itertools.count()

    def echo(line: str) -> None:
        """Show the start of what the bot prints. Some print at each of thousands of calls."""
        count = next(line_numbers)
        if count < _MOST_LINES:
            console.note(line)
        elif count == _MOST_LINES:
            console.complain(messages.output_cut.format(count=_MOST_LINES))

    with refusing_bad_values():
        flags = Flags.read(options)
        file = file_of(name)
    runner = Runner(options, console, progress_of_one=messages.progress, echo=echo)
    (row,) = runner.run({name: file}, partial(judge_bot, options, flags))
    if row.verdict == "not-loaded":
        raise CommandError(messages.cannot_load.format(bot=printable(name), cause=row.detail))
    if row.report is None:
        status = BAD_INPUT if row.verdict == "unsure" else FAILED
        raise CommandError(messages.no_verdict.format(why=row.detail), runner.stop_status or status)

    remarks = list(row.remarks)
    if row.verdict == "no-move":
        remarks.append(messages.say_how)
    if options.json:
        console.note("".join(f"{remark}\n" for remark in remarks))
        console.say(json.dumps(row.report.to_dict() | {"convention": row.flags.words()}))
    else:
        console.say("\n\n".join([row.report.explain(messages.lang), *remarks]))
    return 0 if row.report.unbeatable else FAILED
