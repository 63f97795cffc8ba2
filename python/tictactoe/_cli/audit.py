"""`tictactoe audit`: a bot's report, for a person or as JSON."""

import contextlib
import json
import threading
from collections import Counter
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
    with _progress(bot, console) as watched:
        report = bots.audit(watched, seats=seats, samples=samples)
    console.say(json.dumps(report.to_dict()) if as_json else "\n".join(_describe(report)))
    return 0 if report.unbeatable else FAILED


@contextlib.contextmanager
def _progress(bot: Bot, console: Console) -> Iterator[Bot]:
    """Give a bot whose calls are counted on the terminal, once the audit has proved slow."""
    calls: Counter[Position] = Counter()
    finished = threading.Event()

    def counted(function: Callable[[Position], T]) -> Callable[[Position], T]:
        def call(position: Position) -> T:
            calls[position] += 1
            return function(position)

        return call

    def show() -> None:
        line = ""
        while not finished.wait(0.5):
            line = f"Auditing: position {len(calls)}, call {calls.copy().total()}"
            console.note(f"\r{line}")
        if line:
            console.note(f"\r{' ' * len(line)}\r")

    if not console.errors.isatty():
        yield bot
        return
    display = threading.Thread(target=show, daemon=True)
    display.start()
    try:
        yield (
            bots.Weighted(counted(bot.weights)) if isinstance(bot, bots.Weighted) else counted(bot)
        )
    finally:
        finished.set()
        display.join()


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
        for fault in seat.faults:
            if fault == seat.faults[0]:
                yield f"\nIts first fault as {mark}, in {fault.position.text}: {fault.message}"
            elif fault.position == game[-1]:
                yield f"The fault that ends that game, in {fault.position.text}: {fault.message}"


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
