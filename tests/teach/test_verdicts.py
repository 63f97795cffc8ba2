"""A verdict is about the author's program, as the author runs it. Otherwise it is `unsure`."""

import json
import runpy
import shutil
import sys

import pytest

from support import ROOT, run
from support.extras import needs
from support.in_process import run_here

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
    (row,) = json.loads(run_here("grade", name, *flags, "--json").out)
    return row


@pytest.fixture
def graded(bot_file):
    return lambda source, *flags: grade(bot_file(BEST + source), *flags)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["bot"])
def test_the_collected_cases(case, monkeypatch):
    row = grade(f"{FOLDER / case['bot']}", *case["flags"])
    assert row["verdict"] in case["verdict"]
    assert row["exact"] == case.get("exact", row["exact"])
    assert case.get("detail", "") in row["detail"]
    assert case.get("never_in_detail", "\0") not in row["detail"]
    assert (row["report"] is None) == (row["verdict"] == "unsure")
    if case.get("loss_replays"):
        monkeypatch.syspath_prepend(FOLDER)
        file, function = case["bot"].split(":")
        for mark, seat in row["report"]["seats"].items():
            bot, board = runpy.run_path(str(FOLDER / file))[function], [" "] * 9
            for turn, move in zip("XOXOXOXOX", seat["losing_line"] or [], strict=False):
                assert turn != mark or bot(list(board), mark) == move
                board[move] = turn
        del sys.modules["engine"]


class TestNumPy:
    BOT = "def bot(board, mark): return best([str(c) for row in board for c in row], mark)\n"

    @needs("numpy")
    @pytest.mark.parametrize(
        "start",
        [
            "board = np.full((3, 3), ' ')",
            "def new_game(): return np.array([[' '] * 3] * 3)",
            "def main(): b = np.full((3, 3), ' '); bot(b, 'X')",
        ],
    )
    def test_a_file_that_builds_an_array_is_given_one(self, graded, start):
        row = graded(f"import numpy as np\n{self.BOT}{start}")
        assert row["verdict"] == "unbeatable"
        assert row["convention"] == ["--layout", "array"]

    @needs("numpy")
    @pytest.mark.parametrize(
        "use",
        [
            "",
            "scores = np.zeros((3, 3))",
            "def show(board): board = np.array(board)",
            "score_board = np.zeros(3)",
            "board = np.full((3, 3), ' ').tolist()",
            "start_board = [[0] * 3 for _ in 'abc']; state = np.ones((3, 3))",
        ],
    )
    def test_any_other_use_of_numpy_is_not_enough(self, graded, use):
        only_arrays = self.BOT.replace("in board", "in board.tolist()")
        row = graded(f"import numpy as np\n{only_arrays}{use}")
        assert row["verdict"] == "unsure"
        assert "NumPy" in row["detail"]


class TestDepth:
    """The bot is perfect only at a depth of 0 or 9, which a guess would try by itself."""

    BOT = "def bot(board, mark, {}):\n    return best(board, mark) if {} in (0, 9) else -1\n"

    @pytest.mark.parametrize("parameter", ["depth", "depth=9", "n", "*, limit=0"])
    @pytest.mark.parametrize(
        "game",
        [
            "if __name__ == '__main__': bot([], 'X', NAME=3)",
            "DEPTH = 3\ndef main(): bot([], 'X', NAME=DEPTH)",
            "def main(): bot([], 'X', NAME=int(input()))",
            "import functools\nplayer = functools.partial(bot, NAME=3)",
            "def main(): bot([], 'X', NAME=9); bot([], 'X', NAME=3)",
            "LEVEL = 9\ndef main():\n global LEVEL\n LEVEL = 3\n bot([], 'X', NAME=LEVEL)",
        ],
    )
    def test_the_guess_invents_no_better_one(self, graded, parameter, game):
        name = parameter.strip("*, ").partition("=")[0]
        row = graded(self.BOT.format(parameter, name) + game.replace("NAME", name))
        assert row["verdict"] == "unsure"

    @pytest.mark.parametrize(
        "game",
        [
            "",
            "def main(): bot([], 'X', 9)",
            "FULL = 9\ndef main(): bot([], 'X', depth=FULL)",
            "    bot(board, mark, depth - 1)",
            "    helper(depth)\ndef helper(depth): bot([], 'X', depth - 1)",
        ],
    )
    def test_a_full_search_keeps_its_verdict(self, graded, game):
        assert graded(self.BOT.format("depth", "depth") + game)["verdict"] == "unbeatable"

    def test_flags_do_not_settle_a_depth_that_varies(self, graded):
        source = self.BOT.format("depth=9", "depth") + "def main(n): bot([], 'X', n)"
        assert "bot(board, mark, depth=9)" in graded(source)["detail"]
        assert graded(source, *LIST9)["verdict"] == "unsure"

    def test_flags_use_the_games_constant_too(self, graded):
        source = self.BOT.format("depth=9", "depth") + "def main(): bot([], 'X', 2)"
        assert "depth=2) returned -1" in graded(source, *LIST9)["detail"]


