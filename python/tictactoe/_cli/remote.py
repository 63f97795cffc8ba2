"""A bot in a child process, made to look like one in this process."""

import queue
import random
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NoReturn

from .._audit.transcript import Respondent, Transcript
from .._core import Position
from .._loader.failures import Failure
from .hosted import HostedBot


class BotFaultError(Exception):
    """A bot gave no legal move in a game. The text says where, and why."""


class RemoteRespondent(Respondent):
    """For `bots.audit`."""

    def __init__(self, bot: HostedBot) -> None:
        self.states_odds = bot.states_odds
        self._bot = bot

    def __call__(self, position: Position) -> NoReturn:
        raise TypeError("this bot only answers an audit")

    def ask(self, positions: Sequence[Position], times: int, transcript: Transcript) -> None:
        for seat, group in groupby(positions, key=lambda position: position.turn):
            transcript.extend(self._bot.call(self._bot.processes[seat], "ask", [*group], times))


class RemoteComputer:
    """For a `Match`."""

    def __init__(self, bot: HostedBot) -> None:
        self._session = bot.session
        (self._process,) = bot.processes.values()
        self._reply: Any = None  # One that `is_ready` has fetched.

    def is_ready(self, position: Position, rng: random.Random) -> bool:
        if self._reply is None:
            if not self._process.is_busy:
                self._process.request("move", position, rng)
            try:
                self._reply = self._session.reply(self._process, wait=0)
            except queue.Empty:
                return False
        return True

    def move(self, position: Position, rng: random.Random) -> int:
        reply = self._reply or self._session.call(self._process, "move", position, rng)
        self._reply = None
        if isinstance(reply, Failure):
            messages = self._session.messages
            cause = reply.in_words(messages)
            raise BotFaultError(
                messages.bot_fault.format(mark=position.turn, position=position.text, cause=cause)
            )
        move, state = reply
        rng.setstate(state)
        return int(move)
