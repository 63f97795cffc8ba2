"""A verdict is about a function, called as the output shows. In doubt it is `unsure`."""

import json
import runpy
import shlex
import shutil
import sys

import pytest

from support import ROOT, run
from support.extras import need

pytestmark = pytest.mark.slow

FOLDER = ROOT / "tests" / "cases" / "verdicts"
CASES = json.loads((FOLDER / "expected.json").read_text())
LIST9 = "--layout", "list9"
# Perfect play on a list of nine, for the bots below.
BEST = """
from tictactoe import choose_move
def best(board, mark):
    row, col = choose_move([board[:3], board[3:6], board[6:]], mark, rng=FIRST)
    return 3 * row + col
FIRST = type("First", (), {"random": lambda self: 0.0})()
"""


def grade(name, *flags):
    (row,) = json.loads(run("grade", name, *flags, "--json").out)
    return row


@pytest.fixture
def graded(bot_file):
    return lambda source, *flags: grade(bot_file(BEST + source), *flags)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["bot"])
def test_the_collected_cases(case, monkeypatch):
    if "numpy" in case["bot"]:
        need("numpy")
    row = grade(f"{FOLDER / case['bot']}", *case["flags"])
    assert row["verdict"] in case["verdict"]
    assert row["report"] is None or row["exact"] == case.get("exact", row["exact"])
    assert case.get("detail", "") in row["detail"]
    assert case.get("never_in_detail", "\0") not in row["detail"]
    assert (row["report"] is None) == (row["verdict"] == "unsure")
    if case.get("loss_replays") and row["report"]:
        monkeypatch.syspath_prepend(FOLDER)
        file, function = case["bot"].split(":")
        for mark, seat in row["report"]["seats"].items():
            bot, board = runpy.run_path(str(FOLDER / file))[function], [" "] * 9
            for turn, move in zip("XOXOXOXOX", seat["losing_line"] or [], strict=False):
                assert turn != mark or bot(list(board), mark) == move
                board[move] = turn
        del sys.modules["engine"]


def test_a_global_board_may_be_the_first_default(graded):
    source = "board = [' '] * 9\ndef bot(mine=board, symbol='O'): return best(mine, symbol)"
    assert graded(source, *LIST9, "--global", "board")["verdict"] == "unbeatable"


def test_a_fallback_does_not_make_it_a_bot_for_a_position(graded):
    source = "def bot(game):\n try: return best(game.squares, game.mark)\n except: return 4"
    assert graded(source)["verdict"] == "unsure"


class TestVariablesOfTheFile:
    WEAK = "def bot(board, mark): str(level); return board.index(' ')\n"

    @pytest.mark.parametrize("rest", ["", "level = None", "level = ''", "level = input()"])
    def test_a_bot_that_lacks_one_is_not_blamed(self, graded, rest):
        row = graded(self.WEAK + rest, *LIST9)
        assert row["verdict"] == "unsure"
        assert "level" in row["detail"]

    @pytest.mark.parametrize(("value", "shown"), [("1", "level = 1."), ("[1]", "them: level.")])
    def test_a_verdict_names_those_that_the_bot_reads(self, graded, value, shown):
        row = graded(f"{self.WEAK}level, unread = {value}, None", *LIST9)
        assert row["verdict"] == "beatable"
        assert row["detail"].endswith(shown)

    def test_a_name_in_capitals_is_a_constant(self, graded):
        row = graded(self.WEAK.replace("level", "LEVEL") + "LEVEL = None", *LIST9)
        assert row["verdict"] == "beatable"
        assert "LEVEL" not in row["detail"]

    def test_a_bot_that_is_unbeatable_without_it_keeps_its_verdict(self, graded):
        row = graded("level = None\ndef bot(b, m): str(level); return best(b, m)", *LIST9)
        assert row["verdict"] == "unbeatable"
        assert "level = None" in row["detail"]

    def test_a_neighbours_variable(self, graded, bot_file):
        bot_file("level = None", "config.py")
        source = "import config\n" + self.WEAK.replace("level", "config.level")
        assert graded(source, *LIST9)["verdict"] == "unsure"

    def test_an_adapter_that_sets_it_gets_a_verdict(self, graded, bot_file):
        bot_file(f"level = None\n{self.WEAK}", "game.py")
        source = "import game\ndef bot(b, m):\n game.level = 1\n return game.bot(b, m)"
        assert graded(source, *LIST9)["verdict"] == "beatable"


@pytest.mark.parametrize("flags", [(), LIST9])
def test_a_score_is_not_taken_for_a_move(flags):
    row = grade(f"{FOLDER / 'returns_its_score.py'}:choose", *flags)
    assert row["verdict"] == "unsure"
    assert "bool(play(board))" in row["detail"]
    row = grade(f"{FOLDER / 'returns_its_score.py'}:bool(choose(board, mark))", *flags)
    assert row["verdict"] == "unbeatable"


@pytest.mark.parametrize("mark", "XO")
def test_a_bot_for_one_side_gets_a_hint(bot_file, mark):
    source = f"from engine import best_moves\ndef bot(b): return best_moves(b, {mark!r})[0]"
    name = bot_file(source)
    shutil.copy(FOLDER / "engine.py", name.removesuffix("mine.py:bot"))
    assert f"add --plays {mark}" in run("audit", name, *LIST9).err


def test_a_move_that_is_written_before_a_retry_loop_stands(graded):
    source = (
        "def bot(board, mark):\n board[best(board, mark)] = mark\n"
        " while True:\n  try: return int(input())\n  except: pass"
    )
    assert graded(source, *LIST9)["verdict"] == "unbeatable"


