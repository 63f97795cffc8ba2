"""`tictactoe audit`: a bot's report, for a person or as JSON."""

import argparse
import json
import time

from .. import bots
from .._game.computer import LEVELS
from .._host.process import BotProcess
from .._host.remote import RemoteRespondent
from .._host.session import Session
from .._host.target import Target
from .console import Console
from .errors import FAILED
from .hosting import reporting_bot_errors, slow_load_remark

_QUICK = 0.5  # In seconds. Such an audit shows no progress.


def run(options: argparse.Namespace, console: Console) -> int:
    """Audit one bot. The status is 0 only if it is unbeatable."""
    if options.bot in LEVELS:
        report = bots.audit(LEVELS[options.bot], seats=options.seats, samples=options.samples)
    else:
        with reporting_bot_errors(console.messages.no_verdict):
            report = _audit_in_child(Target.parse(options.bot), options, console)
    lang = console.messages.lang
    console.say(json.dumps(report.to_dict()) if options.json else report.explain(lang))
    return 0 if report.unbeatable else FAILED


def _audit_in_child(target: Target, options: argparse.Namespace, console: Console) -> bots.Report:
    remark, due = slow_load_remark(target.source, console), time.monotonic() + _QUICK

    def while_waiting(process: BotProcess) -> None:
        remark(process)
        if process.position and time.monotonic() > due:
            count = sum(each.questions for each in session.processes)
            show_progress(console.messages.progress.format(count=count))

    session = Session(console.messages, timeout=options.timeout, echo=console.note)
    session.while_waiting = while_waiting
    with console.progress() as show_progress, session:
        bot = RemoteRespondent(session, target, options.takes_board, options.seats)
        return bots.audit(bot, seats=options.seats, samples=options.samples)
