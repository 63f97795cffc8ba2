"""`tictactoe check`: a bug is planted in each function, and the reference counts its boards."""

import json

import pytest

import reference
from support import ROOT, run

pytestmark = pytest.mark.slow

HOMEWORK = ROOT / "tests" / "cases" / "homework"
ALL = sorted(reference.reachable())
RIGHT = {
    "rowcol": "from tictactoe import check_winner, is_full, make_move\n",
    "a1": "from tictactoe.a1 import check_winner\n",
    "cs50": (HOMEWORK / "cs50_right.py").read_text(),
}


def is_open(cells):
    return bool(reference.successors(cells))


def first_free_is_a_mistake(cells):
    outcomes = reference.move_outcomes(cells)
    return bool(outcomes) and outcomes[min(outcomes)][0] < reference.minimax(cells)[0]


def check(bot_file, course, source, *words):
    done = run("check", course, bot_file(source).removesuffix(":bot"), "--json", *words)
    (row,) = json.loads(done.out)
    assert done.status == int(row["passed"] < row["total"])
    return row


def results(row):
    return [function["result"] for function in row["functions"].values()]


# `b` is the board, `a` the other arguments, and `right` the correct function.
BUGS = [
    ("rowcol", "make_move", "right(b, *a) or True", lambda c: is_open(c) and c != " " * 9),
    ("rowcol", "make_move", "right(b, *a[:2], 'X')", is_open),
    (
        "rowcol",
        "make_move",
        "right(b, a[1], a[0], a[2])",
        lambda c: is_open(c) and " " in c[1:4] + c[5:8],
    ),
    ("rowcol", "check_winner", "right(b, 'X')", reference.winner),
    ("rowcol", "is_full", "' ' not in b[0]", lambda c: " " not in c[:3] and " " in c),
    ("rowcol", "is_full", "b.reverse() or right(b)", lambda c: c[:3] != c[6:]),
    (
        "a1",
        "check_winner",
        "right(b, *a) and b['B2'] == a[0]",
        lambda c: reference.winner(c) not in (None, c[4]),
    ),
    ("cs50", "player", "X", lambda c: is_open(c) and reference.turn(c) == "O"),
    ("cs50", "actions", "list(right(b))", is_open),
    (
        "cs50",
        "result",
        "right(b, (a[0][0] % 3, a[0][1]))",
        lambda c: is_open(c) and " " in c[0] + c[6],
    ),
    ("cs50", "result", "b.__setitem__(slice(3), right(b, *a)) or b", is_open),
    ("cs50", "winner", "right(b) or False", lambda c: not reference.winner(c)),
    ("cs50", "terminal", "not actions(b)", lambda c: reference.winner(c) and " " in c),
    ("cs50", "utility", "abs(right(b))", lambda c: reference.winner(c) == "O"),
    ("cs50", "minimax", "right(b) and min(actions(b))", first_free_is_a_mistake),
    ("cs50", "minimax", "right(b) or (0, 0)", lambda c: not is_open(c)),
]


@pytest.mark.parametrize(("course", "name", "bug", "is_wrong"), BUGS, ids=[b[2] for b in BUGS])
def test_a_planted_bug(bot_file, course, name, bug, is_wrong):
    bot_file(RIGHT[course], "model.py")  # There, the other functions still call the right one.
    source = f"from model import *\nright = {name}\ndef {name}(b, *a): return {bug}"
    row = check(bot_file, course, source)
    assert row["passed"] == row["total"] - 1
    assert row["functions"][name]["result"] == "wrong"
    assert row["functions"][name]["wrong"] == sum(map(bool, map(is_wrong, ALL)))


@pytest.mark.parametrize("start", ["[[EMPTY] * 3] * 3", "[[X] * 3 for _ in 'abc']", "1 / 0"])
def test_a_wrong_initial_state(bot_file, start):
    row = check(bot_file, "cs50", f"{RIGHT['cs50']}\ndef initial_state(): return {start}")
    assert row["functions"]["initial_state"]["wrong"] == 1
    assert row["functions"]["initial_state"]["detail"].startswith("initial_state() ")


@pytest.mark.parametrize(
    ("course", "source"),
    [
        ("rowcol", RIGHT["rowcol"] + "def is_full(b): return [] if ' ' in sum(b, []) else 'yes'"),
        ("rowcol", (ROOT / "examples" / "against_computer.py").read_text() + "\nmain()"),
        ("a1", RIGHT["a1"] + "import time\ntime.sleep(1000)\nwhile True: input()"),
        ("cs50", RIGHT["cs50"]),
        ("cs50", RIGHT["cs50"].replace('"X", "O", None', '"x", "o", "-"')),
    ],
    ids=["truth", "whole game", "pause", "cs50", "own cells"],
)
def test_right_functions(bot_file, course, source):
    row = check(bot_file, course, source)
    assert set(results(row)) == {"ok"}
    assert row["error"] is None


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", ["check_winner  wrong on 133 boards", "returned False, not True:"]),
        ("ja", ["133 個"]),
    ],
)
def test_one_file_shows_the_wrong_board_with_the_fewest_marks(lang, texts):
    done = run("check", "rowcol", HOMEWORK / "rowcol_one_diagonal.py", "--lang", lang)
    assert done.out.endswith(":\n  O O X\n  . X .\n  X . .\n")
    for text in texts:
        assert text in done.out


def test_several_files_get_a_row_each():
    lines = run("check", "cs50", "cs50_*.py", cwd=HOMEWORK).out.splitlines()
    assert [line.split()[:2] for line in lines[1:]] == [
        ["cs50_empty_line.py", "4/8"],
        ["cs50_right.py", "8/8"],
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("input()", "input"), ("exit()", "SystemExit")],
)
def test_an_exception_is_a_wrong_answer_with_its_line(bot_file, body, cause):
    row = check(bot_file, "a1", f"def check_winner(board, player):\n    {body}")
    detail = row["functions"]["check_winner"]["detail"]
    assert "should return False" in detail
    assert cause in detail
    assert detail.endswith("mine.py, line 2)")


@pytest.mark.parametrize(
    ("ending", "cause"), [("while True: pass", "time limit"), ("os._exit(3)", "status 3")]
)
@pytest.mark.parametrize(("answer", "result"), [("right(b, s)", "unchecked"), ("True", "wrong")])
def test_results_that_were_reached_stay(bot_file, ending, cause, answer, result):
    source = (
        f"{RIGHT['rowcol']}import os\nright = check_winner\ndef check_winner(b, s):\n"
        f"    if ' ' not in b[0]: return {answer}\n    {ending}"
    )
    row = check(bot_file, "rowcol", source, "--timeout", "4")
    assert results(row) == ["ok", result, "unchecked"]
    assert cause in row["error"]
    assert "running check_winner" in row["error"]


@pytest.mark.parametrize(
    ("source", "cause"), [("def player(:", "SyntaxError"), ("def player(b): pass", "no X")]
)
def test_a_file_that_cannot_be_checked(bot_file, source, cause):
    row = check(bot_file, "cs50", source)
    assert row["functions"]["player"]["result"] == "unchecked"
    assert cause in row["error"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["a.py", "b.py"], "rowcol, a1, cs50"),
        (["a1", "absent.py"], "no file"),
        (["a1", "."], "folder"),
    ],
)
def test_bad_arguments(words, cause):
    done = run("check", *words)
    assert done.status == 2
    assert cause in done.err
