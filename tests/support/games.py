"""One right console game, small edits of it, and what `tictactoe check` says about them."""

import json
import subprocess
import sys

from . import ROOT, TIMEOUT, environment, run

GAMES = ROOT / "tests" / "cases" / "games"
RIGHT = (GAMES / "right_row_and_column.py").read_text()

# Parts of that game, for the tests to replace.
START = '    mark, other = "X", "O"\n'
SHOW = "        display_board(board)\n"
ASKS = '            row = int(input("Row: "))\n            col = int(input("Col: "))\n'
TAKEN = '            print("Taken")\n'
OFF = '            print("Off the board")\n'
WINS = '            print(mark, "wins")\n'
SWAP = "        mark, other = other, mark\n"
MAIN = "    main()\n"

# Whole edits.
AGAIN = MAIN, MAIN + '    while input("Play again? (y/n) ") == "y":\n        main()\n'
FIRST_FREE = "divmod(sum(board, []).index(' '), 3)"


def computer(move=FIRST_FREE, mark="O"):
    """The edit that gives one side to the computer, whose `move` is an expression."""
    person = "int(input('Row: ')), int(input('Col: '))"
    return ASKS, f"            row, col = {move} if mark == {mark!r} else ({person})\n"


def after(old, more):
    """The edit that adds the line `more` after the line `old`, with the same indentation."""
    indentation = old[: len(old) - len(old.lstrip())]
    return old, f"{old}{indentation}{more}\n"


def edited(*edits):
    source = RIGHT
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return "import os, random, subprocess, sys, time, tictactoe\n" + source


def judged(file, *words):
    """The `game` of the JSON."""
    done = run("check", file, "--json", *words)
    (row,) = json.loads(done.out)
    assert done.status == int(row["game"]["result"] != "ok")
    assert (row["passed"], row["total"], row["functions"]) == (0, 0, {})
    return row["game"]


def with_result(game, result):
    """The names of the checks that have this result."""
    return [name for name, check in game["checks"].items() if check["result"] == result]


def typed_at(file, keys):
    """All that the real program prints for these keys, and the kind of its last error."""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", file],
        input="".join(f"{key}\n" for key in keys),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment(),
        timeout=TIMEOUT,
    )
    error = done.stderr.strip().rpartition("\n")[2].partition(":")[0]
    return done.stdout + error
