"""The programs that a beginner copies first: the README's, the first guide's, and two examples."""

import doctest
import json
import re
import subprocess
import sys
import textwrap

import pytest

from support import ROOT, TIMEOUT, environment, run

EXAMPLES = ROOT / "examples"
X_TAKES_THE_TOP_ROW = "0\n0\n1\n0\n0\n1\n1\n1\n0\n2\n"
A_DRAW = "0\n0\n0\n1\n0\n2\n1\n1\n1\n0\n1\n2\n2\n1\n2\n0\n2\n2\n"
# A taken square is asked for again, so this finishes a game whatever the computer plays.
EVERY_SQUARE = "".join(f"{row}\n{col}\n" for row in range(3) for col in range(3))
RESULT = r"([XO] wins!|It's a draw!|[XO] の勝ちです！|引き分けです。)\n\Z"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)


def output_of(code, typed=""):
    done = run("-c", code, command=[sys.executable], typed=typed)
    assert done.err == ""
    assert done.status == 0
    return done.out


def replace_once(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)


def assert_the_computer_played(printed):
    assert re.search(RESULT, printed)
    assert re.search(r"O \||\| O", printed)
    assert not re.search(r"O's turn\nRow|O の番です\n行", printed)


def test_the_readme_shows_the_real_game():
    (shown,) = blocks("README.md", "text")
    answers = re.findall(r"\(0-2\): (\d\n)", shown)
    without_answers = re.sub(r"(\(0-2\): )\d\n", r"\1", shown)
    printed = run(typed="".join(answers)).out
    assert without_answers in re.sub(r" +\n", "\n", printed)


def test_the_readme_example_prints_what_its_comments_say():
    (code,) = blocks("README.md", "python")
    promised = re.findall(r"^print.*  # (.*)", code, re.M)
    assert output_of(code, X_TAKES_THE_TOP_ROW).splitlines()[:3] == promised


def test_the_readme_example_plays_a_whole_game():
    (code,) = blocks("README.md", "python")
    assert output_of(code, X_TAKES_THE_TOP_ROW).endswith("X wins!\n")


SHAPES = ["the guide's", "the tutorial's"]
TWO_INPUT_LINES = """\
            row = int(input("Row (0-2): "))
            col = int(input("Col (0-2): "))
"""
# It has the shape of the first tutorial's `main`: one loop, which it leaves with `break`.
LIKE_THE_TUTORIALS = f"""
def main():
    board = [list("   ") for _ in "abc"]
    current_player, next_player = Player("X"), Player("O")
    while True:
        display_board(board)
        try:
{TWO_INPUT_LINES}
        except ValueError:
            continue
        if not ({{row, col}} <= {{0, 1, 2}} and make_move(board, row, col, current_player.symbol)):
            continue
        if check_winner(board, current_player.symbol):
            display_board(board)
            print(f"{{current_player.symbol}} wins!")
            break
        if is_full(board):
            display_board(board)
            print("It's a draw!")
            break
        current_player, next_player = next_player, current_player

if __name__ == "__main__":
    main()
"""


class Guide:
    """The reader's `game.py` after each step, put together as the page says."""

    def __init__(self, page):
        rules, loop, imports, computer, branch, input_branch, *rest = blocks(page, "python")
        self.tests, self.score, self.saving, self.a1_branch = rest
        self.page = page
        self.own_rules = rules + loop
        self.imported_rules = imports + loop
        turn = "        person_turn(board, player.symbol)\n"
        self.against_computer = imports + computer + replace_once(loop, turn, branch)
        self.new_input_lines = imports + computer + textwrap.dedent(input_branch)
        self._top, self._input_branch = imports + computer, input_branch

    def after_step_4(self, shape):
        if shape == "the guide's":
            return self.against_computer
        return self._top + replace_once(LIKE_THE_TUTORIALS, TWO_INPUT_LINES, self._input_branch)

    def after_step_6(self, shape):
        """Change the line after the winner's message as the page's table says."""
        text = (ROOT / self.page).read_text("utf-8")
        rows = re.findall(r"^\| .* \| `(return|break)` \| `(return .*)` \|$", text, re.M)
        old, new = rows[SHAPES.index(shape)]
        code = self.after_step_4(shape).partition("if __name__")[0]
        code, count = re.subn(rf'((?:wins!|勝ちです！)"\)\n +){old}\n', rf"\1{new}\n", code)
        assert count == 1
        return code + self.score


