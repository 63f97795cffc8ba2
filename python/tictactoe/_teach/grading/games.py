"""Whole games against every opponent, each on a fresh load of the bot's file."""

import heapq
import math
import random
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..._bots.audit.caller import FAULT, Answer, Caller, Transcript
from ..._bots.audit.seats import SeatReport
from ..._core import Position, positions

Moves = tuple[int, ...]


class Plan(NamedTuple):
    """A game that is still to be played. Plans sort with the shortest first."""

    length: int
    seat: str  # The bot's.
    opening: Moves  # The opponent's first moves. After those it plays its best.


class _Record(NamedTuple):
    """What each side did in one game, in the order of play."""

    answers: dict[Position, Answer]  # The bot's.
    replies: dict[Position, int]  # The opponent's.


class WholeGames(Transcript):
    """The games of the bot that `load` returns. With no randomness, a seat has at most 945."""

    def __init__(self, load: Callable[[], Caller], seats: str) -> None:
        super().__init__()
        self.plans = [Plan(0, seat, ()) for seat in sorted(seats)]  # A heap.
        self.losses: dict[str, list[Moves]] = {seat: [] for seat in seats}
        self.have_varied = False  # The same moves have led to different answers.
        self._load = load
        self._answer_after: dict[Moves, Answer] = {}

    def play_next(self) -> None:
        """Play the shortest plan, and add a plan for each other move that the opponent had."""
        _, seat, opening = heapq.heappop(self.plans)
        answers, replies = self.play(seat, opening)
        # Weighed by how often a random opponent plays the game, its answers give the true odds.
        # The factorial makes each weight a whole number, so that sums of them are exact.
        weight = math.factorial(9) / math.prod(len(position.legal_moves) for position in replies)
        for position, answer in answers.items():
            self.record(position, answer, weight)

        earlier: Moves = ()
        for position, reply in replies.items():
            if len(earlier) >= len(opening):  # The other moves before this have their plans.
                for other in position.legal_moves:
                    if other != reply:
                        heapq.heappush(self.plans, Plan(len(earlier), seat, (*earlier, other)))
            earlier += (reply,)

    def play(self, seat: str, opening: Moves) -> _Record:
        """Play one game on a fresh load, and note it if the bot loses."""
        bot = self._load()
        record = _Record({}, {})
        planned = iter(opening)
        position = Position()
        moves: Moves = ()
        while not position.is_over:
            if position.turn == seat:
                answer = self._ask(bot, position, moves)
                record.answers[position] = answer
                if answer == FAULT:
                    break
                move = _draw_from(answer)
            else:
                move = next(planned, -1)
                if move not in position.legal_moves:  # A random bot may have taken that square.
                    move = position.best_moves[0]
                record.replies[position] = move
            moves += (move,)
            position = position.play(move)
        had_a_fault = not position.is_over
        if had_a_fault or position.winner not in (seat, None):
            self.losses[seat].append(moves)
        return record

    def judge(self, seats: str) -> dict[str, SeatReport]:
        # A random bot leaves gaps in its games. The best move fills those, so it gets no blame.
        for position in positions():
            if not position.is_over and position not in self.answers:
                self.record(position, ((position.best_moves[0], 1.0),))
        return self.with_real_losses(super().judge(seats))

    def with_real_losses(self, seats: dict[str, SeatReport]) -> dict[str, SeatReport]:
        """The core knows only positions, so its losing game could join the halves of two."""
        for seat, losses in self.losses.items():
            if losses:
                shortest = min(losses, key=lambda moves: (len(moves), moves))
                seats[seat] = replace(seats[seat], unbeatable=False, losing_line=shortest)
        return seats

    def _ask(self, bot: Caller, position: Position, moves: Moves) -> Answer:
        answer = bot.ask(position, self)
        first_answer = self._answer_after.setdefault(moves, answer)
        if answer != first_answer:
            self.have_varied = True
        return answer


def _draw_from(answer: Answer) -> int:
    moves = [move for move, _ in answer]
    weights = [weight for _, weight in answer]
    return random.choices(moves, weights)[0]
