"""`tictactoe audit`: one bot's report, for a person or as JSON."""

import argparse
import itertools
import json

from ..._console import Console
from ..._exits import BAD_INPUT, FAILED, CommandError, refusing_bad_values
from ..._text.display import printable
from ..._text.language import messages
from ..calling.flags import Flags
from .grade import judge_bots, target_of
from .runner import Runner

_MOST_LINES = 100


def run(options: argparse.Namespace, console: Console) -> int:
    """Audit one bot. The status is 0 only if it is unbeatable."""
    name = options.bot
    output_cut = messages().output_cut.format(count=_MOST_LINES)  # `echo` has a thread of its own.
    line_numbers = itertools.count()

    def echo(line: str) -> None:
        """Show the start of what the bot prints. Some print at each of thousands of calls."""
        count = next(line_numbers)
        if count < _MOST_LINES:
            console.note(line)
        elif count == _MOST_LINES:
            console.complain(output_cut)

    with refusing_bad_values():
        flags = Flags.read(options)
        target = target_of(name)
    runner = Runner(options, console, progress_of_one=messages().progress, echo=echo)
    (row,) = judge_bots(runner, {name: target}, flags, options)
    if row.verdict == "not-loaded":
        raise CommandError(messages().cannot_load.format(bot=printable(name), cause=row.detail))
    if row.report is None:
        status = BAD_INPUT if row.verdict == "unsure" else FAILED
        raise CommandError(messages().no_verdict.format(why=row.detail), runner.status or status)

    remarks = list(row.remarks)
    if row.verdict == "no-move":
        remarks.append(messages().say_how)
    if options.json:
        console.note("".join(f"{remark}\n" for remark in remarks))
        console.say(json.dumps(row.report.to_dict() | {"convention": row.flags.words()}))
    else:
        console.say("\n\n".join([row.report.explain(messages().lang), *remarks]))
    return 0 if row.report.unbeatable else FAILED