@pytest.mark.parametrize("ending", ["input('Again?')", "pass"])
def test_a_function_that_starts_the_next_game_is_not_blamed(graded, ending):
    source = (
        "def bot(board, mark):\n board[best(board, mark)] = mark\n"
        f" if ' ' not in board: board[:] = ' ' * 9; {ending}"
    )
    assert "empties the board" in graded(source, *LIST9)["detail"]


def test_endless_recursion_between_two_functions_names_one_of_their_calls(bot_file):
    source = "def leaf(): pass\ndef bot(p):\n leaf()\n return again(p)\ndef again(p): return bot(p)"
    report = json.loads(run("audit", bot_file(source), "--layout", "rows", "--json").out)
    assert {fault["line"] for fault in report["seats"]["O"]["faults"]} <= {4, 5}


def test_an_audit_does_not_wait_for_a_pause(bot_file):
    name = bot_file("from time import sleep\ndef bot(p): sleep(1000); return p.best_moves[0]")
    assert json.loads(run("audit", name, "--seats", "X", "--json").out)["exact"]


def test_play_waits_for_a_pause(bot_file):
    name = bot_file(
        "from time import monotonic, sleep\ndef bot(position):\n start = monotonic(); sleep(0.2)\n"
        " return position.best_moves[0] if monotonic() < start + 0.1 else 1 / 0"
    )
    assert "ZeroDivisionError" in run("play", "--x", name).err


def with_the_flags_shown(name, *flags):
    """The verdict with `flags`, and then with those that its message says to add."""
    row = grade(name, *flags)
    more = shlex.split(row["detail"].partition("If that is its board, add these flags: ")[2])
    return row["verdict"], more, grade(name, *flags, *more)["verdict"]


@pytest.mark.parametrize("function", ["reply", "reply()"])
def test_a_perfect_bot_is_not_blamed_on_a_board_that_the_trial_chose(function):
    name = f"{FOLDER / 'global_perfect.py'}:{function}"
    flags = ["--layout", "list10", "--cells", "' ',x,o", "--plays", "O"]
    assert with_the_flags_shown(name, "--global", "board") == ("unsure", flags, "unbeatable")


@pytest.mark.parametrize("more", [(), ("--cells", "' ',x,o")])
def test_nor_on_the_marks_or_the_side_that_the_flags_leave_open(more):
    name = f"{FOLDER / 'global_perfect.py'}:reply"
    flags = ["--layout", "list10", "--cells", "' ',x,o", "--plays", "O"]
    given = "--layout", "list10", "--global", "board", *more
    assert with_the_flags_shown(name, *given) == ("unsure", flags, "unbeatable")


def test_nor_on_letters_if_its_marks_are_numbers(bot_file):
    source = "def bot(board, mark): return best([' XO'[n] for n in board], ' XO'[mark])"
    flags = ["--layout", "list9", "--cells", "0,1,-1"]
    assert with_the_flags_shown(bot_file(BEST + source), *LIST9) == ("unsure", flags, "unbeatable")


def test_nor_on_marks_that_only_its_file_has(bot_file):
    source = "def bot(board): return best([' XO'[(' ', 'P', 'C').index(n)] for n in board], 'O')"
    verdict, flags, with_them = with_the_flags_shown(bot_file(BEST + source), *LIST9)
    assert (verdict, with_them) == ("unsure", "unbeatable")
    assert flags[2:] in (
        ["--cells", "' ',P,C", "--plays", "O"],
        ["--cells", "' ',C,P", "--plays", "X"],
    )


def test_a_call_that_is_given_no_board_gets_no_verdict(bot_file):
    row = grade(bot_file("def bot(): return 4") + "()", *LIST9)
    assert (row["verdict"], "no board" in row["detail"]) == ("unsure", True)


@pytest.mark.parametrize("name", ["pick", "Computer.pick"])
def test_for_a_method_the_message_shows_a_call_that_works(bot_file, name):
    source = (
        "class Computer:\n def __init__(self, letter, level=1): self.letter = letter\n"
        " def pick(self, grid): return best(grid, self.letter)"
    )
    file = bot_file(BEST + source).removesuffix("bot")
    call = grade(file + name)["detail"].split('"')[1]
    assert call == f"{file}Computer(mark).pick(board)"
    assert grade(call, *LIST9)["verdict"] == "unbeatable"


def test_a_file_that_goes_on_loading_gets_a_note_with_its_line(bot_file):
    row_and_note = run("grade", bot_file("pass\nwhile True: pass"), "--timeout", "17")
    for text in (row_and_note.out, row_and_note.err):
        assert "line 2)" in text
        assert '__name__ == "__main__"' in text
    assert row_and_note.err.count("still loading after 15 s") == 1


@pytest.mark.parametrize("flags", [(), ("--plays", "O")])
def test_a_random_opponent_is_told_the_tutorials_board(flags):
    name = f"{ROOT / 'examples' / 'random_opponent.py'}:choose"
    board = ["--layout", "rows", "--cells", "' ',X,O"]
    assert with_the_flags_shown(name, *flags) == ("unsure", board, "beatable")


def test_a_files_own_cells_stay_text_in_the_flags_to_copy(bot_file):
    name = bot_file("EMPTY, X, O = '$(a)', 'x', 'o'\ndef bot(board): return board.index(EMPTY)")
    assert grade(name)["detail"].endswith("--layout list9 --cells '$(a),x,o'")


def test_the_error_is_from_the_board_that_came_closest(graded):
    row = graded("def bot(board):\n free = board.index('-')\n return fre")
    assert row["verdict"] == "unsure"
    assert "NameError" in row["detail"]
    assert "bot(['-', 'X', 'X'," in row["detail"]


def test_a_bot_with_a_process_pool():
    assert grade(f"{FOLDER / 'process_pool.py'}:bot", "--seats", "X")["verdict"] == "unbeatable"
