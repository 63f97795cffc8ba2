"""Asks a bot for its moves, and writes down what it says."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from ..._core import Position, read_move, read_weights
from ..._players import Bot, weights_function
from ..calling.board_bot import Ending, adapter_of
from ..loading.failures import Failure
from .draws import Draws, Way
from .randomness import Watch
from .transcript import FAULT, Answer, Transcript

_MOST_WAYS = 100


class Respondent(Protocol):
    """A bot as the audit sees it, in this process or in another."""

    states_odds: bool  # Whether it is `Weighted`.

    def ask(self, positions: Sequence[Position], times: int, transcript: Transcript) -> None:
        """Ask so many `times` about each of `positions`, and add the answers to `transcript`."""

    def follow(self, positions: Sequence[Position], transcript: Transcript) -> None:
        """Ask about each position once for each way through its draws, if there are few enough."""


class LocalRespondent:
    """A bot in this process."""

    def __init__(self, bot: Bot) -> None:
        self._weights = weights_function(bot)
        self.states_odds = self._weights is not None
        self._bot = bot
        self._watch = Watch()
        self._adapter = adapter_of(bot)
        self._ending: Ending = None  # Of the adapter's latest call.

    def ask(self, positions: Sequence[Position], times: int, transcript: Transcript) -> None:
        # Watch a Weighted bot's answers together: watching takes longer than one such answer.
        for group in [positions] if self.states_odds else [[position] for position in positions]:
            if self._watched(group, transcript, 1, Draws()):
                self._record(group, transcript, times - 1)  # Watching would only slow its draws.
            elif times > 1:
                self._watched(group, transcript, times - 1, Draws())

    def follow(self, positions: Sequence[Position], transcript: Transcript) -> None:
        for position in positions:
            self._follow(position, transcript)

    def repeat(self, position: Position, way: Way | None) -> Transcript:
        """Ask once. The draws get the outcomes in `way`, if it is given."""
        transcript = Transcript()
        self._watched([position], transcript, 1, Draws(way, spare=_MOST_WAYS))
        return transcript

    def answer(self, position: Position) -> Answer:
        """Ask once. Whatever this raises is the bot's fault."""
        if self._weights is not None:
            return read_weights(position, self._weights(position))
        if self._adapter:
            self._ending = None
            self._ending = self._adapter.call(position)
            move = self._adapter.convention.move(position, *self._ending)
        else:
            move = self._bot(position)
        return ((read_move(position, move), 1.0),)

    def _follow(self, position: Position, transcript: Transcript) -> None:
        tried: list[tuple[Draws, Transcript]] = []
        way: Way | None = ()
        while way is not None:
            draws, one = Draws(way, spare=_MOST_WAYS - len(tried) - 1), Transcript()
            if self._watched([position], one, 1, draws):
                if not (draws.outcomes or tried):  # Nothing was chosen, so it is a fair sample.
                    transcript.extend(one)
                break
            if tried and draws.sizes[: len(way)] != tried[-1][0].sizes[: len(way)]:
                transcript.remembers_draws = True
                break
            tried.append((draws, one))
            way = draws.next_way()
        if way is not None:
            transcript.drew.add(position)
            if position not in transcript.answers:
                self._record([position], transcript, 1)
            return

        # The least likely way gets the weight 1.
        longest_odds = max(math.prod(draws.sizes) for draws, _ in tried)
        for draws, one in tried:
            transcript.extend(one, weight=longest_odds / math.prod(draws.sizes))
            if draws.outcomes:
                ways = transcript.followed.setdefault(position, {})
                ways.setdefault(one.only_answer(), tuple(draws.outcomes))

    def _watched(
        self, positions: Sequence[Position], transcript: Transcript, times: int, draws: Draws
    ) -> bool:
        """Record the answers, and return whether they rest on draws that were not chosen."""
        ask = partial(self._record, positions, transcript, times)
        self._watch.run(ask, lambda: self._record(positions, Transcript(), 1), draws)
        if draws.was_left_to_chance:
            transcript.drew.update(positions)
        return draws.was_left_to_chance

    def _record(self, positions: Sequence[Position], transcript: Transcript, times: int) -> None:
        for position in positions:
            counts = transcript.answers.setdefault(position, {})
            for _ in range(times):
                try:
                    answer = self.answer(position)
                except KeyboardInterrupt:
                    raise
                except BaseException as error:
                    answer = FAULT
                    if position not in transcript.failures:
                        transcript.failures[position] = Failure.of(error)
                if self._adapter and answer not in counts:
                    call = self._adapter.describe(position, self._ending)
                    transcript.calls[position, answer] = call
                counts[answer] = counts.get(answer, 0) + 1