@pytest.mark.parametrize("optional", ["computed={}", "player_cache=[]", "my_marks=frozenset()"])
@pytest.mark.parametrize("flags", [(), LIST9])
def test_a_container_keeps_its_default(graded, optional, flags):
    name = optional.partition("=")[0]
    source = f"def bot(board, mark, {optional}): return best(board, mark) + len({name}) ** 9"
    assert graded(source, *flags)["verdict"] == "unbeatable"


def test_a_global_board_may_be_the_first_default(graded):
    source = "board = [' '] * 9\ndef bot(mine=board, symbol='O'): return best(mine, symbol)"
    assert graded(source, *LIST9, "--global", "board")["verdict"] == "unbeatable"


def test_a_conversion_that_gave_a_fault_is_not_suggested(graded):
    row = graded("def bot(b, m): return best(b, m) + 1 if b.count(' ') != 5 else 10")
    assert row["verdict"] == "unsure"
    assert "- 1" not in row["detail"]


def test_a_fallback_does_not_make_it_a_bot_for_a_position(graded):
    source = "def bot(game):\n try: return best(game.squares, game.mark)\n except: return 4"
    assert graded(source)["verdict"] == "unsure"


def test_what_was_assumed_is_said_even_with_no_verdict(bot_file):
    name = bot_file(
        BEST + "import os\ndef bot(b, m): return best(b, m) if b != [' '] * 9 else os._exit(1)"
    )
    (row,) = json.loads(run("grade", name, "--json").out)
    assert row["verdict"] == "crashed"
    assert row["detail"].startswith("Assumed --layout list9.")
    assert "Assumed --layout list9." in run("audit", name).err


