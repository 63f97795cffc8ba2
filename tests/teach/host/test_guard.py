"""A program finds each file that it looks for, and changes no real one."""

import json
import os

import pytest

from support import run
from support.games import SWAP, TAKEN, WINS, after, edited, judged
from tictactoe._teach.host.guard import MOST_BYTES
from tictactoe._teach.host.working_copy import NEAREST_ENTRIES

pytestmark = pytest.mark.slow

IMPORTS = "import glob, os, pathlib, shelve, shutil, sqlite3, tempfile\n"
BOT = "def bot(position): return position.best_moves[0]\n"


@pytest.fixture
def graded(tmp_path):
    """Grades a bot two folders down, beside `data` and `home` at the top. None may change."""
    for name in ("data/table.txt", "data/deep/table.txt", "home/scores.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("kept")
    file = tmp_path / "class" / "ann" / "bot.py"
    file.parent.mkdir(parents=True)

    def contents():
        return {path: path.is_file() and path.stat().st_mtime_ns for path in tmp_path.rglob("*")}

    def grade(code, bot=BOT):
        file.write_text(f"{IMPORTS}REAL = pathlib.Path({str(tmp_path)!r})\n{code}\n{bot}", "utf-8")
        before, home = contents(), str(tmp_path / "home")
        (row,) = json.loads(run("grade", f"{file}:bot", "--json", HOME=home, USERPROFILE=home).out)
        assert contents() == before
        return row

    return grade


@pytest.mark.parametrize(
    "look",
    [
        "open('../../data/table.txt').read() == 'kept'",
        "os.path.exists('../../data/table.txt')",
        "os.path.isfile('../../data/deep/table.txt')",
        "os.path.isdir('../../data/deep')",
        "os.access('../../data/table.txt', os.R_OK)",
        "os.path.getsize('../../data/table.txt') == 4",
        "(pathlib.Path(__file__).resolve().parents[2] / 'data' / 'table.txt').is_file()",
        "sorted(os.listdir('../../data')) == ['deep', 'table.txt']",
        "len(glob.glob('../../data/**/*.txt', recursive=True)) == 2",
        "len(list(pathlib.Path('../../data').rglob('*.txt'))) == 2",
        "not os.chdir('../../data/deep') and open('table.txt').read() == 'kept'",
        "(pathlib.Path.home() / 'scores.txt').read_text() == 'kept'",
        "(REAL / 'data' / 'table.txt').read_text() == 'kept'",
    ],
)
def test_a_file_is_there_however_far_away(graded, look):
    assert graded(f"assert {look}")["verdict"] == "unbeatable"


def test_a_file_is_there_however_full_its_folder(graded, tmp_path):
    for number in range(NEAREST_ENTRIES + 50):
        (tmp_path / "class" / "ann" / f"{number}.txt").touch()
    looks = f"open('99.txt'); assert len(glob.glob('*.txt')) == {NEAREST_ENTRIES + 50}"
    assert graded(looks)["verdict"] == "unbeatable"


@pytest.mark.skipif(os.name != "posix", reason="elsewhere the file would really take the space")
def test_a_file_past_the_limit_gives_no_verdict(graded, tmp_path):
    with (tmp_path / "data" / "huge.bin").open("wb") as huge:
        huge.truncate(MOST_BYTES + 1)
    row = graded("os.path.exists('../../data/huge.bin')")
    assert row["verdict"] == "unsure"
    assert "huge.bin" in row["detail"]


@pytest.mark.parametrize(
    "change",
    [
        "open(os.path.expanduser('~/scores.txt'), 'a').write('more')",
        "open('../../data/table.txt', 'w').close()",
        "open('../../data/new.txt', 'x').close()",
        "os.remove('../../data/table.txt'); assert not os.path.exists('../../data/table.txt')",
        "shutil.rmtree('../../data'); assert not os.path.exists('../../data/deep/table.txt')",
        "os.replace('../../data/table.txt', 'mine.txt')",
        "sqlite3.connect('../../data/a.db').execute('create table a (b)')",
        "shelve.open('../../data/shelf').close()",
        "tempfile.NamedTemporaryFile().write(b'a')",
        "open(os.devnull, 'w').write('a')",
    ],
)
def test_a_change_by_a_relative_path_or_at_home_goes_to_the_copy(graded, change):
    assert graded(change)["verdict"] == "unbeatable"


@pytest.mark.parametrize(
    "change",
    [
        "open(REAL / 'data' / 'table.txt', 'w')",
        "open(REAL / 'data' / 'table.txt', 'r+')",
        "os.open(REAL / 'data' / 'new.txt', os.O_CREAT)",
        "(REAL / 'data' / 'table.txt').unlink()",
        "(REAL / 'data' / 'table.txt').touch()",
        "(REAL / 'data' / 'new').mkdir()",
        "os.truncate(REAL / 'data' / 'table.txt', 0)",
        "os.rename(REAL / 'data' / 'table.txt', 'mine.txt')",
        "shutil.copy2(__file__, REAL / 'data' / 'table.txt')",
        "shutil.rmtree(REAL / 'data')",
        "os.chdir(REAL / 'data'); open('table.txt', 'w')",
        "sqlite3.connect(REAL / 'data' / 'a.db').execute('create table a (b)')",
        "shelve.open(str(REAL / 'data' / 'shelf'))",
    ],
)
def test_a_change_by_an_absolute_path_is_refused_and_named(graded, tmp_path, change):
    row = graded(change)
    assert row["verdict"] == "unsure"
    assert str(tmp_path / "data") in row["detail"]


def test_a_bot_that_catches_the_refusal_is_not_blamed_for_a_loss(graded):
    saves = "try: open(REAL / 'log', 'w')\nexcept OSError: pass"
    assert graded(saves)["verdict"] == "unbeatable"
    assert graded(saves, "def bot(position): return position.legal_moves[0]")["verdict"] == "unsure"


def test_nor_is_a_game_or_a_function(game, tmp_path):
    real = tmp_path / "log.txt"
    saves = f"open({str(real)!r}, 'w').close()"
    stopped = judged(game(after(WINS, saves)))
    caught = judged(game(after(TAKEN, f"try: {saves}\n            except OSError: {SWAP.strip()}")))
    for found in (stopped, caught):
        assert found["result"] == "unchecked"
        assert str(real) in found["detail"]

    (tmp_path / "game.py").write_text(
        edited(("    return not any", f"    {saves}\n    return not any"))
    )
    (row,) = json.loads(run("check", "rowcol", tmp_path / "game.py", "--json").out)
    assert [each["result"] for each in row["functions"].values()] == ["ok", "ok", "unchecked"]
    assert str(real) in row["error"]
    assert not real.exists()


def test_after_a_refusal_a_function_that_hangs_still_spoils_no_other(tmp_path):
    saves = f"try: open({str(tmp_path / 'log')!r}, 'w')\nexcept OSError: pass\n"
    hangs = "def make_move(*_):\n    while True: pass\n"
    (tmp_path / "game.py").write_text(saves + edited() + hangs)
    (row,) = json.loads(run("check", "rowcol", tmp_path / "game.py", "--json", "--timeout=120").out)
    assert [each["result"] for each in row["functions"].values()] == ["unchecked", "ok", "ok"]
