"""The commands that run a user's file, beside what they would cost at the least."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import baselines
from tictactoe import positions
from tictactoe._teach.courses import COURSES
from tictactoe._teach.courses.checker import Checker
from tictactoe._teach.host.session import Session
from tictactoe._text.english import English
from timing import Job, call

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "tictactoe"]


def jobs() -> Iterator[Job]:
    yield Job(
        "`check rowcol`, once its process has started",
        "a plain loop over the same calls",
        call(plain_loop),
        check_in_a_child,
        rounds=7,
    )
    yield Job(
        "`audit` of a minimax with a random tie-break",
        "the same minimax without it",
        call(partial(audit, "first")),
        call(partial(audit, "any_of_the_best")),
        rounds=3,
    )


def plain_loop() -> None:
    """What a teacher would write: each call on a fresh board, compared with the right answer."""
    for position in positions():
        for symbol in "XO":
            board = position.tolist()
            assert baselines.check_winner(board, symbol) == (position.winner == symbol)
            assert board == position.tolist()
            for square in () if position.is_over else range(9):
                row, col = divmod(square, 3)
                board, right = position.tolist(), position.tolist()
                is_free = right[row][col] == " "
                if is_free:
                    right[row][col] = symbol
                assert baselines.make_move(board, row, col, symbol) == is_free
                assert board == right
        board = position.tolist()
        assert baselines.is_full(board) == (" " not in position.cells)
        assert board == position.tolist()


def check_in_a_child() -> float:
    with Session(English) as session:
        session.start(Checker)
        session.call(Checker.load, "rowcol", baselines.__file__)
        start = time.perf_counter()
        for name in COURSES["rowcol"].names:
            session.call(Checker.check, name)
        return time.perf_counter() - start


def audit(function: str) -> None:
    bot = f"{ROOT / 'tests/cases/verdicts/textbook.py'}:{function}"
    subprocess.run([*COMMAND, "audit", bot, "--layout", "list9"], check=True, capture_output=True)


def class_table() -> str:
    lines = ["| Command | Files | Time | Peak memory |", "|---|--:|--:|--:|"]
    runs = [
        ("check rowcol", "benches/baselines.py", ["check", "rowcol", "*.py"]),
        ("grade", "examples/homework/by_rules.py", ["grade", "*.py:choose", "--cells=None,X,O"]),
    ]
    for name, file, words in runs:
        for count in (30, 300):
            seconds, peak = on_copies(ROOT / file, count, words)
            lines.append(f"| `{name}` | {count} | {seconds:.1f} s | {peak / 1e6:.0f} MB |")
    return "\n".join(lines)


def on_copies(file: Path, count: int, words: list[str]) -> tuple[float, int]:
    """Return the time, and the most memory that the command itself held."""
    report = "atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr))"
    program = f"import atexit, sys, tictactoe._cli as cli; {report}; cli.main()"
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            shutil.copy(file, Path(folder, f"s{number}.py"))
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", program, *words], cwd=folder, capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
    return seconds, 1024 * int(done.stderr.partition("VmHWM:")[2].split()[0])
