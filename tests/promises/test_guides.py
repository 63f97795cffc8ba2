"""The two first guides, followed step by step, and with the slips that each step invites."""

import doctest
import json
import re
import sys
import textwrap

import pytest

from support import ROOT, run
from support.programs import (
    A_DRAW,
    EVERY_SQUARE,
    RESULT,
    X_TAKES_THE_TOP_ROW,
    assert_the_computer_played,
    blocks,
    output_of,
    replace_once,
)

SHAPES = ["the guide's", "the tutorial's"]
TRY_BLOCK = """\
        try:
            row = int(input("Row (0-2): "))
            col = int(input("Col (0-2): "))
        except ValueError:
            print("Not a number")
            continue
"""
# It has the shape of the first tutorial's `main`: one loop, which it leaves with `break`.
LIKE_THE_TUTORIALS = f"""
def main():
    board = [list("   ") for _ in "abc"]
    current_player, next_player = Player("X"), Player("O")
    while True:
        display_board(board)
{TRY_BLOCK}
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
# It has the shape of the second tutorial's program, without its functions: there is no `main`.
DICT = 'game_board = {row + col: " " for row in "ABC" for col in "123"}\n'
LIKE_THE_SECOND_TUTORIALS = """
current_player = "X"
while True:
    display_board(game_board)
    move = input()
    if game_board.get(move) != " ":
        print("No such square")
        continue
    game_board[move] = current_player
    if check_winner(game_board, current_player):
        display_board(game_board)
        print(f"{current_player} wins!")
        break
    if " " not in game_board.values():
        display_board(game_board)
        print("It's a draw!")
        break
    current_player = "X" if current_player == "O" else "O"
"""
EVERY_NAME = "".join(f"{row}{col}\n" for row in "ABC" for col in "123")


class Guide:
    """The reader's `game.py` after each step, put together as the page says."""

    def __init__(self, page):
        rules, loop, imports, computer, branch, input_branch, *rest = blocks(page, "python")
        self.tests, self.score, self.saving, *self.for_a_dict = rest
        self.page = page
        self.own_rules = rules + loop
        self.imported_rules = imports + loop
        turn = "        person_turn(board, player.symbol)\n"
        self.against_computer = imports + computer + replace_once(loop, turn, branch)
        self._top, self._input_branch = imports + computer, input_branch

    def after_step_4(self, shape):
        if shape == "the guide's":
            return self.against_computer
        return self._top + replace_once(LIKE_THE_TUTORIALS, TRY_BLOCK, self._input_branch)

    def after_step_6(self, shape):
        """Change the line after the winner's message as the page's table says."""
        text = (ROOT / self.page).read_text("utf-8")
        rows = re.findall(r"^\| .* \| `(return|break)` \| `(return .*)` \|$", text, re.M)
        old, new = rows[SHAPES.index(shape)]
        code = self.after_step_4(shape).partition("if __name__")[0]
        code, count = re.subn(rf'((?:wins!|勝ちです！)"\)\n +){old}\n', rf"\1{new}\n", code)
        assert count == 1
        return code + self.score

    def with_a_dict(self, step):
        """The second tutorial's program after step 4, 5 or 6 of its own section."""
        imports, branch, guard, _ = self.for_a_dict
        game = DICT + replace_once(LIKE_THE_SECOND_TUTORIALS, "    move = input()\n", branch)
        if step == 4:
            return imports + game
        main = "def main():\n" + textwrap.indent(game, "    ")
        if step == 5:
            return imports + main + guard
        return imports + main.replace("break", "return current_player", 1) + self.score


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
@pytest.mark.parametrize("page", ["docs/first-steps.md", "docs/ja.md"])
def test_check_finds_the_guides_slip(page, tmp_path):
    right = Guide(page).own_rules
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


@pytest.mark.parametrize("step", [4, 5])
def test_the_second_tutorials_program_plays_against_the_computer(guide, step):
    assert_the_computer_played(output_of(guide.with_a_dict(step), EVERY_NAME))


