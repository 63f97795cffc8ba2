"""`tictactoe audit`: a bot's report, for a person or as JSON."""

import argparse
import json
import time

from .. import bots
from .._audit.story import gave_no_move_in_any_seat
from .._calling.flags import Flags
from .._game.computer import LEVELS
from .._host.process import BotProcess
from .._host.session import Session
from .console import Console
from .errors import FAILED
from .hosted import HostedBot
from .hosting import guess_in_words, host, read_flags, reporting_bot_errors, slow_load_remark
from .remote import RemoteRespondent

_QUICK = 0.5  # In seconds. Such an audit shows no progress.


def run(options: argparse.Namespace, console: Console) -> int:
    """Audit one bot. The status is 0 only if it is unbeatable."""
    messages, flags, remarks = console.messages, read_flags(options), []
    if options.bot in LEVELS:
        flags = Flags()
        report = bots.audit(LEVELS[options.bot], seats=options.seats, samples=options.samples)
    else:
        with reporting_bot_errors(messages.no_verdict):
            report, bot = _audit_in_child(options, flags, console)
        flags = bot.flags
        if bot.guess:
            remarks.append(guess_in_words(bot.guess, options.bot, messages))
    if gave_no_move_in_any_seat(report):
        remarks.append(messages.name_the_convention)

    if options.json:
        console.note("".join(f"{remark}\n" for remark in remarks))
        console.say(json.dumps(report.to_dict() | {"convention": flags.words()}))
    else:
        console.say("\n\n".join([report.explain(messages.lang), *remarks]))
    return 0 if report.unbeatable else FAILED


def _audit_in_child(
    options: argparse.Namespace, flags: Flags, console: Console
) -> tuple[bots.Report, HostedBot]:
    remark, due = slow_load_remark(options.bot, console), time.monotonic() + _QUICK

    def while_waiting(process: BotProcess) -> None:
        remark(process)
        if process.position and time.monotonic() > due:
            count = sum(each.news_count for each in session.processes if not each.activity)
            show_progress(console.messages.progress.format(count=count))

    session = Session(console.messages, timeout=options.timeout, echo=console.note)
    session.while_waiting = while_waiting
    with console.progress() as show_progress, session:
        bot = host(session, options.bot, flags, options.seats)
        return bots.audit(RemoteRespondent(bot), seats=options.seats, samples=options.samples), bot
