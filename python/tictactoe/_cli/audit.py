"""`tictactoe audit`: a bot's report, for a person or as JSON."""

import argparse
import json
import sys

from .. import bots
from .._audit.report import gave_no_move_in_any_seat
from .._calling.flags import Flags
from .._game.match import LEVELS
from .._host.session import Session
from .console import Console
from .errors import FAILED, refusing_bad_values
from .hosted import HostedBot, Waiting, ending_without_verdict
from .remote import audit_hosted


def run(options: argparse.Namespace, console: Console) -> int:
    """Audit one bot. The status is 0 only if it is unbeatable."""
    messages, remarks = console.messages, []
    with refusing_bad_values():
        flags = Flags.read(options)
    if options.bot in LEVELS:
        flags = Flags()
        report = bots.audit(LEVELS[options.bot], seats=options.seats, samples=options.samples)
    else:
        session = Session(messages, timeout=options.timeout, echo=console.note)
        with refusing_bad_values():
            bot = HostedBot(session, options.bot, flags, sys.argv[1:])
        session.while_waiting = Waiting(bot, console, shows_progress=True)
        with ending_without_verdict(messages, messages.no_verdict), console.progress(), session:
            report = audit_hosted(bot, options.seats, options.samples)
        flags = bot.flags
        if bot.guess:
            remarks.append(bot.guess_in_words())
    if gave_no_move_in_any_seat(report):
        remarks.append(messages.name_the_convention)

    if options.json:
        console.note("".join(f"{remark}\n" for remark in remarks))
        console.say(json.dumps(report.to_dict() | {"convention": flags.words()}))
    else:
        console.say("\n\n".join([report.explain(messages.lang), *remarks]))
    return 0 if report.unbeatable else FAILED
