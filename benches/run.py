"""Prints the tables of docs/performance.md: `pip install ".[bench]" && python benches/run.py`."""

import platform
import sys
from importlib.metadata import version

from jobs import all_jobs
from scaling import scaling_table
from tictactoe import _core
from timing import median_round


def duration(seconds: float) -> str:
    seconds = float(f"{seconds:.3g}")  # Rounded first, so that 999.7 ns becomes 1 µs.
    units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)]
    unit, size = next((pair for pair in units if seconds >= pair[1]), units[-1])
    return f"{seconds / size:.3g} {unit}"


def main() -> None:
    if _core.DEBUG_BUILD:
        sys.exit("This is a debug build, whose timings mean nothing. Install with `pip install .`")
    packages = ", ".join(
        f"{name} {version(name)}" for name in ("open_spiel", "pgx", "jax", "numpy")
    )
    print(f"Python {platform.python_version()} on {platform.machine()}; {packages}\n")
    print("| Job | Peer | Its time | Ours | Ratio | Target |\n|---|---|--:|--:|--:|--:|")
    for job in all_jobs():
        theirs, ours = median_round(job)
        ratio = theirs / ours
        target = f"{job.target}×{'' if ratio >= job.target else ' (missed)'}" if job.target else ""
        cells = job.name, job.peer, duration(theirs), duration(ours), f"{ratio:.3g}×", target
        print("|", " | ".join(cells), "|", flush=True)
    print(f"\n{scaling_table()}")


if __name__ == "__main__":
    main()
