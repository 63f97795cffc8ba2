"""Whole games against every opponent, each on a fresh load of the bot's file."""

import heapq
import random
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from ..._core import Position
from .draws import Way
from .report import Evidence, Notes
from .respondent import Respondent
from .transcript import Answer, Transcript

Moves = tuple[int, ...]


class Reloadable(Respondent, Protocol):
    """A bot whose file can be run again, which makes it forget all earlier calls."""

    drew_while_loading: bool

    def reload(self) -> None: ...

    def repeat(self, position: Position, way: Way | None) -> Transcript:
        """Ask once. The draws get the outcomes in `way`, if it is given."""

    def has_changed_a_variable(self) -> bool:
        """Return whether the calls since the load have left a change, other than in a cache."""


class Game(NamedTuple):
    """A game that was played. It ends early if the bot fails to move."""

    moves: Moves
    answers: dict[Position, Answer]
    score: int  # For the bot: +1, 0 or -1.
    chance: float  # That a random opponent plays these moves.


class WholeGames:
    """Plays one seat. A bot with no randomness has at most 945 games."""

    def __init__(self, bot: Reloadable, seat: str) -> None:
        self.transcript = Transcript()
        self.played: list[Game] = []
        self.vary = False  # The same moves have led to different answers.
        self._bot = bot
        self._seat = seat
        self._answer_after: dict[Moves, Answer] = {}
        # The opponent's first moves in the games that are still to play, the shortest first.
        self._plans: list[tuple[int, Moves]] = [(0, ())]

    def __iter__(self) -> Iterator[Game]:
        """Play the remaining games. Each first move of the opponent comes before any repeats."""
        while self._plans:
            _, plan = heapq.heappop(self._plans)
            self.played.append(self._play(plan))
            yield self.played[-1]

    def evidence(self) -> Evidence:
        """Return the findings of the games that were played, in the form that the core uses."""
        total = sum(game.chance for game in self.played)
        odds = [sum(g.chance for g in self.played if g.score == s) / total for s in (1, 0, -1)]
        losses = [game.moves for game in self.played if game.score < 0]
        answers = self.transcript.answers
        moves = {(p, move) for p in answers for answer in answers[p] for move, _ in answer}
        mistakes = [(p, move) for p, move in moves if -p.play(move).value < p.value]
        findings = {
            "losing_line": min(losses, key=lambda line: (len(line), line), default=None),
            "mistakes": sorted(mistakes, key=lambda mistake: (_order(mistake[0]), mistake[1])),
            "faults": sorted(self.transcript.failures, key=_order),
            "vs_random": odds,
            "worst_case": float(min(game.score for game in self.played)),
        }
        notes = Notes(calls=self.transcript.calls_by_move(), is_by_games=True)
        return Evidence({self._seat: findings}, self.transcript.failures, False, notes)

    def _play(self, plan: Moves) -> Game:
        self._bot.reload()
        position, chance = Position(), 1.0
        moves: Moves = ()
        replies: Moves = ()  # The opponent's moves alone.
        answers = {}
        while not position.is_over:
            if position.turn == self._seat:
                answer = answers[position] = self._ask(position, moves)
                if not answer:
                    return Game(moves, answers, -1, chance)
                (move,) = random.choices(*zip(*answer, strict=True))
            else:
                move = self._reply(position, plan, replies)
                replies += (move,)
                chance /= len(position.legal_moves)
            moves += (move,)
            position = position.play(move)
        score = {self._seat: 1, None: 0}.get(position.winner, -1)
        return Game(moves, answers, score, chance)

    def _ask(self, position: Position, moves: Moves) -> Answer:
        one = self._bot.repeat(position, None)
        self.transcript.extend(one)
        answer = one.only_answer()
        self.vary |= self._answer_after.setdefault(moves, answer) != answer
        return answer

    def _reply(self, position: Position, plan: Moves, replies: Moves) -> int:
        """Follow the plan. After its end, take the first free square and plan the others."""
        first, *others = position.legal_moves
        if len(replies) < len(plan):
            planned = plan[len(replies)]
            return planned if planned in others else first  # A random bot may have taken it.
        for other in others:
            heapq.heappush(self._plans, (len(replies), (*replies, other)))
        return first


def _order(position: Position) -> tuple[int, int]:
    return -position.cells.count(" "), position.index
