"""`tictactoe check game.py`: slips are found and can be seen, and right programs are not blamed."""

import csv
import json
import subprocess
import sys

import pytest

from support import ROOT, TIMEOUT, environment, run

pytestmark = pytest.mark.slow

GAMES = ROOT / "tests" / "cases" / "games"
RIGHT = (GAMES / "right_row_and_column.py").read_text()
START = '    mark, other = "X", "O"\n'
SWAP = "        mark, other = other, mark\n"
WINS = '            print(mark, "wins")\n'
TAKEN = '            print("Taken")\n'
SHOW = "        display_board(board)\n"
ASKS = '        row = int(input("Row: "))\n        col = int(input("Col: "))\n'
EMPTY = "  |   |  \n"


@pytest.fixture
def game(tmp_path):
    """Writes the right program with one edit."""

    def write(old=START, new=START):
        assert RIGHT.count(old) == 1
        (tmp_path / "game.py").write_text(RIGHT.replace(old, new), "utf-8")
        return tmp_path / "game.py"

    return write


def judged(file, *words):
    done = run("check", file, "--json", *words)
    (row,) = json.loads(done.out)
    assert done.status == int(row["game"]["result"] != "ok")
    assert (row["passed"], row["total"], row["functions"]) == (0, 0, {})
    return row["game"]


def typed_at(file, keys):
    """All that the real program prints for these keys, and its last error."""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", file],
        input="".join(f"{key}\n" for key in keys),
        capture_output=True,
        encoding="utf-8",
        env=environment(),
        timeout=TIMEOUT,
    )
    error = done.stderr.strip().rpartition("\n")[2].partition(":")[0]
    return done.stdout + error


@pytest.mark.parametrize("file", sorted(GAMES.glob("right_*.py")), ids=lambda file: file.stem)
def test_a_right_program_is_ok(file):
    assert judged(file)["result"] == "ok"


@pytest.mark.parametrize(
    ("name", "sentence", "count", "seen"),
    [
        ("wrong_extra_turn", "X has three in a row, but the game goes on.", 5, "EOFError"),
        ("wrong_ninth_move_draw", "as a draw does: 'ひきわけ'", 9, "ひきわけ\n"),
        ("wrong_taken_twice", "should be 'X../.../...', but it is 'O../.../...'.", 3, "EOFError"),
    ],
)
def test_a_wrong_program_is_wrong(name, sentence, count, seen):
    found = judged(GAMES / f"{name}.py")
    assert found["detail"].endswith(sentence)
    assert found["detail"].count(", ") >= count - 1
    assert typed_at(GAMES / f"{name}.py", found["keys"]).endswith(seen)


# The edit, what is said, how many moves show it, and how the real program's output then ends.
SLIPS = [
    (SWAP, "", "X moves twice in a row", 2, f"X | X |  \n{EMPTY * 2}Row: EOFError"),
    (SWAP, SHOW + "        break\n", "ends after one move", 1, f"X |   |  \n{EMPTY * 2}"),
    (WINS + "            break\n", WINS, "X has three in a row, but the game goes on", 5, "Error"),
    (
        WINS,
        WINS.replace("mark", "other"),
        "X has three in a row, but it says 'O wins'",
        5,
        "O wins\n",
    ),
    ("(board, mark):\n", "(board, mark) and not is_full(board):\n", "as a draw does", 9, "draw\n"),
    (
        WINS,
        "            print('X wins' if mark == 'X' else 'A draw')\n",
        "O has three",
        6,
        "draw\n",
    ),
    (
        WINS,
        "            print('A draw' if row == 2 else f'{mark} wins')\n",
        "as a draw",
        5,
        "draw\n",
    ),
    (", *diagonals]", ", diagonals[0]]", "the game goes on", 5, "Row: EOFError"),
    ("if is_full(board):", "if False:", "full with no winner, but the game goes on", 9, "EOFError"),
    ("if is_full(board):", "if ' ' not in board[0]:", "Nobody has won yet", 3, "A draw\n"),
    (
        TAKEN,
        TAKEN + "    " + SWAP,
        "but it is 'XX./.../...'",
        3,
        f"X | X |  \n{EMPTY * 2}Row: EOFError",
    ),
    ('!= " ":', '== "?":', "but it is 'O../.../...'", 2, f"O |   |  \n{EMPTY * 2}Row: EOFError"),
    ("row not in range(3)", "row not in range(4)", "IndexError", 1, "IndexError"),
    ("row not in range(3)", "row > 2", "but it is '.../.../X..'", 1, "X |   |  \nRow: EOFError"),
    (
        "row not in range(3)",
        "row not in range(2)",
        "no mark appears",
        1,
        f"{EMPTY * 3}Row: EOFError",
    ),
    ('[[" "] * 3 for _ in range(3)]', "[]; bord", "NameError", 0, "NameError"),
]


@pytest.mark.parametrize(("old", "new", "said", "moves", "seen"), SLIPS, ids=range(len(SLIPS)))
def test_the_keys_show_the_slip_in_the_real_program(game, old, new, said, moves, seen):
    found = judged(game(old, new))
    assert (found["result"], len(found["keys"])) == ("wrong", 2 * moves)
    assert said in found["detail"]
    assert typed_at(game(old, new), found["keys"]).endswith(seen)


