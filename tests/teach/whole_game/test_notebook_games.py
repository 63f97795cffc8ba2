"""In a notebook, the game is the last one that can be played, and no failed cell is hidden."""

import json

import pytest

from support import run
from support.games import AGAIN, MAIN, SHOW, START, SWAP, WINS, after, edited, judged, with_result

pytestmark = pytest.mark.slow

GAME = edited()
FUNCTIONS = edited((MAIN, "    pass\n"))
ONE_DIAGONAL = edited((", *diagonals]", ", diagonals[0]]"))
SILENT = edited(
    ('print(mark, "wins")', "return mark"), ('print("A draw")', "pass"), (MAIN, "    w = main()\n")
)
GREETS = edited(after(WINS, "print(name)"))
BROKEN_RULE = "def check_winner(board, symbol)\n    return False"
TRY = "print(int(input('Row: ')))"
TWO_MOVES = """
board = [[" "] * 3 for _ in range(3)]
for mark in "XO":
    make_move(board, int(input("Row: ")), int(input("Col: ")), mark)
    display_board(board)
"""


@pytest.fixture
def notebook(tmp_path):
    def write(*cells):
        listed = [{"cell_type": "code", "source": cell} for cell in cells]
        (tmp_path / "game.ipynb").write_text(json.dumps({"cells": listed}))
        return tmp_path / "game.ipynb"

    return write


RIGHT = {
    "a draft first": [ONE_DIAGONAL, GAME],
    "a draft that crashes": [edited(after(SWAP, "1 / 0")), GAME],
    "a try first": [FUNCTIONS, "while input('Secret? ') != 'x1': pass", "main()"],
    "a try afterwards": [GAME, TRY],
    "two moves afterwards": [GAME, TWO_MOVES],
    "a name in a cell of its own": ["name = input('Your name? ')", GREETS],
    "a name, a draft and the game": ["name = input('Your name? ')", ONE_DIAGONAL, GREETS],
    "a test afterwards": [GAME, "display_board(['XOX'] * 3); print('O wins'); print('A draw')"],
    "the result in the next cell": [SILENT, "print(f'{w} wins' if w else 'A draw')"],
    "a failed cell that a later one replaces": [FUNCTIONS, BROKEN_RULE, GAME],
    "exit": [edited(after(MAIN, "exit()")), "1 / 0"],
    "clear_output": [
        "from IPython.display import clear_output",
        edited(after(SHOW, "clear_output(wait=True)")),
    ],
    "display": [edited(after(SHOW, "display('', raw=True)"))],
    "an indented first line": [" " + GAME],
}


@pytest.mark.parametrize("cells", RIGHT)
def test_a_right_notebook(notebook, cells):
    found = judged(notebook(*RIGHT[cells]))
    assert with_result(found, "ok") == list(found["checks"])


WRONG = {
    "the last game": ("wins", 2, GAME, ONE_DIAGONAL),
    "a last game that cannot be played": ("turns", 2, GAME, edited((SWAP, ""))),
    "a crash": ("wins", 2, TRY, edited(after(WINS, "pirnt()"))),
    "a crash at once": ("start", 1, edited(after(START, "print(")), "1 / 0"),
    "the loser in the next cell": ("result", 2, SILENT, "print('O wins' if w else 'A draw')"),
}


@pytest.mark.parametrize("cells", WRONG)
def test_a_wrong_notebook(notebook, cells):
    check, number, *sources = WRONG[cells]
    found = judged(notebook(*sources))
    assert with_result(found, "wrong") == [check]
    assert "File" not in found["detail"] or f"game.ipynb, cell {number}" in found["detail"]


UNCHECKED = {
    "an old definition": ("SyntaxError", FUNCTIONS, BROKEN_RULE, "main()"),
    "an old definition, and a local of its name": (
        "SyntaxError",
        FUNCTIONS,
        BROKEN_RULE,
        "def other():\n    check_winner = 0\nmain()",
    ),
    "an old method": ("NameError", FUNCTIONS + "class Rules: pass", "Rules.won = wno", "main()"),
    "an old value": ("ZeroDivisionError", FUNCTIONS + "SIZE = 3", "1 / 0\nSIZE = 4", "main()"),
    "an error after the game": ("NameError", GAME, "pirnt()"),
    "an error after the last of its games": ("NameError", edited(AGAIN), "pirnt()"),
    "a last game with a syntax error": ("SyntaxError", GAME, edited(after(START, "print("))),
    "a last game that ends at once": ("newer game", GAME, edited((SWAP, "        break\n"))),
    "await": ("await", FUNCTIONS + "async def play(): main()", "await play()"),
    "get_ipython": ("get_ipython", "shell = get_ipython()\n" + GAME),
    "%run": ("NameError", "%run names.py", GREETS),
    "a name from the shell": ("NameError", "name = !whoami", GREETS),
    "a missing package": ("no_such_package", "import no_such_package as name", GREETS),
}


@pytest.mark.parametrize("cells", UNCHECKED)
def test_a_notebook_with_no_verdict(notebook, cells):
    reason, *sources = UNCHECKED[cells]
    found = judged(notebook(*sources))
    assert found["result"] == "unchecked"
    assert reason in found["detail"]


def test_the_search_ends_if_a_skipped_cell_can_still_read(notebook):
    reads = edited(('input("Row: ")', "stdin.readline()"), ('input("Col: ")', "stdin.readline()"))
    assert judged(notebook("from sys import stdin", reads))["result"] == "ok"


def test_a_failed_cell_that_the_game_does_not_need_is_shown(notebook):
    found = judged(notebook("1 / 0", GAME))
    assert found["result"] == "ok"
    assert "ZeroDivisionError" in found["detail"]


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("from IPython.display import clear_output", "clear_output()"),
        ("from IPython import display", "display.clear_output()"),
        ("import IPython", "IPython.display.clear_output()"),
    ],
)
def test_clear_output_works_without_ipython(notebook, line, call):
    hides_it = "import sys; sys.path = [each for each in sys.path if 'packages' not in each]"
    file = notebook(hides_it, f"{line}\n{edited(after(SHOW, call))}")
    assert judged(file)["result"] == "ok"


@pytest.mark.parametrize(
    ("cells", "results", "error"),
    [
        ([FUNCTIONS, BROKEN_RULE], ["ok", "missing", "ok"], "SyntaxError"),
        (["import no_such_package\n" + FUNCTIONS], ["unchecked"] * 3, "no_such_package"),
        (["get_ipython()\n" + FUNCTIONS], ["unchecked"] * 3, "get_ipython"),
        (
            [FUNCTIONS, "1 / 0\nclass A:\n    def is_full(self): pass"],
            ["ok"] * 3,
            "ZeroDivisionError",
        ),
        (
            [FUNCTIONS + "def is_full(b): return helper(b)\nhelper = len", "def helper(b:"],
            ["ok", "ok", "unchecked"],
            "SyntaxError",
        ),
    ],
    ids=["old function", "package", "kernel", "harmless", "old helper"],
)
def test_a_course_passes_nothing_on_an_old_definition(notebook, cells, results, error):
    (row,) = json.loads(run("check", "rowcol", notebook(*cells), "--json").out)
    assert [function["result"] for function in row["functions"].values()] == results
    assert error in row["error"]


def test_nor_does_an_audit(notebook):
    file = notebook("def bot(position): return position.best_moves[0]", "def bot(position)")
    done = run("audit", f"{file}:bot")
    assert done.status == 2
    assert "cell 2" in done.err
