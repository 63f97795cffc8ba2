"""What `tictactoe check` prints about a game: for a learner, and for a class."""

import csv
import os
import re

import pytest

from support import interrupt, posix_only, run, start
from support.games import (
    GAMES,
    START,
    SWAP,
    WINS,
    after,
    computer,
    edited,
    judged,
)

pytestmark = pytest.mark.slow

LETTERS = "except ValueError", "except TypeError"
ONE_DIAGONAL = ", *diagonals]", ", diagonals[0]]"
NO_INT = 'int(input("Row: "))', 'input("Row: ") + 0'
ENGLISH = """\
game             wrong
  start          ok
  turns          ok
  wins           wrong
  draws          ok
  result         ok
  taken square   ok
  off the board  ok
  letters        wrong

To reach the first move, the check typed Ann.

wins: X has three in a row, but the game goes on.
Type Ann, 0, 2, 0, 0, 1, 1, 0, 1, 2, 0, with Enter after each. Your game then prints:

    O | O | X
      | X |
    X |   |
    Row:

letters: It crashes.
Type Ann, abc. Python then says:

      File "game.py", line 54, in <module>
        main()
      File "game.py", line 33, in main
        row = int(input("Row: "))
    ValueError: invalid literal for int() with base 10: 'abc'
"""


def test_the_checklist(game, tmp_path):
    game(after(START, "input('Name: ')"), ONE_DIAGONAL, LETTERS)
    printed = run("check", "game.py", cwd=tmp_path).out
    assert re.sub(r" +[~^]+\n", "", printed) == ENGLISH  # Each Python underlines in its own way.


def test_in_japanese_only_the_programs_own_output_is_english(game):
    printed = run("check", game(computer(), ONE_DIAGONAL, LETTERS), "--lang", "ja").out
    own_words = [line for line in printed.splitlines() if not line.startswith("    ")]
    assert set(re.findall("[A-Za-z]{2,}", "".join(own_words))) == {"Enter", "abc"}
    assert re.search("勝ちの判定: [XO] が3つ並んだのに、", printed)


def test_a_programs_output_cannot_control_the_terminal(game):
    noise = after(SWAP, "print('\\x1b]0;title\\x07' + 'long' * 100 + '\\nline' * 50 + '\\x08')")
    printed = run("check", game(noise, ONE_DIAGONAL)).out
    assert printed.replace("\n", "").isprintable()
    assert len(printed.splitlines()) < 40


def test_a_saved_score_changes_no_file(game, tmp_path):
    file = game(after(WINS, "open('score.txt', 'a').write(mark); os.remove('old.txt')"))
    for name in ("old.txt", "score.txt"):
        (tmp_path / name).write_text("XO")
    assert run("check", "game.py", cwd=tmp_path).status == 0
    assert [path.read_text() for path in tmp_path.iterdir() if path != file] == ["XO", "XO"]


@pytest.mark.parametrize(
    ("edits", "result", "status", "detail"),
    [
        ([], "ok", 0, ""),
        (
            [(SWAP, "")],
            "wrong",
            1,
            "X moves twice in a row. Type 0, 0, 0, 1, with Enter after each",
        ),
        ([NO_INT], "wrong", 1, "It crashes on every move. Type 1. TypeError: "),
        ([('"__main__"', '""')], "unchecked", 0, "The game never starts"),
        ([('mark, "wins"', '"Over"')], "ok", 0, "Judge these endings yourself: when X wins it"),
    ],
)
def test_with_a_course_the_score_counts_only_functions(game, edits, result, status, detail):
    done = run("check", "rowcol", game(*edits), "--csv")
    (row,) = csv.DictReader(done.out.splitlines())
    assert (row["passed"], row["total"], row["game"], done.status) == ("3", "3", result, status)
    assert row["detail"].startswith(detail)
    assert bool(row["detail"]) == bool(detail)


def test_a_class_has_a_row_for_each_file():
    lines = run("check", "*.py", cwd=GAMES).out.splitlines()
    results = {"right": "ok", "wrong": "wrong"}
    expected = [[file.name, results[file.name[:5]]] for file in sorted(GAMES.glob("*.py"))]
    assert [line.split()[:2] for line in lines[1:]] == expected


def test_a_game_may_import_its_rules_from_a_neighbour_called_tictactoe(tmp_path):
    (tmp_path / "tictactoe.py").write_text(edited().replace(", tictactoe", ""))
    (tmp_path / "game.py").write_text("from tictactoe import main\nmain()")
    assert judged(tmp_path / "game.py")["result"] == "ok"


@posix_only
def test_a_long_run_shows_its_progress_and_ctrl_c_stops_it(game):
    file = game(after(SWAP, "__import__('threading').Event().wait(0.1)"))
    screen, terminal = os.openpty()
    with start("check", file, stderr=terminal) as process, open(screen, "rb") as shown:
        os.close(terminal)
        assert shown.read(10) == b"\rChecking:"
        assert interrupt(process) == 130
        assert b"interrupted" in process.stdout.read()
