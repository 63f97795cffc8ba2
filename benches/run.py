"""Prints the tables of docs/performance.md: `pip install ".[bench]" && python benches/run.py`."""

import platform
import sys
import sysconfig
from importlib.metadata import version

import batches
import calls
import commands
import programs
from scaling import scaling_table
from tictactoe import _core
from timing import median_round


def duration(seconds: float) -> str:
    seconds = float(f"{seconds:.3g}")  # Rounded first, so that 999.7 ns becomes 1 µs.
    units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)]
    unit, size = next((pair for pair in units if seconds >= pair[1]), units[-1])
    return f"{seconds / size:.3g} {unit}"


def interpreter() -> str:
    """Which Python this is. One built without optimisation flatters every ratio against Python."""
    flags = sysconfig.get_config_var("CONFIG_ARGS")
    # Debian builds its interpreter with optimisation, but records the flags of its library.
    is_debians = "deb_system" in sysconfig.get_scheme_names()
    if flags is None:  # Windows does not record it.
        build = "optimisation unknown"
    elif "--enable-optimizations" in flags or is_debians:
        build = "optimised"
    else:
        build = "NOT optimised, which flatters the ratios"
    return f"{platform.python_implementation()} {platform.python_version()} ({build})"


def main() -> None:
    if _core.DEBUG_BUILD:
        sys.exit("This is a debug build, whose timings mean nothing. Install with `pip install .`")
    packages = ", ".join(
        f"{name} {version(name)}" for name in ("open_spiel", "pgx", "jax", "numpy")
    )
    print(f"{interpreter()} on {platform.machine()}; {packages}\n")
    print("| Job | Peer | Its time | Ours | Ratio |\n|---|---|--:|--:|--:|")
    for group in (programs, batches, calls, commands):
        for job in group.jobs():
            theirs, ours = median_round(job)
            cells = job.name, job.peer, duration(theirs), duration(ours), f"{theirs / ours:.3g}×"
            print("|", " | ".join(cells), "|", flush=True)
    print(f"\n{scaling_table()}\n\n{commands.games_table()}\n\n{commands.class_table()}")


if __name__ == "__main__":
    main()
