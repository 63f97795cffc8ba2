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
    with Session() as session:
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
    """Copies of one file: in one folder, in a folder each, and alone among 10,000 data files."""
    game, bot = "tests/cases/games/right_row_and_column.py", "examples/homework/by_rules.py"
    runs = {
        "check": (game, ["check", "**/*.py"]),
        "check rowcol": (game, ["check", "rowcol", "**/*.py"]),
        "grade": (bot, ["grade", "**/*.py:choose", "--cells=None,X,O"]),
    }
    classes = {
        "1 file": ["s.py"],
        "1 among 10,000": ["s.py", *(f"{n}.dat" for n in range(10_000))],
        "30 files": [f"{n}.py" for n in range(30)],
        "300 files": [f"{n}.py" for n in range(300)],
        "30 folders": [f"{n}/s.py" for n in range(30)],
        "300 folders": [f"{n}/s.py" for n in range(300)],
    }
    lines = [f"| Class | `{'` | `'.join(runs)}` |", "|---|--:|--:|--:|"]
    for title, names in classes.items():
        cells = [on_copies(ROOT / file, names, words) for file, words in runs.values()]
        lines.append(f"| {title} | {' | '.join(cells)} |")
    return "\n".join(lines)


def games_table() -> str:
    """The time of `check` on one game against each kind of opponent."""
    games = {
        "For two people": "tests/cases/games/right_row_and_column.py",
        "Against `medium`": "examples/against_computer.py",
        "Against a plain minimax, which moves second": "benches/minimax_game.py",
    }
    lines = ["| Game | `check` |", "|---|--:|"]
    for title, file in games.items():
        lines.append(f"| {title} | {on_copies(ROOT / file, ['s.py'], ['check', 's.py'])} |")
    return "\n".join(lines)


def on_copies(file: Path, names: list[str], words: list[str]) -> str:
    """Return the time, and the most memory that the command itself held."""
    report = "atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr))"
    program = f"import atexit, sys, tictactoe._cli as cli; {report}; cli.main()"
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            Path(folder, name).parent.mkdir(exist_ok=True)
            shutil.copy(file, Path(folder, name))
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", program, *words], cwd=folder, capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
    peak = 1024 * int(done.stderr.partition("VmHWM:")[2].split()[0])
    return f"{seconds:.1f} s, {peak / 1e6:.0f} MB"
