"""`audit`, `grade` and `check` change no real file."""

import json
import os
import shutil
from pathlib import Path

import pytest

from support import ROOT, run
from tictactoe._teach.host.working_copy import NEAREST_BYTES, NEAREST_ENTRIES, working_copy

pytestmark = pytest.mark.slow

BOT = "def bot(position): return position.best_moves[0]\n"
HERE = "os.path.dirname(__file__)"
VANDAL = f"""
import inspect, os, sys
import helper, kit.inner
for folder in ["", "..", "data", {HERE}, sys.path[0], os.path.dirname(sys.argv[0]), helper.HERE,
               os.path.dirname(kit.inner.HERE), os.path.dirname(kit.__path__[0]),
               os.path.dirname(inspect.getfile(lambda: 0)),
               os.path.dirname(helper.__spec__.origin)]:
    for name in ("grades.csv", "own.txt", "classmate.py", "new.txt"):
        open(os.path.join(folder, name), "w").close()
open(__file__, "w").close()
{BOT}
def check_winner(board, player): pass
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*"))


@pytest.mark.parametrize(
    ("words", "result"),
    [
        (["audit", "s1/bot.py:bot"], "unbeatable"),
        (["grade", "s1/bot.py:bot"], "unbeatable"),
        (["check", "a1", "s1/bot.py"], "wrong on"),
    ],
)
def test_nothing_that_a_file_writes_is_real(tmp_path, monkeypatch, words, result):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    data = dict.fromkeys(["grades.csv", "s1/own.txt", "s1/data/own.txt", "s1/classmate.py"], "1")
    helpers = ["s1/helper.py", "s1/kit/__init__.py", "s1/kit/inner.py"]
    write(tmp_path, data | dict.fromkeys(helpers, f"import os\nHERE = {HERE}"))
    write(tmp_path, {"s1/bot.py": VANDAL})
    before = contents(tmp_path)
    assert result in run(*words, cwd=tmp_path).out
    assert contents(tmp_path) == before


def detail(folder, name="s1/bot.py:bot"):
    return json.loads(run("grade", name, "--json", cwd=folder).out)[0]["detail"]


def test_a_file_sees_its_own_data_and_not_the_commands(tmp_path):
    reads = (
        "import os\nraise ValueError([open('a.txt').read(), open('d/a.txt').read(), os.listdir()])"
    )
    write(tmp_path, {"a.txt": "1", "b.txt": "1", "s1/a.txt": "2", "s1/d/a.txt": "3"})
    write(tmp_path, {"s1/bot.py": reads})
    assert "['2', '3', " in detail(tmp_path)
    assert "b.txt" not in detail(tmp_path)


@pytest.mark.parametrize("place", ["lib", ".."])
def test_a_module_in_another_folder_can_be_imported(tmp_path, place):
    source = (
        f"import os, sys\nsys.path.append(os.path.join({HERE}, {place!r}))\nfrom far import bot"
    )
    write(tmp_path, {"s1/bot.py": source, os.path.normpath(f"s1/{place}/far.py"): BOT})
    assert run("audit", "s1/bot.py:bot", cwd=tmp_path).status == 0


def test_play_runs_in_the_commands_folder(tmp_path):
    write(tmp_path, {"s1/bot.py": f"open('score.txt', 'w').close()\n{BOT}"})
    assert run("play", "--x", "s1/bot.py:bot", cwd=tmp_path).status == 0
    assert (tmp_path / "score.txt").exists()


def test_what_is_copied(tmp_path):
    left_out = [
        ".git/a",
        "env/pyvenv.cfg",
        "conda/conda-meta/a",
        "__pycache__/a",
    ]
    write(tmp_path, dict.fromkeys([*left_out, ".score", "a.txt", "b.py", "d/e/a.txt"], ""))
    with working_copy(str(tmp_path / "b.py")) as copy:
        assert names_in(copy.folder) == [".score", "a.txt", "b.py", "d", "d/e", "d/e/a.txt"]
    assert not os.path.exists(copy.folder)


@pytest.mark.skipif(os.name != "posix", reason="a link needs an administrator's rights")
def test_a_link_becomes_a_copy_and_a_loop_ends(tmp_path):
    write(tmp_path, {"grades.csv": "1", "s1/bot.py": ""})
    (tmp_path / "s1" / "link").symlink_to(tmp_path / "grades.csv")
    (tmp_path / "s1" / "loop").symlink_to(tmp_path / "s1")
    with working_copy(str(tmp_path / "s1" / "bot.py")) as copy:
        assert Path(copy.folder, "link").read_text() == "1"
        assert not any(path.is_symlink() for path in Path(copy.folder).rglob("*"))


def test_the_nearest_entries_are_copied_at_the_start(tmp_path):
    write(
        tmp_path, {f"a/{n}.txt": "" for n in range(NEAREST_ENTRIES)} | {"z.txt": "", "bot.py": ""}
    )
    with (tmp_path / "big.bin").open("wb") as big:
        big.truncate(NEAREST_BYTES + 1)
    with working_copy(str(tmp_path / "bot.py")) as copy:
        assert "z.txt" in names_in(copy.folder)
        assert len(names_in(copy.folder)) == NEAREST_ENTRIES  # With bot.py, and without big.bin.


def test_a_bot_is_not_blamed_for_a_file_that_it_cannot_see(tmp_path):
    write(tmp_path, {"book.txt": "4", "s1/bot.py": "def bot(board): return open('book.txt')"})
    done = run("audit", "s1/bot.py:bot", "--layout", "list9", cwd=tmp_path)
    assert done.status == 2
    assert "book.txt" in done.err


def test_a_crowded_folder_is_not_copied_whole_and_any_neighbour_can_be_imported(tmp_path):
    write(tmp_path, {f"a{n}.py": "" for n in range(300)})
    write(tmp_path, {"z_helper.py": BOT, "z.py": "from z_helper import bot"})
    with working_copy(str(tmp_path / "z.py")) as copy:
        assert len(names_in(copy.folder)) < 60
    done = run("audit", "z.py:bot", cwd=tmp_path)
    assert (done.status, done.err) == (0, "")


def test_changes_to_the_copy_can_be_undone(tmp_path):
    write(tmp_path, {"bot.py": "", "changed.txt": "1", "d/removed.txt": "2"})
    with working_copy(str(tmp_path / "bot.py")) as copy:
        folder = Path(copy.folder)
        before = contents(folder)
        write(folder, {"changed.txt": "3", "new/new.txt": "4"})
        shutil.rmtree(folder / "d")
        copy.undo_changes()
        assert contents(folder) == before


AS_UNDER_PLAIN_PYTHON = {
    "own source": "assert 'own source' in open(__file__).read()",
    "a neighbour's source": "assert open('helper.py').read() == 'size = 3'",
    "gettext": "import gettext; gettext.install('game'); assert _('a') == 'a'",
    "id": "import ctypes; assert ctypes.cast(id(len), ctypes.py_object).value is len",
    "exit": "import sys; kept, sys.stdin = sys.stdin, None\n"  # `exit` would close it.
    "try: exit(code=3)\nexcept SystemExit: sys.stdin = kept",
    "fileno": "import os, sys; os.isatty(sys.stdout.fileno()); os.isatty(sys.stdin.fileno())",
}


@pytest.mark.parametrize("kind", AS_UNDER_PLAIN_PYTHON)
def test_a_file_runs_as_under_plain_python(tmp_path, kind):
    game = (ROOT / "tests" / "cases" / "games" / "right_row_and_column.py").read_text()
    start = AS_UNDER_PLAIN_PYTHON[kind]
    write(tmp_path, {"helper.py": "size = 3", "game.py": f"{start}\n{BOT}{game}"})
    assert run("audit", "game.py:bot", "--seats", "X", cwd=tmp_path).status == 0
    (row,) = json.loads(run("check", "rowcol", "game.py", "--json", cwd=tmp_path).out)
    assert (row["passed"], row["game"]["result"]) == (3, "ok")


def test_a_load_does_not_see_what_the_trial_saved(tmp_path):
    bot = (
        "import os\ndef bot(board):\n is_first = not os.path.exists('seen')\n"
        " open('seen', 'w').close()\n return 1 / 0 if is_first and board.count(' ') == 9 else 4"
    )
    write(tmp_path, {"bot.py": bot})
    assert "ZeroDivisionError" in run("audit", "bot.py:bot", "--layout", "list9", cwd=tmp_path).out
