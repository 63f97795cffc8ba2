"""Learns tic-tac-toe by self-play, from the rewards alone, and proves the result unbeatable."""

import numpy as np
from numpy.typing import NDArray

from tictactoe import bots, positions
from tictactoe.arrays import Batch, tables

GAMES, STEPS = 1024, 3000
EXPLORATION = 0.7  # The share of moves made at random.
DISCOUNT = 0.9  # A win now is worth more than a win later.


def learn(rng: np.random.Generator) -> NDArray[np.float64]:
    """Return q[position, move]: what a move is worth to the side that makes it."""
    q = np.zeros((len(positions()), 9))
    batch = Batch(GAMES)
    state = batch.reset()
    for _ in range(STEPS):
        explore = rng.random((GAMES, 1)) < EXPLORATION
        preference = np.where(explore, rng.random((GAMES, 9)), q[state.index])
        moves = np.where(state.legal, preference, -np.inf).argmax(axis=1)
        after = batch.step(moves)

        # The opponent moves next, and its gain is our loss. The game has no chance in it, so the
        # new estimate simply replaces the old one.
        best_reply = np.where(after.legal, q[after.index], -np.inf).max(axis=1)
        q[state.index, moves] = np.where(after.done, after.reward, -DISCOUNT * best_reply)
        state = after
    return q


def main() -> None:
    q = learn(np.random.default_rng(0))
    best = np.where(tables().legal, q, -np.inf).argmax(axis=1)
    print(bots.audit(bots.from_table(np.eye(9)[best])))


if __name__ == "__main__":
    main()
