"""The commands that run a user's file, beside what they would cost at the least."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import baselines
from tictactoe import Position, positions
from tictactoe._teach.calling.flags import Flags
from tictactoe._teach.calling.target import Target
from tictactoe._teach.courses import COURSES
from tictactoe._teach.courses.checker import Checker
from tictactoe._teach.grading.bot_worker import BotWorker
from tictactoe._teach.host.session import Session
from tictactoe._teach.host.working_copy import working_copy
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
    for function, kind in ("with_deepcopy", "with `deepcopy`"), ("with_undo", "with move and undo"):
        yield Job(
            f"A minimax {kind}, under the guard on files",
            "the same with no guard",
            partial(first_reply, function, is_guarded=False),
            partial(first_reply, function, is_guarded=True),
            rounds=5,
        )


def first_reply(function: str, *, is_guarded: bool) -> float:
    """Time a bot's reply to the first move, in a child process that has started already."""
    file = str(ROOT / "benches" / "minimax_game.py")
    with working_copy(file) as copy, Session(copy if is_guarded else None) as session:
        session.start(BotWorker)
        session.call(BotWorker.load, Target(file, function), Flags(takes_board=True))
        start = time.perf_counter()
        reply = session.call(BotWorker.move, Position().play("A1"), random.Random())
        assert not isinstance(reply, str), reply
        return time.perf_counter() - start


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
        cells = [
            on_copies((ROOT / file).read_text(), names, words) for file, words in runs.values()
        ]
        lines.append(f"| {title} | {' | '.join(cells)} |")
    return "\n".join(lines)


def games_table() -> str:
    """The time of `check` on one game against each kind of opponent, and how often it starts."""
    minimax = (ROOT / "benches/minimax_game.py").read_text()
    games = {
        "For two people": (ROOT / "tests/cases/games/right_row_and_column.py").read_text(),
        "Against `medium`": (ROOT / "examples/against_computer.py").read_text(),
        "Against a plain minimax, which moves second": minimax,
        "Against a plain minimax, which begins": minimax.replace('PERSON = "X"', 'PERSON = "O"'),
    }
    lines = ["| Game | `check` | Starts |", "|---|--:|--:|"]
    for title, source in games.items():
        # The guard lets a program write to /dev, and so count its own starts.
        with tempfile.NamedTemporaryFile(dir="/dev/shm") as starts:
            counting = f"with open({starts.name!r}, 'a') as starts: starts.write('.')\n{source}"
            cost = on_copies(counting, ["s.py"], ["check", "s.py"])
            lines.append(f"| {title} | {cost} | {len(starts.read())} |")
    return "\n".join(lines)


def on_copies(source: str, names: list[str], words: list[str]) -> str:
    """Return the time, and the most memory that the command itself held."""
    report = "atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr))"
    program = f"import atexit, sys, tictactoe._cli as cli; {report}; cli.main()"
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(source)
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-c", program, *words], cwd=folder, capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
    peak = 1024 * int(done.stderr.partition("VmHWM:")[2].split()[0])
    return f"{seconds:.1f} s, {peak / 1e6:.0f} MB"
