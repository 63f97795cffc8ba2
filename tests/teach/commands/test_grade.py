import csv
import json
import os

import pytest
from prompt_toolkit.utils import get_cwidth

from support import interrupt, posix_only, run, start

pytestmark = pytest.mark.slow

PERFECT = "from tictactoe import Position\ndef bot(board): return Position(board).best_moves[0]"
CLASS = {
    "=1+1": ("unbeatable", PERFECT, ""),
    "beats": ("beatable", PERFECT.replace("best", "legal"), "Its first mistake as X"),
    "cp932": ("not-loaded", "\nname = '名前'".encode("cp932"), "line 2"),
    "crash": ("crashed", "import os\ndef bot(board): os.abort()", ".../.../..."),
    "gui": ("not-loaded", "import no_such_gui", "no_such_gui"),
    "loops": ("timeout", "def bot(board):\n    while True: pass", "line 2"),
    "python2": ("not-loaded", "\n\nprint 'hello'", "line 3"),
    "山田": ("no-move", "def bot(board): raise ValueError('\\x1b[2J\\n\\udc80')", "ValueError"),
}
FLAGS = "--layout", "rows", "--cells", " ,X,O"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name, (_, source, _) in CLASS.items():
        (folder / name).mkdir()
        (folder / name / "tictactoe.py").write_bytes(
            source if isinstance(source, bytes) else source.encode()
        )
    return folder


def test_every_file_gets_its_row_whatever_the_others_do(folder):
    limit = "--timeout", "25"  # The healthy bots need under a second.
    done = run("grade", "*/tictactoe.py:bot", *FLAGS, *limit, "--json", "--lang", "ja", cwd=folder)
    assert done.status == 0
    assert done.err == ""
    for row, (name, (verdict, _, detail)) in zip(json.loads(done.out), CLASS.items(), strict=True):
        assert row["bot"] == f"{name}/tictactoe.py:bot"
        assert row["verdict"] == verdict
        assert detail in row["detail"]
        assert (row["report"] is None) == (verdict in ("not-loaded", "crashed", "timeout"))


def test_the_csv_is_utf8_and_no_cell_starts_a_formula(folder):
    done = run("grade", "[=山]*/*.py:bot", *FLAGS, "--csv", cwd=folder, PYTHONIOENCODING="ascii")
    rows = list(csv.DictReader(done.raw.decode("utf-8-sig").splitlines()))
    assert [row["bot"] for row in rows] == ["'=1+1/tictactoe.py:bot", "山田/tictactoe.py:bot"]
    assert rows[0]["loss_as_o"] == "0.0"
    assert rows[1]["loss_as_o"] == ""
    assert b"\x1b" not in done.raw


@pytest.mark.parametrize(
    ("lang", "column"),
    [("en", ["verdict", "beatable", "no-move"]), ("ja", ["判定", "負けあり", "手を返さない"])],
)
def test_the_table_is_aligned(folder, lang, column):
    done = run("grade", "[b山]*/*.py:bot", *FLAGS, "--lang", lang, cwd=folder)
    lines = zip(done.out.splitlines(), column, strict=True)
    assert len({get_cwidth(line[: line.index(word)]) for line, word in lines}) == 1
    assert "\x1b" not in done.out


def test_without_flags_a_weak_bot_is_unsure(folder):
    (folder / "weak.py").write_text("def bot(board): return board.index(' ')")
    rows = json.loads(run("grade", "weak.py:bot", "perfect", "perfect", "--json", cwd=folder).out)
    assert [row["verdict"] for row in rows] == ["unbeatable", "unsure"]
    assert rows[1]["detail"].startswith("It missed a move in the trial")


def test_a_function_that_could_not_be_called_is_not_blamed(bot_file):
    (row,) = json.loads(run("grade", bot_file("def bot(): pass"), "--json").out)
    assert row["verdict"] == "unsure"
    assert "--global" in row["detail"]


@pytest.mark.parametrize("words", [["none/*.py:bot"], ["perfect", "absent.py:bot"], ["*/*.py"]])
def test_a_pattern_that_gives_no_bot(folder, words):
    done = run("grade", *words, cwd=folder)
    assert done.status == 2
    assert done.out == ""
    assert done.err.count("\n") == 1


@posix_only
def test_progress_shows_on_a_terminal_and_ctrl_c_stops_it(folder):
    screen, terminal = os.openpty()
    name = f"{folder}/loops/tictactoe.py:bot"
    with (
        start("grade", name, *FLAGS, stderr=terminal) as process,
        open(screen, "rb") as shown,
    ):
        os.close(terminal)
        assert shown.read(14) == b"\rGraded 0 of 1"
        assert interrupt(process) == 130
        assert b"stopped" in process.stdout.read()