@pytest.mark.slow
def test_the_second_tutorials_reader_can_finish(guide, tmp_path):
    printed = check(guide.with_a_dict(6), tmp_path, "game.py").out
    assert re.search("second game +ok", printed)
    assert not re.search("wrong|unchecked", printed)
    (tmp_path / "test_game.py").write_text(guide.for_a_dict[-1], "utf-8")
    done = run("test_game.py", command=[sys.executable, "-m", "pytest"], cwd=tmp_path)
    assert "2 passed" in done.out


def test_the_guides_program_takes_a_board(guide):
    code = replace_once(guide.imported_rules, '[[" "] * 3 for _ in range(3)]', "Board()")
    printed = output_of("from tictactoe import Board\n" + code, A_DRAW)
    assert printed == output_of(guide.own_rules, A_DRAW)


def test_the_guides_program_plays_against_the_computer(guide):
    assert_the_computer_played(output_of(guide.against_computer, EVERY_SQUARE))


@pytest.fixture(params=[*SHAPES, "a dict"])
def after_step_4(request, guide):
    """The program, and keys that finish its game."""
    if request.param == "a dict":
        return guide.with_a_dict(4), EVERY_NAME
    return guide.after_step_4(request.param), EVERY_SQUARE


def test_one_change_lets_the_computer_begin(after_step_4):
    code, keys = after_step_4
    assert re.search(RESULT, output_of(code.replace('== "O":', '== "X":'), keys))


# It is stopped after 1,000 lines, so that a loop which hides the error fails the test at once.
PLAY_WITH_A_LIMIT = """
import builtins, itertools, sys
lines, real_print = itertools.count(), print
builtins.print = lambda *words, **_: real_print(*words) if next(lines) < 1000 else sys.exit("flood")
try:
    exec(sys.argv[1], {"__name__": "__main__"})
except Exception as error:
    sys.exit(f"{type(error).__name__}: {error}")
"""


@pytest.mark.parametrize(
    ("right", "slip", "message"),
    [
        ('"medium"', '"hard"', "level is 'easy', 'medium' or 'perfect', not 'hard'"),
        ('"medium"', "medium", "name 'medium' is not defined"),
        (r'\S+, "medium"', '"medium"', "the symbol comes before the level"),
        (r'\S+, "medium"', '"X", "medium"', "it cannot be the turn of 'X'"),
        ("from tictactoe import (choose_move|a1)", "", "is not defined"),
        ("import (.*)check_winner, ", r"import \1", "name 'check_winner' is not defined"),
    ],
    ids=["level", "quotes", "no symbol", "wrong symbol", "import of step 4", "import of step 3"],
)
def test_a_slip_stops_the_game_with_its_real_message(after_step_4, right, slip, message):
    code, keys = after_step_4
    slipped = re.sub(right, slip, code)
    done = run("-c", PLAY_WITH_A_LIMIT, slipped, command=[sys.executable], typed=keys)
    assert message in done.err


@pytest.mark.slow
def test_the_guide_explains_what_pytest_says_if_the_import_starts_the_game(guide, tmp_path):
    (tmp_path / "game.py").write_text(guide.against_computer + "main()", "utf-8")
    (tmp_path / "test_game.py").write_text(guide.tests, "utf-8")
    done = run("test_game.py", command=[sys.executable, "-m", "pytest"], cwd=tmp_path)
    assert "reading from stdin" in done.out
    assert "reading from stdin" in (ROOT / guide.page).read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_the_guides_pytest_file_passes(guide, shape, tmp_path):
    (tmp_path / "game.py").write_text(guide.after_step_4(shape), "utf-8")
    (tmp_path / "test_game.py").write_text(guide.tests, "utf-8")
    done = run("test_game.py", command=[sys.executable, "-m", "pytest"], cwd=tmp_path)
    assert "3 passed" in done.out
    assert done.status == 0
