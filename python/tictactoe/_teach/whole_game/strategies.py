"""How the checks choose their moves. Squares are numbered from 0 to 8."""

import functools
import random
from collections.abc import Callable, Sequence

from ..._core import Position, level_moves

Strategy = Callable[[Position], int]
# The worth of a finished game. It is also told the side whose moves are being chosen.
_Goal = Callable[[Position, str], float]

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
    """Return 20 games: to win, to draw, to let the computer win, and to be won on a full board."""
    rng = random.Random(0)
    to_win = [functools.partial(_attack, square, rng) for square in range(9)]
    to_draw = [functools.partial(play_for_a_draw, rng=rng)] * 4
    to_lose = [functools.partial(_never_block, rng)] * 4
    to_the_last_move = [functools.partial(_win_at_the_last_move, "medium", rng)] * 3
    return [*to_win, *to_draw, *to_lose, *to_the_last_move]


def against_a_weak_computer() -> list[Strategy]:
    """Return more games, so that a win is likely on each line, and on a full board."""
    rng = random.Random(1)
    lines = {end.winning_line for end in _games_for_two() if end.winning_line}
    along_a_line = [following(rng.sample(line, 3)) for line in sorted(lines) for _ in range(6)]
    levels = ["easy", "medium"]
    to_the_last_move = [functools.partial(_win_at_the_last_move, each, rng) for each in levels] * 6
    return [*along_a_line, *to_the_last_move]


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
    return _aim_for(_result, "medium", rng, position)


def _win_at_the_last_move(level: str, rng: random.Random, position: Position) -> int:
    """Aim for a win by either side on a full board. The first move varies from game to game."""
    if len(position.legal_moves) >= 8:
        return rng.choice(position.legal_moves)
    return _aim_for(_won_on_a_full_board, level, rng, position)


def _aim_for(goal: _Goal, level: str, rng: random.Random, position: Position) -> int:
    """Return a move that is likeliest to reach `goal`, if the computer plays at that `level`."""
    side = position.turn
    worth = {move: _worth(position.play(move), goal, level, side) for move in position.legal_moves}
    return rng.choice([move for move in worth if worth[move] == max(worth.values())])


@functools.cache
def _worth(position: Position, goal: _Goal, level: str, side: str) -> float:
    if position.is_over:
        return goal(position, side)
    if position.turn == side:
        return max(_worth(position.play(move), goal, level, side) for move in position.legal_moves)
    replies = level_moves(position, level)
    return sum(_worth(position.play(move), goal, level, side) for move in replies) / len(replies)


def _result(end: Position, side: str) -> float:
    if end.winner is None:
        return 0
    return 1 if end.winner == side else -1


def _won_on_a_full_board(end: Position, side: str) -> float:
    return 1 if end.winner and " " not in end.cells else 0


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
