"""`tictactoe audit`: a bot's report, for a person or as JSON."""

import argparse
import io
import json
import sys

from ..._console import Console
from ..._exits import FAILED, refusing_bad_values
from ..._players import LEVELS
from ..audit.hosted import HostedBot
from ..audit.interview import audit_here
from ..audit.remote import Audited, audit_hosted
from ..audit.seats import gave_no_move
from ..calling.flags import Flags
from ..host.session import Session
from ..loading.no_verdict import NoVerdict
from .one_bot import Waiting, ending_without_verdict

_MOST_LINES = 100
_MOST_CHARACTERS = 100_000  # For a bot that never ends its line.


def run(options: argparse.Namespace, console: Console) -> int:
    """Audit one bot. The status is 0 only if it is unbeatable."""
    messages = console.messages
    with refusing_bad_values():
        flags = Flags.read(options)
    if options.bot in LEVELS:
        level = LEVELS[options.bot]
        audited = Audited(audit_here(level, options.seats, options.samples))
        flags, guessed = Flags(), []
    else:
        session = Session(messages, timeout=options.timeout, echo=_LimitedEcho(console))
        with refusing_bad_values():
            bot = HostedBot(session, options.bot, flags, sys.argv[1:])
        with ending_without_verdict(messages, messages.no_verdict):
            audited = _audit(bot, options, console)
        flags = bot.flags
        guessed = [bot.guess_in_words()] if bot.guess else []

    report, before, after = audited.report, [], [*audited.remarks, *guessed]
    if audited.doubt:
        before.append(messages.no_verdict.format(why=audited.doubt.reason))
    elif gave_no_move(*report.seats.values()):
        after.append(messages.name_the_convention)
    if options.json:
        console.note("".join(f"{remark}\n" for remark in before + after))
        console.say(json.dumps(report.to_dict() | {"convention": flags.words()}))
    else:
        console.say("\n\n".join([*before, report.explain(messages.lang), *after]))
    return 0 if report.unbeatable else FAILED


def _audit(bot: HostedBot, options: argparse.Namespace, console: Console) -> Audited:
    bot.session.while_waiting = Waiting(bot, console, shows_progress=True)
    try:
        with console.progress(), bot.session:
            return audit_hosted(bot, options.seats, options.samples)
    except NoVerdict:
        if bot.guess:
            console.complain(bot.guess_in_brief())
        raise


class _LimitedEcho:
    """Shows the start of what a bot prints. Some print at each of thousands of calls."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._lines, self._characters = _MOST_LINES, _MOST_CHARACTERS  # Still to show.
        self._has_stopped = False

    def __call__(self, text: str) -> None:
        if self._has_stopped:
            return
        shown = "".join(io.StringIO(text[: self._characters]).readlines()[: self._lines])
        self._console.note(shown)
        self._lines -= shown.count("\n")
        self._characters -= len(shown)
        if shown != text:
            self._has_stopped = True
            self._console.complain(self._console.messages.output_cut.format(count=_MOST_LINES))
