"""Whole games against every opponent, each on a fresh load of the bot's file."""

import heapq
import math
import random
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from ..._core import Position, audit_answers, positions
from .draws import Way
from .report import Report, report_of
from .respondent import Respondent
from .seats import seat_report
from .story import Notes
from .transcript import FAULT, Answer, Transcript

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
    is_lost: bool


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

    def report(self) -> Report:
        """Have the core judge the games that were played."""
        # A random bot leaves gaps in them. The best move fills those, so that it gets no blame.
        answers = dict(self.transcript.answers)
        for position in positions():
            if not position.is_over:
                answers.setdefault(position, {((position.best_moves[0], 1.0),): 1})
        findings = audit_answers(self._seat, answers)
        # The core knows only positions, so it could join the halves of two games into one loss.
        losses = [game.moves for game in self.played if game.is_lost]
        if losses:
            findings["losing_line"] = min(losses, key=lambda moves: (len(moves), moves))
            findings["worst_case"] = -1.0
        seats = {self._seat: seat_report(findings, self.transcript.failures)}
        notes = Notes(calls=self.transcript.calls_by_move(), is_by_games=True)
        return report_of(seats, notes, exact=False)

    def _play(self, plan: Moves) -> Game:
        self._bot.reload()
        position, heard = Position(), Transcript()
        moves: Moves = ()
        replies: Moves = ()  # The opponent's moves alone.
        answers = {}
        weight: float = math.factorial(9)  # How often a random opponent plays this game.
        while not position.is_over:
            if position.turn == self._seat:
                answer = answers[position] = self._ask(position, moves, heard)
                if answer == FAULT:
                    break
                (move,) = random.choices(*zip(*answer, strict=True))
            else:
                move = self._reply(position, plan, replies)
                replies += (move,)
                weight /= len(position.legal_moves)
            moves += (move,)
            position = position.play(move)
        self.transcript.extend(heard, weight)
        is_lost = not position.is_over or position.winner not in (self._seat, None)
        return Game(moves, answers, is_lost)

    def _ask(self, position: Position, moves: Moves, heard: Transcript) -> Answer:
        one = self._bot.repeat(position, None)
        heard.extend(one)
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
