"""A bot in a child process, made to look like one in this process."""

import random
from collections.abc import Sequence
from itertools import groupby

from .. import bots
from .._audit.interview import Interview
from .._audit.transcript import Transcript
from .._calling.worker import Worker
from .._core import Position
from .._loader.failures import Failure
from .errors import FAILED, CommandError
from .hosted import HostedBot


def audit_hosted(bot: HostedBot, seats: str, samples: int | None) -> bots.Report:
    bot.start(seats)
    return bots.Report._from_evidence(Interview(_RemoteRespondent(bot), seats, samples).run())


class _RemoteRespondent:
    def __init__(self, bot: HostedBot) -> None:
        self.states_odds = bot.states_odds
        self._children = bot.children

    def ask(self, positions: Sequence[Position], times: int, transcript: Transcript) -> None:
        for seat, group in groupby(positions, key=lambda position: position.turn):
            transcript.extend(self._children[seat].call(Worker.ask, list(group), times))


def remote_move(bot: HostedBot, position: Position, rng: random.Random) -> int:
    """Return the move of a bot that has been started, as a `Side` does."""
    reply = bot.children[position.turn].call(Worker.move, position, rng)
    if isinstance(reply, Failure):
        messages = bot.session.messages
        cause = reply.in_words(messages)
        text = messages.bot_fault.format(mark=position.turn, position=position.text, cause=cause)
        raise CommandError(text, FAILED)
    move, used_rng = reply
    rng.setstate(used_rng.getstate())
    return move
