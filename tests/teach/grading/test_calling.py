"""The flags that describe a bot's own board, and the trial that fills in two of them."""

import json
import sys

import pytest

from support import CASES, run
from support.extras import need

pytestmark = pytest.mark.slow

# A whole bot, once `cell` and `answer` say how its board is read and its move is named.
BOT = """
import functools
EMPTY, FIRST, SECOND = {cells}
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
NAMES = "A1 A2 A3 B1 B2 B3 C1 C2 C3".split()

@functools.cache
def search(cells, mark):
    other = FIRST if mark == SECOND else SECOND
    if any(cells[a] == cells[b] == cells[c] == other for a, b, c in LINES):
        return -1, None
    free = [n for n in range(9) if cells[n] == EMPTY]
    scores = [(-search((*cells[:n], mark, *cells[n + 1 :]), other)[0], n) for n in free]
    return max(scores, default=(0, None))

def bot(board, mark):
    cells = tuple({cell} for n in range(9))
    n = cells.index(EMPTY) if {flaw} else search(cells, mark)[1]
    return {answer}
"""
LAYOUTS = {
    "rows": ("None,X,O", "board[n // 3][n % 3]", "divmod(n, 3)"),
    "array": ("0,1,-1", "int(board[n // 3, n % 3])", "[n // 3, n % 3]"),
    "list9": ("-,x,o", "board[n]", "n"),
    "list10": ("' ',X,O", "board[1:][n]", "n + 1"),
    "dict9": ("'.',X,O", "board.get(n + 1)", "n + 1"),
    "a1": ("'',○,×", "board[NAMES[n]]", "NAMES[n]"),
}
FLAWS = {
    "none": "False",
    "in the opening": "cells.count(EMPTY) == 8",
    "in one seat": "mark == SECOND",
    "everywhere": "True",
}


def source(layout, flaw="none"):
    cells, cell, answer = LAYOUTS[layout]
    values = [
        eval(item) if item.lstrip("-").isdigit() or item[0] in "N'" else item
        for item in cells.split(",")
    ]
    return BOT.format(cells=values, cell=cell, answer=answer, flaw=FLAWS[flaw])


def wrapped(real, code):
    """A file in which `code` defines the bot, and may call the `real` one."""
    return real.replace("def bot(", "def real(") + code


def audit(name, *flags):
    done = run("audit", name, *flags, "--json")
    return done.status, json.loads(done.out or "null")


def grade(name, *flags):
    (row,) = json.loads(run("grade", name, *flags, "--json").out)
    return row


def on_list9(code):
    return wrapped(source("list9"), code)


@pytest.mark.parametrize("flaw", FLAWS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_flags_give_the_true_verdict_and_the_trial_gives_that_or_none(bot_file, layout, flaw):
    if layout == "array":
        need("numpy")
    name = bot_file(source(layout, flaw))
    status, report = audit(name, "--layout", layout, "--cells", LAYOUTS[layout][0])
    assert status == int(flaw != "none")
    assert report["exact"] is True
    assert not any(seat["faults"] for seat in report["seats"].values())
    is_certain = flaw in ("none", "in the opening") and layout != "array"
    assert audit(name)[0] == (status if is_certain else 2)


def test_each_position_of_the_trial_has_one_right_move():
    from tictactoe._teach.calling.trial import POSITIONS

    assert len(set(POSITIONS)) == 12
    for position in POSITIONS:
        assert [move.value for move in position.analyze()].count(position.value) == 1


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ([], ["--layout", "list9", "--cells", "-,x,o"]),
        (["--layout", "list9"], ["--layout", "list9", "--cells", "-,x,o"]),
        (["--cells", "-,x,o"], ["--layout", "list9", "--cells", "-,x,o"]),
        (["--plays", "O"], ["--layout", "list9", "--cells", "-,x,o", "--plays", "O"]),
    ],
)
def test_the_trial_fills_in_what_is_not_given(bot_file, given, used):
    row = grade(bot_file(source("list9")), *given)
    assert row["verdict"] == "unbeatable"
    assert row["convention"] == used
    assert row["detail"].startswith("It is called as bot([")