@pytest.fixture(params=["docs/first-steps.md", "docs/ja.md"])
def guide(request):
    return Guide(request.param)


@pytest.mark.parametrize(
    ("typed", "ending"),
    [(X_TAKES_THE_TOP_ROW, "X wins!|X の勝ちです！"), (A_DRAW, "It's a draw!|引き分けです。")],
    ids=["win", "draw"],
)
def test_the_guides_first_program_plays_a_game(guide, typed, ending):
    assert re.fullmatch(ending, output_of(guide.own_rules, typed).splitlines()[-1])


@pytest.mark.parametrize(
    "typed",
    [X_TAKES_THE_TOP_ROW, A_DRAW, "x\n3\n0\n0\n0\n" + EVERY_SQUARE],
    ids=["win", "draw", "slips"],
)
def test_importing_the_rules_changes_nothing(guide, typed):
    assert output_of(guide.imported_rules, typed) == output_of(guide.own_rules, typed)


def check(source, folder, *words):
    (folder / "game.py").write_text(source, "utf-8")
    return run("check", *words, cwd=folder)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["README.md", "docs/first-steps.md", "docs/ja.md"])
def test_check_finds_the_guides_slip(page, tmp_path):
    right = Guide(page.replace("README.md", "docs/first-steps.md")).own_rules
    swap, test = "        player, waiting = waiting, player\n", "        if check_winner("
    slipped = replace_once(replace_once(right, swap, ""), test, swap + test)
    command, _, shown = blocks(page, "console")[0].partition("\n")
    assert check(slipped, tmp_path, *command.split()[3:]).out == shown
    keys = re.search(r"(\d, )+\d", shown)[0].replace(", ", "\n") + "\n"
    assert keys.count("\n") == 10
    assert not re.search(RESULT, output_of(f"try: exec({slipped!r})\nexcept EOFError: pass", keys))
    assert check(right, tmp_path, "rowcol", "game.py").status == 0


@pytest.mark.parametrize("shape", SHAPES)
def test_the_finished_program_plays_again_and_keeps_a_score(guide, shape):
    # This computer takes the last free square, so that the keys can win and then draw.
    last_free = "max((r, c) for r in range(3) for c in range(3) if board[r][c] == ' ')"
    code = re.sub(r'choose_move\(board, \S+ "medium"\)', last_free, guide.after_step_6(shape))
    win, draw = "0 0 0 1 0 2", "2 1 1 1 0 2 1 0 0 0"
    printed = output_of(code, "\n".join(f"{win} y {draw} n ".split(" ")))
    assert re.findall(r"X: (.) O: (.) \w+: (.)", printed) == [("1", "0", "0"), ("1", "0", "1")]


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_check_says_what_the_guide_shows_after_each_later_step(guide, shape, tmp_path):
    programs = guide.after_step_4(shape), guide.after_step_6(shape)
    for code, example in zip(programs, blocks(guide.page, "console")[1:], strict=True):
        command, _, shown = example.partition("\n")
        printed = check(code, tmp_path, *command.split()[3:]).out
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
        assert not re.search("unchecked|未確認", printed)


def test_the_guide_saves_a_board(guide, tmp_path):
    assert run("-c", guide.saving, command=[sys.executable], cwd=tmp_path).out.split()[4] == "X"
    assert json.loads((tmp_path / "board.json").read_text())[1] == [" ", "X", " "]


@pytest.mark.parametrize(("player", "move"), [("O", "A3"), ("X", "C2")])
def test_the_lines_for_the_second_tutorials_loop(guide, player, move):
    before = f"""
from tictactoe import SQUARES
from tictactoe.a1 import choose_move
game_board, current_player = dict(zip(SQUARES, "XX  O    ")), {player!r}
"""
    code = before + textwrap.dedent(guide.a1_branch) + "print(move)"
    assert output_of(code, "C2\n") == f"{move}\n"


def test_the_guides_program_takes_a_board(guide):
    code = replace_once(guide.imported_rules, '[[" "] * 3 for _ in range(3)]', "Board()")
    printed = output_of("from tictactoe import Board\n" + code, A_DRAW)
    assert printed == output_of(guide.own_rules, A_DRAW)


