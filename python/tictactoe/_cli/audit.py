"""`tictactoe audit`: a bot's report, for a person or as JSON."""

import json
import time
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import TypeVar

from .. import bots
from .._core import SQUARES, Position
from ..bots._wrappers import Bot
from .console import Console
from .errors import FAILED
from .loading import load_bot

T = TypeVar("T")


def run(
    console: Console, name: str, *, takes_board: bool, seats: str, samples: int, as_json: bool
) -> int:
    """Audit the bot called `name`. The status is 0 only if it is unbeatable."""
    bot = load_bot(name, console, takes_board=takes_board)
    progress = _Progress(console)
    try:
        report = bots.audit(progress.watch(bot), seats=seats, samples=samples)
    finally:
        progress.clear()
    console.say(json.dumps(report.to_dict()) if as_json else "\n".join(_describe(report)))
    return 0 if report.unbeatable else FAILED


class _Progress:
    """A counter on the terminal, which appears only if the audit is slow."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._positions: set[Position] = set()
        self._questions = 0
        self._due = time.monotonic() + 0.5
        self._shown = ""

    def watch(self, bot: Bot) -> Bot:
        if not self._console.errors.isatty():
            return bot
        if isinstance(bot, bots.Weighted):
            return bots.Weighted(self._counted(bot.weights))
        return self._counted(bot)

    def clear(self) -> None:
        if self._shown:
            self._console.note(f"\r{' ' * len(self._shown)}\r")

    def _counted(self, function: Callable[[Position], T]) -> Callable[[Position], T]:
        def counted(position: Position) -> T:
            self._positions.add(position)
            self._questions += 1
            if time.monotonic() >= self._due:
                self._due = time.monotonic() + 0.1
                self._shown = f"Auditing: position {len(self._positions)}, call {self._questions}"
                self._console.note(f"\r{self._shown}")
            return function(position)

        return counted


def _describe(report: bots.Report) -> Iterator[str]:
    yield str(report)
    for mark, seat in report.seats.items():
        moves = seat.losing_line or ()
        game = list(accumulate(moves, Position.play, initial=Position()))
        in_game = [step for step in map(bots.Mistake, game, moves) if step in seat.mistakes]
        if moves:
            yield f"\nThe shortest game that it loses as {mark}:\n"
            yield from _side_by_side(moves, game[1:])
        if seat.mistakes:
            yield f"\nIts first mistake as {mark}: {_explain(seat.mistakes[0])}"
        if in_game and in_game[-1] != seat.mistakes[0]:
            yield f"The mistake in that game: {_explain(in_game[-1])}"
        if seat.faults:
            fault = seat.faults[0]
            yield f"\nIts first fault as {mark}, in {fault.position.text}: {fault.message}"


def _side_by_side(moves: tuple[int, ...], positions: list[Position]) -> Iterator[str]:
    columns = [
        [f"{position.cells[move]} {SQUARES[move]}", "-----", *str(position).splitlines()]
        for move, position in zip(moves, positions, strict=True)
    ]
    for parts in zip(*columns, strict=True):
        yield "  " + "   ".join(f"{part:5}" for part in parts).rstrip()


def _explain(mistake: bots.Mistake) -> str:
    position = mistake.position
    *others, last = sorted(SQUARES[m.move] for m in position.analyze() if m.value == position.value)
    right = f"{', '.join(others)} or {last}" if others else last
    verbs = {1: "wins", 0: "draws", -1: "loses"}
    return (
        f"{SQUARES[mistake.move]} in {position.text} {verbs[-position.play(mistake.move).value]}; "
        f"{right} {verbs[position.value]}."
    )
