"""A notebook loads as Jupyter's "Run All" would leave it."""

import json

import pytest

from support import ROOT, run
from tictactoe import bots

pytestmark = pytest.mark.slow

NOTEBOOKS = ROOT / "tests" / "cases" / "notebooks"


@pytest.fixture
def notebook(tmp_path):
    def write(*cells):
        code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
        path = tmp_path / "hw.ipynb"
        path.write_text(json.dumps({"cells": [{"cell_type": "markdown", "source": "#"}, *code]}))
        return path

    return write


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("  x = 1\n  x += 1", 2),
        ("%%time\nx = 1", 1),
        ("\n%%capture out --no-stderr\n  x = 1", 1),
        ("%%capture\n%%time\nx = 1", 1),
        ("%%capture\n%%writefile a.py\nx = 1", 0),
        ("%%writefile a.py\nx = 1", 0),
        ("%%timeit\nx = 1", 0),
        ("%%bash\nx=1", 0),
        ("%time x = 1", 1),
        ("x = %time abs(-1)", 1),
        ("if True:\n    %time x, y = 1, 2", 1),
        ("%timeit x = 1", 0),
        ("%time\nx = 1", 1),
        ("if True:\n    !pip list\nfiles = !ls\nlen?\n?len\nx = 1", 1),
        ("!echo it's (open\nx = 1", 1),
        ("!pip install a \\\n  b\nx = 1", 1),
        ("%matplotlib inline\nx = (7\n% 4)", 3),
        ("%matplotlib inline\nx = (7\n!= 4)", True),
        ("!ls\nx = '''\n%s\n!'''", "\n%s\n!"),
        ("display(x, raw=True); x = 1", 1),
        ("x = 1\n1 / 0", 1),
        ("def broken(:", 0),
        (" x = 1\nx += 1", 2),
        ("pip install a\nx = 1", 1),
        ("x = 1\nexit()", 1),
        ("input()\nx = 1", 1),
    ],
)
def test_what_a_cell_leaves(notebook, cell, value):
    module = bots.load(notebook("x = 0", cell, "after = True"))
    assert module.x == value
    assert module.after


@pytest.mark.parametrize(
    "cell",
    [
        "1 / 0\nx = 2",
        "x: int = [\n1 / 0]",
        "y, x = 1, 2\ndef broken(:",
        "def x()\n    pass",
        "import nothing_like_it\nclass x: pass",
        "from nothing_like_it import x",
    ],
)
def test_a_failed_cell_leaves_no_old_definition_of_its_names(notebook, cell):
    with pytest.raises(AttributeError, match="where a cell failed") as caught:
        bots.load(notebook("x = 0", "[][0]", cell)).x  # noqa: B018
    assert not isinstance(caught.value.__cause__, IndexError)
    assert bots.load(notebook("x = 0", cell, "x = 3")).x == 3


def test_future_annotations_hold_in_later_cells(notebook):
    assert bots.load(notebook("from __future__ import annotations", "def f(b: Later): pass")).f


def test_a_missing_name_shows_the_first_error(notebook):
    with pytest.raises(AttributeError, match="'bot'") as caught:
        bots.load(notebook("1 / 0", "[][0]")).bot  # noqa: B018
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize("cell", ["%%time\n1 / 0", "\ndef bot(:", "def bot(board):\n    1 / 0"])
@pytest.mark.parametrize(("lang", "place"), [("en", "cell 3, line 2)"), ("ja", "セル 3 の 2 行目")])
def test_an_error_names_its_cell(notebook, cell, lang, place):
    name = f"{notebook('A = 1', cell)}:bot"
    assert place in run("grade", name, "--layout", "list9", "--lang", lang).out


def test_check_shows_why_a_function_is_missing(notebook):
    assert "cell 2, line 1)" in run("check", "a1", notebook("def check_winner(:")).out


def test_the_collected_notebooks():
    rows = json.loads(run("check", "rowcol", "*.ipynb", "--json", cwd=NOTEBOOKS).out)
    assert {row["file"]: row["passed"] for row in rows} == {
        "bash.ipynb": 3,
        "percent_string.ipynb": 3,
        "time_assign.ipynb": 3,
        "writefile_hides_bug.ipynb": 2,
    }