def test_the_files_own_cells_are_tried_first(bot_file):
    code = source("rows").replace("[None, 'X', 'O']", "EMPTY, X, O = 0, 1, -1")
    assert grade(bot_file(code))["convention"] == ["--cells", "0,1,-1"]


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("always_o.py:best_move", ["--plays", "O"], "add --plays O"),
        ("maru_batsu.py:computer", ["--plays", "O", "--global", "banmen"], "--global"),
        ("signs.py:search(board, empties, mark)[:2]", ["--cells", "0,1,-1"], "--cells"),
    ],
)
def test_no_side_global_or_numeric_mark_is_guessed(name, flags, cause):
    row = grade(f"{CASES.as_posix()}/{name}")
    assert row["verdict"] == "unsure"
    assert cause in row["detail"]
    assert "tictactoe audit" not in row["detail"]
    assert grade(f"{CASES.as_posix()}/{name}", *flags)["verdict"] == "unbeatable"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def bot(b, m): return b.index('-')", "missed a move"),
        ("def bot(b, m): return real(b, m) if b.count('-') != 6 else 1 / 0", "had a fault"),
        (
            "at = 8\ndef bot(b, m): return b.index('-') if b.count('-') == at else real(b, m)",
            "at = 8",
        ),
        (
            "def bot(b, m):\n b = [c if c in ('x', 'o') else '-' for c in b]\n"
            " return b.index('-') if b.count('-') == 8 else real(b, m)",
            "other empty squares",
        ),
    ],
)
def test_a_loss_on_a_doubtful_board_needs_flags(bot_file, code, cause):
    name = bot_file(on_list9(code))
    row = grade(name)
    assert row["verdict"] == "unsure"
    assert cause in row["detail"]
    assert "It is called as bot([" in row["detail"]
    assert grade(name, "--layout", "list9", "--cells=-,x,o")["verdict"] == "beatable"


def test_one_unbeatable_seat_is_not_enough_after_a_missed_move():
    row = grade(f"{CASES.as_posix()}/always_o.py:best_move", "--seats", "O")
    assert row["verdict"] == "unsure"
    assert "add --plays O" in row["detail"]


@pytest.mark.parametrize(
    "code",
    [
        "def bot(position): return 1 / 0",
        "import tictactoe\ndef bot(p: tictactoe.Position): return 1 / 0",
        "def bot(p: 'Position'): return 1 / 0",
        "def bot(p): return p.legal_moves[9]",
    ],
)
def test_the_faults_of_a_bot_for_a_position_are_its_own(bot_file, code):
    row = grade(bot_file(code))
    assert (row["verdict"], row["convention"]) == ("no-move", [])


@pytest.mark.parametrize("parameters", ["board", "board, mark"])
def test_a_function_that_moves_on_no_board(bot_file, parameters):
    done = run("audit", bot_file(f"def bot({parameters}):\n return board[1][1][5]"))
    assert (done.status, done.out) == (2, "")
    assert "IndexError: string index out of range (" in done.err
    assert "--layout, --cells, --plays and --global" in done.err


@pytest.mark.parametrize(
    "mishap",
    [
        "while True:\n        try: pass\n        except: pass",
        "bot(board, mark)",
        "input()",
        "exit()",
        "import time; time.sleep(1000)",
    ],
)
def test_the_trial_survives_what_a_function_does_on_a_wrong_board(bot_file, mishap):
    guard = f"def bot(board, mark):\n  if '-' not in board:\n    {mishap}\n"
    name = bot_file(on_list9(guard + "  return real(board, mark)"))
    assert audit(name, "--layout", "list9")[0] == 0


def test_the_trial_leaves_no_trace(bot_file):
    spy = "calls = []\ndef bot(b, mark): calls.append(0); print(len(calls)); return real(b, mark)"
    done = run("audit", bot_file(wrapped(source("rows"), spy)), "--seats", "X")
    assert done.status == 0
    assert done.err.split()[:2] == ["1", "2"]


def test_flags_are_never_overruled(bot_file):
    status, report = audit(bot_file(source("rows")), "--layout", "rows", "--cells", "_,X,O")
    assert status == 1
    assert report["convention"] == ["--layout", "rows", "--cells", "_,X,O"]


@pytest.mark.parametrize(
    "parameters", ["board, depth", "board, mark, alpha", "board, is_maximizing", "a, b, c", ""]
)
def test_a_parameter_with_another_job_needs_the_whole_call(bot_file, parameters):
    row = grade(bot_file(f"def bot({parameters}): pass"), "--layout", "list9")
    assert row["verdict"] == "unsure"
    assert "write the whole call" in row["detail"]


@pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are evaluated at once")
def test_an_annotation_may_name_what_is_not_defined(bot_file):
    assert audit(bot_file(on_list9("def bot(b: Grid, m: Mark) -> Move: return real(b, m)")))[0] == 0


def test_a_global_board_may_be_made_by_the_game_that_is_skipped(bot_file):
    name = bot_file(on_list9("def bot(m): return real(board, m)\nboard = list(input())"))
    assert audit(name, "--global", "board")[0] == 0


