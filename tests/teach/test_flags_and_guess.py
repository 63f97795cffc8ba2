"""The flags that describe a bot's own board, and the guess at them."""

import json
import shlex

import pytest

from support import CASES, run
from support.extras import need
from support.in_process import run_here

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
    "dict9": ("0,1,2", "board.get(n + 1)", "n + 1"),
    "a1": (",○,×", "board[NAMES[n]]", "NAMES[n]"),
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
        eval(item) if item.lstrip("-").isdigit() or item in ("None", "' '") else item
        for item in cells.split(",")
    ]
    return BOT.format(cells=values, cell=cell, answer=answer, flaw=FLAWS[flaw])


def wrapped(real, code):
    """A file in which `code` defines the bot, and may call the `real` one."""
    return real.replace("def bot(", "def real(") + code


def audit(name, *flags):
    done = run_here("audit", name, *flags, "--json")
    return done.status, json.loads(done.out or "null")


@pytest.mark.parametrize("flaw", FLAWS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_flags_give_the_true_verdict_and_a_guess_gives_that_or_none(bot_file, layout, flaw):
    if layout == "array":
        need("numpy")
    name, flags = (
        bot_file(source(layout, flaw)),
        ["--layout", layout, "--cells", LAYOUTS[layout][0]],
    )
    status, report = audit(name, *flags)
    assert status == int(flaw != "none")
    assert report["exact"] is True
    assert not any(seat["faults"] for seat in report["seats"].values())
    is_certain = flaw in ("none", "in the opening") and layout != "array"  # It builds no array.
    assert audit(name)[0] == (status if is_certain else 2)


@pytest.mark.parametrize(
    "name",
    [
        "always_o.py:best_move",
        "maru_batsu.py:computer",
        "none_for_empty.py:minimax",
        "signs.py:search",
    ],
)
def test_a_perfect_bot_needs_no_flags_and_is_told_how_to_say_so(name):
    done = run("audit", f"{CASES.as_posix()}/{name}")
    assert done.status == 0
    assert "Found by trying" in done.out
    again = run(*shlex.split(done.out.splitlines()[-1])[1:])
    assert again.status == 0
    assert done.out.startswith(again.out) is True
    assert "Found" not in again.out


def test_a_doubtful_guess_gives_a_command_and_no_verdict():
    name = f"{CASES.as_posix()}/whole_program.py:computer_move"
    done = run("audit", name, "--json")
    assert done.status == 2
    assert done.out == ""
    assert "; computer_move() returned" in done.err
    assert run("audit", name, "--json") == done
    report = json.loads(run(*shlex.split(done.err.splitlines()[-1])[1:]).out)
    assert report["convention"] == ["--layout", "list10", "--plays", "O", "--global", "board"]
    assert report["unbeatable"] is False
    assert len(report["seats"]["O"]["mistakes"]) == 6


@pytest.mark.parametrize(
    "mishap",
    [
        "while True:\n        try: pass\n        except: pass",
        "bot(board, mark)",
        "input()",
        "import time; time.sleep(1000)",
        "import threading; threading.Event().wait()",
        "import os; os._exit(0)",
    ],
)
def test_a_guess_survives_what_a_function_does_on_a_wrong_board(bot_file, mishap):
    guard = f"def bot(board, mark):\n  if len(board) != 9 or '-' not in board:\n    {mishap}\n"
    guarded = wrapped(source("list9"), guard + "  return real(board, mark)")
    done = run("audit", bot_file(guarded), "--json")
    assert done.status == 0
    assert json.loads(done.out)["convention"] == ["--layout", "list9", "--cells", "-,x,o"]


def test_a_guess_leaves_no_trace(bot_file):
    spy = "calls = []\ndef bot(b, mark): calls.append(0); print(len(calls)); return real(b, mark)"
    done = run("audit", bot_file(wrapped(source("rows"), spy)), "--seats", "X")
    assert done.status == 0
    assert done.err.split()[:2] == ["1", "2"]


def test_other_marks_cannot_steer_round_a_bug(bot_file):
    name = bot_file(
        "from tictactoe import Position\n"
        "def bot(board, mark, other):\n"
        "    if mark == 'O': return board.index(' ')\n"
        "    turn = 'XO'[sum(cell in (mark, other) for cell in board) % 2]\n"
        "    letters = {mark: turn, other: 'XO'.replace(turn, '')}\n"
        "    return Position(''.join(letters.get(cell, '.') for cell in board)).best_moves[0]"
    )
    assert audit(name) == (2, None)


@pytest.mark.parametrize(
    ("parameters", "mark"),
    [
        ("board, depth=0, mark='o'", "mark"),
        ("board, *, sigil='o'", "sigil"),
        ("board", "'xo'[board.count('x') > board.count('o')]"),
    ],
)
@pytest.mark.parametrize("flaw", ["none", "in one seat"])
def test_plays_cannot_steer_round_a_bug_in_one_seat(bot_file, parameters, mark, flaw):
    name = bot_file(
        wrapped(source("list9", flaw), f"def bot({parameters}): return real(board, {mark})")
    )
    done = run_here("audit", name)
    assert done.status == (0 if flaw == "none" else 2)
    assert "--plays" not in done.out + done.err
    assert audit(name, "--layout", "list9", "--cells", "-,x,o")[0] == int(flaw != "none")


def test_a_move_that_needs_mending_is_never_certain(bot_file):
    done = run_here(
        "audit", bot_file(wrapped(source("list9"), "def bot(b, m): return real(b, m) + 1"))
    )
    assert done.status == 2
    assert "bot(board, mark) - 1" in done.err


def test_a_function_that_fails_only_when_it_can_win_is_found(bot_file):
    code = "def bot(b, m): return real(b, m) if search(tuple(b), m)[0] < 1 else typo"
    done = run_here("audit", bot_file(wrapped(source("list9"), code)))
    assert done.status == 2
    assert "--layout list9" in done.err


@pytest.mark.parametrize("game", ["name = input()", "if __name__ == '__main__': name = 'A'"])
def test_a_variable_of_the_skipped_game_is_no_fault_of_the_bot(bot_file, game):
    code = f"{game}\ndef bot(b, m): return real(b, m) if 'x' not in b else name and real(b, m)"
    done = run_here(
        "audit", bot_file(wrapped(source("list9"), code)), "--layout", "list9", "--cells=-,x,o"
    )
    assert done.status == 2
    assert done.out == ""
    assert "no verdict" in done.err
    assert "'name'" in done.err


def test_a_slow_first_call_does_not_change_the_guess(bot_file):
    name = bot_file(
        "import functools\nwarm_up = functools.cache(lambda: [n for n in range(9999)])\n"
        "def bot(board, mark): warm_up(); return board.index(' ')"
    )
    assert run_here("audit", name).err.endswith(" --layout list9\n")


def test_the_likeliest_cells_are_those_of_the_files_own_board(bot_file):
    name = bot_file(
        "yes, again, end = 'y', 'y', '\\n'\nstart = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n"
        "def bot(board): return next(n for n in range(9) if board[n] not in ('X', 'O'))"
    )
    assert run_here("audit", name).err.endswith(' --layout list9 --cells "1..9,X,O"\n')


def test_a_function_that_ignores_its_argument_is_not_taken_for_a_position_bot(bot_file):
    name = bot_file("board = [' '] * 9\ndef bot(mark): return board.index(' ')")
    done = run_here("audit", name)
    assert done.status == 2
    assert "--global board" in done.err


@pytest.mark.parametrize(("parameters", "status"), [("board", 1), ("board, mark", 2)])
def test_a_function_with_no_legal_move_in_any_way(bot_file, parameters, status):
    done = run_here("audit", bot_file(f"def bot({parameters}): pass"))
    assert done.status == status
    assert "adapter" in done.out + done.err


def test_flags_are_never_overruled(bot_file):
    status, report = audit(bot_file(source("rows")), "--layout", "rows")
    assert status == 1
    assert report["convention"] == ["--layout", "rows"]


@pytest.mark.parametrize(
    ("code", "target", "flags", "call"),
    [
        ("def f(b, depth=0): 1 / 0", "f", [], "f(BOARD) raised"),
        ("def f(b, max_player=True): return", "f", [], "f(BOARD) returned None"),
        ("def f(player, board): return", "f", [], "f('X', BOARD) returned None"),
        ("def f(board, human): return", "f", [], "f(BOARD, 'O') returned None"),
        ("def f(b, who='O'): return", "f", [], "f(BOARD, 'X') returned None"),
        ("g = 0\ndef f(m): return g[0]", "f", ["--global", "g"], "g = BOARD; f('X') returned ' '"),
        ("f = print", "f(empties, {other: board})", [], "f(9, {'O': BOARD}) returned None"),
        ("class A:\n def f(self, b): pass", "A().f", [], "A().f(BOARD) returned None"),
    ],
)
def test_the_call_is_shown_in_the_bots_own_terms(bot_file, code, target, flags, call):
    name = bot_file(code).removesuffix("bot") + target
    done = run_here("audit", name, "--layout", "list9", "--seats", "X", *flags)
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
    done = run_here("audit", bot_file("def bot(b): pass"), "--layout", "list9", "--cells", cells)
    assert f"bot({start}" in done.out


@pytest.mark.parametrize(
    ("target", "flags", "cause"),
    [
        ("bot", ["--layout", "list"], "--layout"),
        ("bot", ["--plays", "Z"], "--plays"),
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
    done = run_here(
        "audit", bot_file("def bot(a, b, c): pass").removesuffix("bot") + target, *flags
    )
    assert done.status == 2
    assert done.out == ""
    assert done.err.count("\n") == 1
    assert cause in done.err


@pytest.mark.parametrize("flags", [[], ["--cells", "None,X,O"]])
def test_play_takes_the_same_bots(flags):
    done = run("play", "--x", f"{CASES / 'none_for_empty.py'}:minimax", *flags)
    assert done.status == 0
    assert done.out.endswith("It's a draw!\n") is True