HARMLESS = {
    "clears": (SHOW, "        __import__('os').system('cls||clear')\n" + SHOW),
    "sleeps": (SHOW, "        __import__('time').sleep(5)\n" + SHOW),
    "colours": ('" | ".join(row)', '"\\x1b[31m" + " | ".join(row) + "\\x1b[0m"'),
    "rewraps": (
        START,
        START + "    import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n",
    ),
    "O begins": (START, '    mark, other = "O", "X"\n'),
    "waits for Enter": (TAKEN, TAKEN + "            input('Press Enter')\n"),
    "-1 quits": ("        col = int", "        if row == -1: exit()\n        col = int"),
    "gloats": (WINS, "            print(f'You win! Bad luck, {other}')\n"),
    "full and won": (
        WINS,
        "            print('Draws: 0\\n' + 'Full\\n' * is_full(board) + 'Won')\n",
    ),
    "shows an example": (TAKEN, TAKEN + "            display_board(['   ', ' X ', '   '])\n"),
    "keeps a score": (WINS, "            print('Won. X wins:', int(mark == 'X'))\n"),
    "says draw first": (WINS, "            print('A draw\\n' * is_full(board) + 'No: won')\n"),
    "-1 passes": (ASKS, ASKS.replace("Row", "Row or -1") + "        if row == -1:\n    " + SWAP),
    "asks for each key until it is right": (
        ASKS,
        "        while (row := int(input('Row: '))) not in range(3): pass\n"
        "        while (col := int(input('Col: '))) not in range(3): pass\n",
    ),
    "plays again": ("    main()\n", "    while True: main()\n"),
    "catches all": (
        "    main()\n",
        "    while True:\n        try: main(); break\n        except: pass\n",
    ),
}


@pytest.mark.parametrize("edit", HARMLESS)
def test_a_harmless_edit_is_ok(game, edit):
    assert judged(game(*HARMLESS[edit]))["result"] == "ok"


COMPUTER = "divmod(sum(board, []).index(' '), 3) if mark == 'O' else (int(input()), int(input()))"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"__main__"', '"_main_"', "never starts"),
        ('int(input("Row: "))', 'input("Row: ") + 0', "game.py, line 30"),
        (ASKS, f"        row, col = {COMPUTER}\n", "the computer seems to play"),
        (START, START + "    input('Name? '), input('And yours? '), input('Ready? ')\n", "--keys"),
        (START, START + "    input('Press Enter')\n", "--keys"),
        (START, '    mark, other = "P1", "P2"\n', "three rows of three"),
        (START, '    mark, other = "\\x1b[31mo\\x1b[0m", "\\x1b[34mo\\x1b[0m"\n', "three rows"),
        (TAKEN, TAKEN + "            if input('Go on? ') != 'y': break\n", "'Go on?'"),
        (START, "    mark = other = __import__('random').choice('XO')\n", "different things"),
        (START, START + "    import no_such_package\n", "ModuleNotFoundError"),
        (START, START + "    while True: pass\n", "nothing happened for 1 s"),
        (START, START + "    while True: print('again')\n", "prints without end"),
        (START, START + "    print(\n", "SyntaxError"),
        (SWAP, "        if __import__('os').urandom(1)[0] % 2: mark, other = other, mark\n", ""),
    ],
    ids=range(14),
)
def test_in_doubt_it_is_unchecked_with_a_reason(game, old, new, reason):
    found = judged(game(old, new), "--timeout", "30")
    assert (found["result"], found["keys"]) == ("unchecked", None)
    assert reason in found["detail"]


def test_keys_answer_the_first_questions_and_are_part_of_what_to_type(game):
    file = game(START, "    mark, other = input('First mark? '), input('Second? ')\n")
    assert "'First mark?'" in judged(file)["detail"]
    assert "When A wins it says 'A wins'" in judged(file, "--keys", "A,B")["detail"]
    assert judged(file, "--keys", "A,A")["keys"] == ["A", "A", "0", "0", "0", "1"]


def test_a_saved_score_changes_no_file(game, tmp_path):
    file = game(WINS, WINS + "            open('score.txt', 'a').write(mark)\n")
    (tmp_path / "score.txt").write_text("XO")
    assert run("check", "game.py", cwd=tmp_path).status == 0
    assert (tmp_path / "score.txt").read_text() == "XO"
    assert sorted(tmp_path.iterdir()) == [file, tmp_path / "score.txt"]


@pytest.mark.parametrize(
    ("lang", "printed"),
    [
        (
            "en",
            "game  wrong\n\nType 0 0, 0 1, with Enter after each key.\nX moves twice in a row.\n",
        ),
        (
            "ja",
            "ゲーム  誤り\n\n0 0, 0 1 と、1つずつ Enter を押して入力してください。\n"
            "X が2回続けて打ちます。\n",
        ),
    ],
)
def test_both_languages(game, lang, printed):
    assert run("check", game(SWAP, ""), "--lang", lang).out == printed


@pytest.mark.parametrize(
    ("edit", "result", "status"),
    [((), "ok", 0), ((SWAP, ""), "wrong", 1), (('"__main__"', '""'), "unchecked", 0)],
)
def test_with_a_course_the_score_counts_only_functions(game, edit, result, status):
    done = run("check", "rowcol", game(*edit), "--csv")
    (row,) = csv.DictReader(done.out.splitlines())
    assert (row["passed"], row["total"], row["game"], done.status) == ("3", "3", result, status)
    assert list(row)[-2:] == ["detail", "game"]


def test_a_class_has_a_row_for_each_file():
    lines = run("check", "*.py", cwd=GAMES).out.splitlines()
    results = {"right": "ok", "wrong": "wrong"}
    expected = [[file.name, results[file.name[:5]]] for file in sorted(GAMES.glob("*.py"))]
    assert [line.split()[:2] for line in lines[1:]] == expected


def test_a_prompt_is_not_needed_to_see_that_the_game_goes_on(game):
    file = game(ASKS, "        row, col = int(input()), int(input())\n")
    file.write_text(file.read_text().replace("if is_full(board)", "if False"))
    assert "the game goes on" in judged(file)["detail"]