@pytest.mark.parametrize(
    ("code", "target", "flags", "call"),
    [
        ("def f(b, depth=0): 1 / 0", "f", [], "f(BOARD) raised"),
        ("def f(b, max_player=True): return", "f", [], "f(BOARD) returned None"),
        ("def f(player, board): return", "f", [], "f('X', BOARD) returned None"),
        ("def f(board, human): return", "f", [], "f(BOARD, 'O') returned None"),
        ("def f(b, mark='O'): return", "f", [], "f(BOARD, 'X') returned None"),
        ("def f(b, n=2, mark=0): return", "f", [], "f(BOARD, mark='X') returned None"),
        ("def f(b, blank=' ', computed=None): return", "f", [], "f(BOARD) returned None"),
        ("def f(b, player_cache={}): return", "f", [], "f(BOARD) returned None"),
        ("def f(*all): return", "f", [], "f(BOARD, 'X') returned None"),
        ("g = 0\ndef f(m): return g[0]", "f", ["--global", "g"], "g = BOARD; f('X') returned ' '"),
        ("f = print", "f(empties, {other: board})", [], "f(9, {'O': BOARD}) returned None"),
        ("class A:\n def f(self, b): pass", "A().f", [], "A().f(BOARD) returned None"),
    ],
)
def test_the_call_is_shown_in_the_bots_own_terms(bot_file, code, target, flags, call):
    name = bot_file(code).removesuffix("bot") + target
    done = run("audit", name, "--layout", "list9", "--seats", "X", *flags)
    assert f"\n  {call.replace('BOARD', str([' '] * 9))}" in done.out


def test_a_global_board_is_seen_under_its_other_names(bot_file):
    name = bot_file("board = [' '] * 9\ndef bot(same=board): same[same.index(' ')] = 'O'")
    _, report = audit(name, "--layout", "list9", "--plays", "O", "--global", "board")
    assert [seat["faults"] for seat in report["seats"].values()] == [[], []]


@pytest.mark.parametrize(
    ("cells", "start"),
    [
        (" ,X,O", "[' ', ' '"),
        ("None, 'X', \"O\"", "[None, None"),
        ("'0',1,2", "['0', '0'"),
        ("-1,0,1", "[-1, -1"),
        ("',',X,O", "[',', ','"),
        ("0..8,X,O", "[0, 1"),
        ("'1'..'9',X,O", "['1', '2'"),
    ],
)
def test_the_ways_to_write_cells(bot_file, cells, start):
    done = run("audit", bot_file("def bot(b): pass"), "--layout", "list9", "--cells", cells)
    assert f"bot({start}" in done.out


@pytest.mark.parametrize(
    ("target", "flags", "cause"),
    [
        ("bot", ["--layout", "list"], "layout must be"),
        ("bot", ["--plays", "Z"], "plays must be"),
        ("bot", ["--cells", "X,O"], "--cells"),
        ("bot", ["--cells", "X,X,O"], "--cells"),
        ("bot", ["--cells", "1..8,X,O"], "'1..8'"),
        ("bot", ["--global", "a b"], "--global"),
        ("bot(0, 0, 0)", ["--global", "absent"], "--global absent"),
        ("bot(0, 0, 0)", ["--global", "bot"], "--global bot"),
        ("bot", ["--plays", "O"], "write the whole call"),
        ("bot(await board)", [], "await"),
        ("bot(board", [], "'bot(board'"),
        ("bot(bord)", ["--plays", "O"], "'bord'"),
        ("bot(bord)", [], "'bord'"),
    ],
)
def test_what_is_bad_gets_one_line_that_says_which(bot_file, target, flags, cause):
    done = run("audit", bot_file("def bot(a, b, c): pass").removesuffix("bot") + target, *flags)
    assert done.status == 2
    assert done.out == ""
    assert done.err.count("\n") == 1
    assert cause in done.err


@pytest.mark.parametrize("flags", [[], ["--cells", "None,X,O"]])
def test_play_takes_the_same_bots(flags):
    done = run("play", "--x", f"{CASES / 'none_for_empty.py'}:minimax", *flags)
    assert done.status == 0
    assert done.out.endswith("It's a draw!\n") is True


def test_a_weak_first_bot_is_played_with_no_flags():
    name = f"{CASES.parent / 'verdicts' / 'weak_on_rows.py'}:choose"
    done = run("play", name, typed="b1\nb2\nb3\n")
    assert done.out.endswith("X wins!\n")
    assert "It is called as choose([['X', ' ', ' ']," in done.err


def test_an_array_without_numpy_gets_one_line(bot_file, tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError('no NumPy')")
    name = bot_file("def bot(board): return 0")
    done = run("audit", name, "--layout", "array", PYTHONPATH=str(tmp_path))
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert "no NumPy" in done.err
