"""Ways to time a job. Each gives a function that takes one measurement, in seconds."""

import os
import subprocess
import sys
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Measure = Callable[[], float]


@dataclass(frozen=True)
class Job:
    """One row of the table."""

    name: str
    peer: str
    theirs: Measure
    ours: Measure
    rounds: int = 15


def statement(code: str, names: dict[str, Any], times: int = 100_000) -> Measure:
    """One run of `code`, as the mean of many. The cost of the loop stays in, on both sides."""
    timer = timeit.Timer(code, globals=names)
    return lambda: timer.timeit(times) / times


def call(function: Callable[[], object], per: int = 1) -> Measure:
    """One call of `function`, divided by the `per` things that it does."""
    return lambda: timeit.timeit(function, number=1) / per


def new_process(code: str, setup: str = "") -> Measure:
    """`code` in a new interpreter, without the interpreter's own start and `setup`."""
    script = (
        f"import time\n{setup}\nt = time.perf_counter()\n{code}\nprint(time.perf_counter() - t)"
    )
    command = [sys.executable, "-c", script]
    return lambda: float(subprocess.check_output(command, cwd=os.path.dirname(__file__)))


def whole_process(*arguments: str, typed: str = "") -> Measure:
    """A run of `python` with these arguments, from its start to its end."""
    command, keys = [sys.executable, *arguments], typed.encode()
    return call(lambda: subprocess.run(command, input=keys, capture_output=True, check=True))


def median_round(job: Job) -> tuple[float, float]:
    """The peer's time and ours, from the round with the median ratio.

    A shared machine changes speed, so only times taken side by side can be compared.
    """
    rounds = [(job.theirs(), job.ours()) for _ in range(job.rounds)]
    return sorted(rounds, key=lambda times: times[0] / times[1])[len(rounds) // 2]
