"""`tictactoe check`: a bug is planted in each function, and the reference counts its boards."""

import json

import pytest

import reference
from support import ROOT, run

pytestmark = pytest.mark.slow

HOMEWORK = ROOT / "tests" / "cases" / "homework"
ALL = sorted(reference.reachable())
ROWCOL = (ROOT / "benches" / "baselines.py").read_text()
RIGHT = {
    "rowcol": ROWCOL,
    "a1": ROWCOL + "check_winner = check_winner_by_name\n",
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
    ("cs50", "terminal", "right(b) or None", is_open),
    ("cs50", "result", "right(b, (a[0][0], a[0][1] % 3))", lambda c: is_open(c) and c[2] == " "),
    ("cs50", "minimax", "right(b) and list(right(b))", is_open),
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
        ("rowcol", RIGHT["rowcol"] + "import tictactoe\ntictactoe.main()"),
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
    assert ":\n  O O X\n  . X .\n  X . .\n" in done.out
    for text in texts:
        assert text in done.out


def test_several_files_get_a_row_each():
    lines = run("check", "cs50", "cs50_*.py", cwd=HOMEWORK).out.splitlines()
    assert [line.split()[:2] for line in lines[1:]] == [
        ["cs50_empty_line.py", "4/8"],
        ["cs50_lucky.py", "7/8"],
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
    ("ending", "cause"),
    [
        ("while True: pass", "nothing happened for 3 s"),
        ("-1 in __import__('itertools').count()", "nothing happened for 3 s"),
        ("__import__('os')._exit(3)", "status 3"),
    ],
)
def test_a_function_that_never_returns_fails_alone(bot_file, ending, cause):
    source = (
        f"{RIGHT['rowcol']}right = check_winner\ndef check_winner(b, s):\n"
        f"    if b != [list('XO '), list('   '), list('   ')]: return right(b, s)\n    {ending}"
    )
    row = check(bot_file, "rowcol", source, "--timeout", "180")
    assert results(row) == ["ok", "wrong", "ok"]
    assert cause in row["functions"]["check_winner"]["detail"]
    assert "running check_winner on XO./.../..." in row["functions"]["check_winner"]["detail"]


@pytest.mark.parametrize(("answer", "result"), [("right(b)", "unchecked"), ("None", "wrong")])
def test_a_long_search_of_the_opening_may_take_all_the_time(bot_file, answer, result):
    source = (
        f"{RIGHT['cs50']}\nright = minimax\ndef minimax(b):\n"
        f"    while b == initial_state(): pass\n    return {answer}"
    )
    row = check(bot_file, "cs50", source, "--timeout", "20")  # The rest takes about 2 s.
    assert results(row) == ["ok"] * 7 + [result]
    assert "time limit" in row["error"]


LUCKY = (HOMEWORK / "cs50_lucky.py").read_text()


@pytest.mark.parametrize(
    "pick", ["random.choice(ties)", "ties[-1 if random.randrange(12) == 7 else 0]"]
)
def test_each_draw_of_a_random_minimax_is_tried(bot_file, pick):
    row = check(bot_file, "cs50", LUCKY.replace("random.choice(ties)", pick))
    assert row["functions"]["minimax"]["wrong"] == 1
    assert "returned (0, 1)" in row["functions"]["minimax"]["detail"]


def test_other_draws_of_a_minimax_are_sampled(bot_file):
    pick = "ties[-1] if len(actions(b)) == 8 and random.random() < 0.99 else ties[0]"
    row = check(bot_file, "cs50", LUCKY.replace("random.choice(ties)", pick))
    assert row["functions"]["minimax"]["result"] == "wrong"


@pytest.mark.parametrize(
    "source",
    [
        "from tictactoe import *",
        "from tictactoe import make_move, is_full\nfrom tictactoe.a1 import check_winner",
        "from tictactoe import Board as B\nmake_move = check_winner = is_full = B.is_full",
    ],
)
def test_the_packages_own_functions_earn_nothing(bot_file, source):
    row = check(bot_file, "rowcol", source)
    assert results(row) == ["missing"] * 3
    assert "the package's own" in row["functions"]["is_full"]["detail"]


@pytest.mark.parametrize(("answer", "is_shown"), [("b['A1']", True), ("b[0][0] == s", False)])
def test_a_function_that_is_wrong_on_every_board_is_told_the_board(bot_file, answer, is_shown):
    row = check(bot_file, "rowcol", f"def check_winner(b, s): return {answer}")
    assert ("three lists" in row["functions"]["check_winner"]["detail"]) is is_shown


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
        (["rowcol"], "name a file after rowcol"),
        (["a1", "absent.py"], "no file"),
        (["a1", "."], "folder"),
    ],
)
def test_bad_arguments(words, cause):
    done = run("check", *words)
    assert done.status == 2
    assert cause in done.err
