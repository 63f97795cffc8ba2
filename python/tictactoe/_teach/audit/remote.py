"""A bot in a child process, made to look like one in this process."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from ..._core import Position
from ..._exits import FAILED, CommandError
from ..calling.flags import Flags
from ..loading.failures import Failure
from ..loading.no_verdict import NoVerdict
from .draws import Way
from .hosted import HostedBot
from .memory import audit_seat
from .report import Report, joined
from .transcript import Transcript
from .worker import Worker


class Audited(NamedTuple):
    """A report, and what a reader must know about how the bot was called."""

    report: Report
    doubt: NoVerdict | None = None  # Set if no board that was tried worked.
    remarks: tuple[str, ...] = ()


def audit_hosted(bot: HostedBot, seats: str, samples: int | None) -> Audited:
    """Load and audit a bot, or raise `NoVerdict`."""
    messages = bot.session.messages
    bot.start(seats, skips_pauses=True)
    if option := bot.child.call(Worker.varying_option):
        why = messages.argument_varies.format(name=option)
        raise NoVerdict("unsure", why + messages.write_the_call)
    respondent, parts = _RemoteRespondent(bot), []
    for seat in seats:
        evidence = audit_seat(respondent, seat, samples)
        if evidence is None:
            raise NoVerdict("unsure", messages.random_with_memory)
        parts.append(evidence)
    report = joined(parts)
    if bot.no_way and any(seat.faults for seat in report.seats.values()):
        return Audited(report, doubt=bot.no_way)
    if name := bot.child.call(Worker.variable_in_doubt, report.unbeatable):
        raise NoVerdict("unsure", messages.game_variable.format(name=name))

    found = []
    if settings := bot.child.call(Worker.settings):
        found.append(messages.menu_may_change.format(values=messages.comma.join(settings)))
    if not bot.made.is_told_its_mark and (mark := _only_perfect_seat(report, bot.flags)):
        found.append(messages.one_side.format(mark=mark))
    return Audited(report, remarks=tuple(found))


def _only_perfect_seat(report: Report, flags: Flags) -> str | None:
    if flags.plays or report.unbeatable:
        return None
    # Many weak bots cannot lose as X, so there it must miss no win either.
    unbeatable = {mark: seat for mark, seat in report.seats.items() if seat.unbeatable}
    return next((m for m, seat in unbeatable.items() if m == "O" or not seat.mistakes), None)


class _RemoteRespondent:
    def __init__(self, bot: HostedBot) -> None:
        self.states_odds = bot.made.states_odds
        self.drew_while_loading = bot.drew_while_loading
        self._bot = bot
        self._changed_early = False
        self._is_fresh = True

    def reload(self) -> None:
        if not self._is_fresh:
            self._bot.reload()
        self._is_fresh = True

    def ask(self, positions: Sequence[Position], times: int | None, transcript: Transcript) -> None:
        was_fresh, self._is_fresh = self._is_fresh, False
        if was_fresh:
            self._bot.child.call(Worker.remember_variables)
        transcript.extend(self._bot.child.call(Worker.ask, positions, times))
        if was_fresh:  # Later, a dict that gains one item a call would pass for a cache.
            self._changed_early = self._bot.child.call(Worker.has_changed_a_variable)

    def follow(self, positions: Sequence[Position], transcript: Transcript) -> None:
        self.ask(positions, None, transcript)

    def repeat(self, position: Position, way: Way | None) -> Transcript:
        self._is_fresh = False
        return self._bot.child.call(Worker.repeat, position, way)

    def has_changed_a_variable(self) -> bool:
        return self._changed_early or self._bot.child.call(Worker.has_changed_a_variable)


def remote_move(bot: HostedBot, position: Position, rng: random.Random) -> int:
    """Return the move of a bot that has been started, as a `Side` does."""
    reply = bot.child.call(Worker.move, position, rng)
    if isinstance(reply, Failure):
        messages = bot.session.messages
        cause = reply.in_words(messages)
        text = messages.bot_fault.format(mark=position.turn, position=position.text, cause=cause)
        raise CommandError(text, FAILED)
    move, used_rng = reply
    rng.setstate(used_rng.getstate())
    return move
