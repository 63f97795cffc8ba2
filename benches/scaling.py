"""The time and memory of a `Batch`, as it grows. Each size gets a process of its own."""

import subprocess
import sys
import timeit

import numpy as np

from tictactoe.arrays import Batch, Step

DRAWN_GAME = (0, 1, 2, 4, 3, 5, 7, 6, 8)


def scaling_table() -> str:
    rows = [
        subprocess.check_output([sys.executable, __file__, str(size)], text=True).strip()
        for size in (65_536, 655_360)
    ]
    header = "| Games | A step, a game | Peak memory, a game | Of which the arrays returned |"
    return "\n".join([header, "|--:|--:|--:|--:|", *rows])


def measure(size: int) -> str:
    moves = [np.full(size, move) for move in DRAWN_GAME]
    Batch(1).step([0])  # Builds the tables, which all batches share.
    before = peak_memory()
    batch = Batch(size)
    batch.reset()
    for row in moves:
        batch.step(row)
    peak = (peak_memory() - before) / size

    def play() -> Step:
        for row in moves:
            step = batch.step(row)
        return step

    step = play()
    returned = sum(
        a.nbytes for a in (step.index, step.observation, step.legal, step.reward, step.done)
    )
    nanoseconds = min(timeit.repeat(play, number=5, repeat=10)) / 5 / len(moves) / size * 1e9
    return f"| {size:,} | {nanoseconds:.1f} ns | {peak:.0f} bytes | {returned // size} bytes |"


def peak_memory() -> int:
    """The most bytes that this process has held. Linux only."""
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


if __name__ == "__main__":
    print(measure(int(sys.argv[1])))
