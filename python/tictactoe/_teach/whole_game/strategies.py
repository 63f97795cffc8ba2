"""How the checks choose their moves. Squares are numbered from 0 to 8."""

import functools
import random
from collections.abc import Callable, Sequence
from statistics import fmean

from ..._core import Position, level_moves

Strategy = Callable[[Position], int]

QUICK_WIN = (0, 3, 1, 4, 2)
LONG_WIN = (0, 1, 2, 3, 4, 5, 7, 6, 8)  # X wins with the last move, so no early end is right.
DRAW = (0, 1, 2, 4, 3, 5, 7, 6, 8)


def following(squares: Sequence[int]) -> Strategy:
    """Play the first of `squares` that is free, or else any free square."""

    def strategy(position: Position) -> int:
        free = [square for square in squares if square in position.legal_moves]
        return (free or position.legal_moves)[0]

    return strategy


def for_two_people() -> list[Strategy]:
    """Return the games to play when both sides are typed, the shortest first."""
    return [following(game) for game in _games_for_two().values()]


def against_a_computer() -> list[Strategy]:
    """Return 20 games: some to win, some to draw, and some to let the computer win."""
    rng = random.Random(0)
    to_win = [functools.partial(_attack, square, rng) for square in range(9)]
    to_draw = [functools.partial(play_for_a_draw, rng=rng)] * 6
    to_lose = [functools.partial(_never_block, rng)] * 5
    return [*to_win, *to_draw, *to_lose]


def along_each_line() -> list[Strategy]:
    """Return more games against a weak computer, so that each line is likely to win one."""
    rng = random.Random(1)
    lines = {end.winning_line for end in _games_for_two() if end.winning_line}
    return [following(rng.sample(line, 3)) for line in sorted(lines) for _ in range(6)]


def play_for_a_draw(position: Position, rng: random.Random) -> int:
    """Do not lose, and do not win if that can be helped."""
    safe = [option for option in position.analyze() if option.value >= min(position.value, 0)]
    drawing = [option.move for option in safe if option.value == 0]
    slow = [option.move for option in safe if not position.play(option.move).winner]
    return rng.choice(drawing or slow or [option.move for option in safe])


def _attack(opening: int, rng: random.Random, position: Position) -> int:
    """Begin at `opening`. Then set the traps that a computer which only wins and blocks misses."""
    if len(position.legal_moves) >= 8 and opening in position.legal_moves:
        return opening
    scores = {move: _score_after(position.play(move)) for move in position.legal_moves}
    return rng.choice([move for move in scores if scores[move] == max(scores.values())])


@functools.cache
def _score_after(position: Position) -> float:
    """Return the mean score, from -1 to 1, of the side that has just moved against `medium`."""
    if position.is_over:
        return 1 if position.winner else 0
    scores = []
    for reply in level_moves(position, "medium"):
        after = position.play(reply)
        if after.is_over:
            scores.append(-1.0 if after.winner else 0.0)
        else:
            scores.append(max(_score_after(after.play(move)) for move in after.legal_moves))
    return fmean(scores)


def _never_block(rng: random.Random, position: Position) -> int:
    worst = min(option.value for option in position.analyze())
    return rng.choice([option.move for option in position.analyze() if option.value == worst])


@functools.cache
def _games_for_two() -> dict[Position, tuple[int, ...]]:
    """Return games by their last position: every full board, and a win on each line at each length.

    The full boards hold the draws and the wins on two lines at once. The quickest wins are there
    with each of their three last moves, since some programs look only at the latest square.
    """
    ways: dict[Position, tuple[int, ...]] = {Position(): ()}
    games = {}
    kinds_found = set()
    waiting = [Position()]
    for position in waiting:  # The list grows, with the shortest games first.
        for move in position.legal_moves:
            after = position.play(move)
            game = (*ways[position], move)
            if not after.is_over:
                if after not in ways:
                    ways[after] = game
                    waiting.append(after)
                continue
            kind = _kind_of_ending(after, game)
            if kind not in kinds_found and after not in games:
                kinds_found.add(kind)
                games[after] = game
    return games


def _kind_of_ending(end: Position, game: tuple[int, ...]) -> object:
    if len(game) == 9:
        return end
    last_move = game[-1] if len(game) <= 6 else None
    return end.winning_line, len(game), last_move