def test_the_guides_program_plays_against_the_computer(guide):
    assert_the_computer_played(output_of(guide.against_computer, EVERY_SQUARE))


def test_the_computer_can_begin_in_the_guides_program(guide):
    code = replace_once(guide.against_computer, '== "O"', '== "X"')
    assert re.search(RESULT, output_of(code, EVERY_SQUARE))


@pytest.mark.parametrize(("symbol", "move"), [("O", "0 2"), ("X", "2 1")])
def test_the_lines_for_the_tutorials_own_loop(guide, symbol, move):
    before = f"""
import tictactoe
board = ["XX ", " O ", "   "]
current_player = tictactoe.Player({symbol!r})
"""
    printed = output_of(before + guide.new_input_lines + "print(row, col)", "2\n1\n")
    assert printed.endswith(f"{move}\n")


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_the_guides_pytest_file_passes(guide, shape, tmp_path):
    (tmp_path / "game.py").write_text(guide.after_step_4(shape), "utf-8")
    (tmp_path / "test_game.py").write_text(guide.tests, "utf-8")
    done = run("test_game.py", command=[sys.executable, "-m", "pytest"], cwd=tmp_path)
    assert "3 passed" in done.out
    assert done.status == 0


def against_computer(typed):
    return run(EXAMPLES / "against_computer.py", command=[sys.executable], typed=typed).out


def test_the_example_plays_against_the_computer():
    assert_the_computer_played(against_computer(EVERY_SQUARE))


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ("x\n", "Please enter a number."),
        ("-1\n0\n", "Please enter a number from 0 to 2."),
        ("0\n0\n", "That square is already taken."),
    ],
    ids=["word", "range", "taken"],
)
def test_the_example_asks_again_after_a_slip(slip, complaint):
    assert f"{complaint}\nRow (0-2): " in against_computer(slip + EVERY_SQUARE)


# Tk runs in a child process, because it aborts if another test's thread collects its objects.
PRESS_BUTTONS = """
import json, runpy, sys

window = runpy.run_path(sys.argv[1])["Window"]()
window.level.set("perfect")
squares = list(window.buttons.values())
for press in sys.argv[2]:
    button = {"n": window.restart, "h": window.hint}.get(press) or squares[int(press)]
    button.invoke()
    window.update()
cells = "".join(button["text"] for button in squares)
painted = [number for number, button in enumerate(squares) if button["bg"] != "white"]
print(json.dumps({"cells": cells, "painted": painted, "status": window.status["text"]}))
window.destroy()
"""


@pytest.fixture(scope="module")
def window_after():
    """Presses the squares 0 to 8, "n" for a new game or "h" for a hint. Returns what is shown."""
    probe = [sys.executable, "-c", "import tkinter; tkinter.Tk().destroy()"]
    if subprocess.run(probe, capture_output=True, env=environment(), timeout=TIMEOUT).returncode:
        pytest.skip("needs tkinter and a display")

    def press(buttons):
        command = [sys.executable, "-c", PRESS_BUTTONS]
        return json.loads(run(EXAMPLES / "window.py", buttons, command=command).out)

    return press


def test_the_window_answers_a_click(window_after):
    assert window_after("0")["cells"] == "X   O    "


def test_the_window_ignores_a_taken_square(window_after):
    assert window_after("004")["cells"] == "X   O    "


def test_the_window_names_the_winner(window_after):
    shown = window_after("013h")
    assert (shown["status"], shown["painted"]) == ("O wins!", [2, 4, 6])


def test_the_window_gives_a_hint_until_the_next_move(window_after):
    shown = window_after("01h")
    assert (shown["status"], shown["painted"]) == ("The green square draws", [6])
    assert window_after("01h6")["painted"] == []


def test_the_window_announces_a_draw(window_after):
    assert window_after("016578")["status"] == "It's a draw!"


def test_the_window_ignores_clicks_after_the_end(window_after):
    assert window_after("0138")["cells"] == "XXOXO O  "


def test_the_window_starts_a_new_game(window_after):
    shown = window_after("013n")
    assert shown["cells"] == " " * 9
    assert shown["status"] == "Your turn: you are X"
