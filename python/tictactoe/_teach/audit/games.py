"""Whole games against every opponent, each on a fresh load of the bot's file."""

import heapq
import math
import random
from collections.abc import Callable
from dataclasses import replace

from ..._core import Position, positions
from .respondent import FAULT, Answer, Respondent, Transcript
from .seats import SeatReport

Moves = tuple[int, ...]


class WholeGames(Transcript):
    """The games of the bot that `load` returns. With no randomness, a seat has at most 945."""

    def __init__(self, load: Callable[[], Respondent], seats: str) -> None:
        super().__init__()
        self.played = 0
        self.losses: dict[str, list[Moves]] = {seat: [] for seat in seats}
        self.vary = False  # The same moves have led to different answers.
        self._load = load
        self._answer_after: dict[Moves, Answer] = {}
        # The opponent's first moves in the games that are still to play, the shortest first.
        self.plans: list[tuple[int, str, Moves]] = [(0, seat, ()) for seat in sorted(seats)]

    def play_next(self) -> None:
        _, seat, plan = heapq.heappop(self.plans)
        answers, replies = self.play(seat, plan)
        self.played += 1
        # Weighed by how often a random opponent plays the game, its answers give the true odds.
        weight = math.factorial(9) / math.prod(len(position.legal_moves) for position in replies)
        for position, answer in answers.items():
            self.count(position, answer, weight)
        for count, position in list(enumerate(replies))[len(plan) :]:
            for other in sorted(set(position.legal_moves) - {replies[position]}):
                heapq.heappush(self.plans, (count, seat, (*list(replies.values())[:count], other)))

    def play(self, seat: str, plan: Moves) -> tuple[dict[Position, Answer], dict[Position, int]]:
        """Return the bot's answers, and the opponent's moves: `plan`, and then the best."""
        bot, position, planned = self._load(), Position(), iter(plan)
        moves: Moves = ()
        answers, replies = {}, {}
        while not position.is_over:
            if position.turn == seat:
                answer = answers[position] = bot.ask(position, self)
                self.vary |= self._answer_after.setdefault(moves, answer) != answer
                if answer == FAULT:
                    break
                (move,) = random.choices(*zip(*answer, strict=True))
            else:
                move = next(planned, -1)
                if move not in position.legal_moves:  # A random bot may have taken it.
                    move = position.best_moves[0]
                replies[position] = move
            moves += (move,)
            position = position.play(move)
        if not position.is_over or position.winner not in (seat, None):
            self.losses[seat].append(moves)
        return answers, replies

    def judge(self, seats: str) -> dict[str, SeatReport]:
        # A random bot leaves gaps in its games. The best move fills those, so it gets no blame.
        for position in positions():
            if not position.is_over and position not in self.answers:
                self.count(position, ((position.best_moves[0], 1.0),))
        return self.with_real_losses(super().judge(seats))

    def with_real_losses(self, seats: dict[str, SeatReport]) -> dict[str, SeatReport]:
        """The core knows only positions, so its losing game could join the halves of two."""
        for seat, losses in self.losses.items():
            if losses:
                shortest = min(losses, key=lambda moves: (len(moves), moves))
                seats[seat] = replace(seats[seat], unbeatable=False, losing_line=shortest)
        return seats