class TestVariablesOfTheGame:
    WEAK = "def bot(board, mark): str(level); return board.index(' ')\n"
    MENU = "def menu():\n global level\n level = input()\n"

    @pytest.mark.parametrize(
        "rest",
        [
            MENU,
            "level = None\n" + MENU,
            "level = ''\nif __name__ == '__main__': level = 'hard'",
            "level = None\nwhile True: level = input()",
            "level = ' '\n" + MENU,
            "level = 9\nif __name__ == '__main__': level = 2",
            "level = 0\nwhile input(): level += 1",
            "level = True\nwhile input(): level = not level",
            "level = [1]\ndef person(): level.remove(int(input()))",
            "level = [1]\ndef take(n): level.remove(n)\nwhile True: take(input())",
            "level = 0\ndef flip():\n global level\n level = not level\nwhile input(): flip()",
        ],
    )
    def test_a_bot_that_lacks_one_is_not_blamed(self, graded, rest):
        row = graded(self.WEAK + rest, *LIST9)
        assert row["verdict"] == "unsure"
        assert "'level'" in row["detail"]

    @pytest.mark.parametrize(
        ("variable", "rest"),
        [
            ("state['level']", "state = {'level': None}\nstate['level'] = input()"),
            ("state['level']", "state = {}\nstate['level'] = input()"),
            (
                "game.level",
                "class G:\n def __init__(s): s.level = ''\n"
                " def menu(s): s.level = input()\ngame=G()",
            ),
        ],
    )
    def test_a_part_of_a_variable(self, graded, variable, rest):
        assert variable in graded(self.WEAK.replace("level", variable) + rest, *LIST9)["detail"]

    @pytest.mark.parametrize("show", ["print(turn)", "show()"])
    def test_a_counter_that_is_only_shown_does_not_matter(self, graded, show):
        source = (
            f"turn = 0\ndef show(): n = turn; print(n)\ndef bot(b, m): {show}; return best(b, m)\n"
        )
        assert graded(source + "while input(): turn += 1", *LIST9)["verdict"] == "unbeatable"

    def test_an_adapter_that_sets_it_gets_a_verdict(self, graded, bot_file):
        bot_file(f"level = 0\n{self.WEAK}while input(): level += 1", "game.py")
        source = (
            "import game\ndef bot(b, m):\n game.level = 9 - b.count(' ')\n return game.bot(b, m)"
        )
        assert graded(source, *LIST9)["verdict"] == "beatable"

    def test_a_neighbours_variable(self, graded, bot_file):
        bot_file("level = None\n" + self.MENU, "config.py")
        source = "import config\n" + self.WEAK.replace("level", "config.level")
        assert "'config.level'" in graded(source, *LIST9)["detail"]

    def test_one_whose_name_error_is_caught(self, graded):
        source = (
            "def bot(board):\n try: return best(board, level)\n except: return board.index(' ')\n"
        )
        assert graded(source + self.MENU, *LIST9)["verdict"] == "unsure"

    @pytest.mark.parametrize(
        "rest",
        [
            "level = None",
            "level = None\ndef other(level): level = input()",
            "level = []\nfor n in range(3): level.append(n)",
            "level = 1\n" + MENU,
            "level = {}\nif __name__ == '__main__': level = {}",
        ],
    )
    def test_a_real_value_is_no_excuse(self, graded, rest):
        assert graded(self.WEAK + rest, *LIST9)["verdict"] == "beatable"

    def test_a_default_that_a_menu_may_change_is_named(self, graded):
        assert "for level = 1," in graded(self.WEAK + "level = 1\n" + self.MENU, *LIST9)["detail"]

    def test_a_bot_that_is_unbeatable_without_it_keeps_its_verdict(self, graded):
        source = "level = None\ndef bot(board, mark): str(level); return best(board, mark)\n"
        row = graded(source + self.MENU, *LIST9)
        assert row["verdict"] == "unbeatable"
        assert "for level = None," in row["detail"]

    @pytest.mark.parametrize("count", ["turn += 1", "turn = turn + 1"])
    def test_a_counter_that_stands_still_cannot_hide_a_weak_ending(self, graded, count):
        source = "turn = 0\ndef bot(b, m): return best(b, m) if turn < 3 else b.index(' ')\n"
        assert graded(source + f"while input(): {count}", *LIST9)["verdict"] == "unsure"


def test_audit_says_first_that_it_found_no_way_and_keeps_its_report():
    name = f"{FOLDER / 'late_error.py'}:minimax"
    done = run_here("audit", name)
    assert done.status == 1
    assert "NameError" in done.out.splitlines()[0]
    assert json.loads(run_here("audit", name, "--json").out)["unbeatable"] is False


@pytest.mark.parametrize("mark", "XO")
def test_a_bot_for_one_side_gets_a_hint(bot_file, mark):
    source = f"from engine import best_moves\ndef bot(b): return best_moves(b, {mark!r})[0]"
    name = bot_file(source)
    shutil.copy(FOLDER / "engine.py", name.removesuffix("mine.py:bot"))
    assert f"add --plays {mark}" in run_here("audit", name, *LIST9).out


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
    report = json.loads(run_here("audit", bot_file(source), "--layout", "rows", "--json").out)
    assert {fault["line"] for fault in report["seats"]["O"]["faults"]} <= {4, 5}


def test_only_play_waits_for_a_pause(bot_file):
    name = bot_file(
        "import time\ndef bot(position):\n"
        " return position.best_moves[0] if time.sleep.__module__ != 'time' else 1 / 0"
    )
    assert run("audit", name).status == 0
    assert "ZeroDivisionError" in run("play", "--x", name).err
