"""Many games at once, against pgx with its whole loop compiled."""

import random
from collections.abc import Iterator
from typing import Any

import jax
import numpy as np
import pgx

from tictactoe import Position, bots
from tictactoe.arrays import Batch
from timing import Job, call


def jobs() -> Iterator[Job]:
    yield batch_steps(1024)
    yield batch_steps(65_536)


def batch_steps(size: int) -> Job:
    # pgx does not restart a game, so both sides replay random games that last all nine moves.
    games = np.array(full_length_games(1024))
    moves = np.ascontiguousarray(np.random.default_rng(0).choice(games, size).T)
    replays = max(1, 100_000 // size)

    environment = pgx.make("tic_tac_toe")
    start = jax.jit(jax.vmap(environment.init))(jax.random.split(jax.random.PRNGKey(0), size))

    def step(state: Any, row: Any) -> Any:
        # pgx at its fastest: it hands over only the last state, where we hand over each.
        return jax.vmap(environment.step)(state, row), None

    play = jax.jit(lambda state, rows: jax.lax.scan(step, state, rows))
    their_moves, our_moves, batch = jax.numpy.asarray(moves), list(moves), Batch(size)

    def theirs() -> Any:
        for _ in range(replays):
            state, _ = jax.block_until_ready(play(start, their_moves))
        return state.terminated

    def ours() -> Any:
        for row in our_moves * replays:
            state = batch.step(row)
        return state.done

    assert theirs().all()
    assert ours().all()
    steps = 9 * size * replays
    name = f"`Batch.step`, {size:,} games, a game"
    return Job(name, "pgx under `lax.scan`", call(theirs, per=steps), call(ours, per=steps))


def full_length_games(count: int) -> list[list[int]]:
    rng, games = random.Random(0), list[list[int]]()
    while len(games) < count:
        position, moves = Position(), []
        while not position.is_over:
            moves.append(bots.easy(position, rng))
            position = position.play(moves[-1])
        if len(moves) == 9:
            games.append(moves)
    return games
