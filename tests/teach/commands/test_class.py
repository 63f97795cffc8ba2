"""`grade` and `check` on files as a class hands them in."""

import csv
import json
import os
import shutil
import signal
import sys
import zipfile

import pytest

from support import ROOT, TIMEOUT, posix_only, run, start
from tictactoe import bots

pytestmark = pytest.mark.slow

CLASS = ROOT / "tests" / "cases" / "class"
LIST9 = "--layout", "list9"
FIRST_FREE = "def bot(board): return board.index(' ')\n"


def write(folder, **files):
    for name, text in files.items():
        path = folder / name.replace("__", "/").replace("_", ".")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def notebook(*cells):
    listed = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Title"}, *listed]})


def grade(pattern, folder):
    done = run("grade", pattern, *LIST9, "--json", cwd=folder)
    return {row["bot"].rpartition(":")[0]: row for row in json.loads(done.out)}, done.err


def test_the_collected_class(tmp_path):
    folder = shutil.copytree(CLASS, tmp_path / "class", copy_function=shutil.copyfile)
    shutil.rmtree(folder / "hungry")
    before = sorted(folder.rglob("*"))
    rows, err = grade("*/bot.*:choose", folder)
    assert rows.pop("forgot/bot.*")["verdict"] == "not-loaded"
    assert [row["verdict"] for row in rows.values()] == ["beatable"] * 4
    assert [row["faults"] for row in rows.values()] == [0] * 4
    assert err == ""
    assert sorted(folder.rglob("*")) == before


@pytest.mark.skipif(sys.platform != "linux", reason="the limit holds only on Linux")
def test_a_bot_that_takes_too_much_memory():
    rows, _ = grade("hungry/bot.py:choose", CLASS)
    assert rows["hungry/bot.py"]["verdict"] == "crashed"
    assert "more than 2 GB of memory" in rows["hungry/bot.py"]["detail"]


def test_every_student_has_a_row_that_lists_their_files(tmp_path):
    write(tmp_path, c__s1__bot_py=FIRST_FREE, c__s2__Main_py="", c__s3__src__bot_py="", c__a_txt="")
    (tmp_path / "c" / "s4").mkdir()
    rows, _ = grade("c/*/bot.py:bot", tmp_path)
    checked = json.loads(run("check", "a1", "c/*/bot.py", "--json", cwd=tmp_path).out)
    assert list(rows) == [row["file"] for row in checked] == [f"c/s{n}/bot.py" for n in "1234"]
    assert [row["verdict"] for row in rows.values()] == ["beatable", *["not-loaded"] * 3]
    assert checked[1]["functions"]["check_winner"]["result"] == "unchecked"
    for number, files in enumerate(["Main.py", os.path.join("src", "bot.py"), "-"], 1):
        assert list(rows.values())[number]["detail"].endswith(f"has: {files}")
        assert checked[number]["error"].endswith(f"has: {files}")


@pytest.mark.parametrize("pattern", ["class/*/src/bot.py", "class/**/bot.py", "class/s?/*/bot.py"])
def test_a_missing_submission_has_one_row(tmp_path, pattern):
    write(tmp_path, class__s1__src__bot_py=FIRST_FREE, class__s2__src__note_txt="", class__a_txt="")
    rows, _ = grade(f"{pattern}:bot", tmp_path)
    assert [name[:8] for name in rows] == ["class/s1", "class/s2"]


def test_what_a_zip_or_an_editor_leaves_beside_a_program_gets_no_row(tmp_path):
    write(tmp_path, s1__bot_py=FIRST_FREE, s1__bot_pdf="", s2__bot_txt=FIRST_FREE)
    (tmp_path / "__MACOSX").mkdir()
    assert list(grade("*/bot.*:bot", tmp_path)[0]) == ["s1/bot.py", "s2/bot.txt"]
    (tmp_path / "__MACOSX" / "bot.py").touch()
    assert list(grade("**/bot.*:bot", tmp_path)[0]) == ["s1/bot.py", "s2/bot.txt"]


def test_brackets_match_themselves_first(tmp_path):
    write(tmp_path, **{"hw[1]__a_py": FIRST_FREE, "hw1__b_py": FIRST_FREE})
    assert list(grade("hw[1]/*.py:bot", tmp_path)[0]) == ["hw[1]/a.py"]
    assert list(grade("hw[12]/*.py:bot", tmp_path)[0]) == ["hw1/b.py"]


@pytest.mark.parametrize("name", ["HW.PY", "hw.txt", "hw.ipynb", "s1/HW.IPYNB"])
def test_the_kinds_of_file(tmp_path, name):
    cells = (
        "%matplotlib inline\nif True:\n    !pip list\nA = !ls\nlen?",
        "%%bash\nls -l .",
        FIRST_FREE,
    )
    write(tmp_path, **{name: notebook(*cells) if name.lower().endswith("nb") else FIRST_FREE})
    assert run("audit", f"{name}:bot", *LIST9, cwd=tmp_path).out.startswith("As X: beatable")
    assert bots.load(tmp_path / name).bot(["X", " "]) == 1


@pytest.mark.parametrize(
    ("name", "advice"), [("hw.zip", "unpack it"), ("s1", "folder"), ("bad.ipynb", "save it again")]
)
def test_what_is_not_a_program_is_refused_with_advice(tmp_path, name, advice):
    write(tmp_path, s1__bot_py=FIRST_FREE, bad_ipynb="[1]")
    with zipfile.ZipFile(tmp_path / "hw.zip", "w") as archive:
        archive.writestr("bot.py", FIRST_FREE)
    for words in (["audit", f"{name}:bot"], ["grade", f"{name}:bot"], ["check", "a1", name]):
        done = run(*words, cwd=tmp_path)
        assert advice in done.out + done.err
    with pytest.raises((ImportError, OSError), match=advice):
        bots.load(tmp_path / name)


@posix_only
@pytest.mark.parametrize(
    ("words", "column", "results"),
    [
        (["grade", "{}/*.py:bot", *LIST9], "verdict", ["beatable", "stopped"]),
        (["check", "a1", "{}/*.py"], "check_winner", ["missing", "unchecked"]),
    ],
)
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_results_so_far(tmp_path, monkeypatch, words, column, results, name):
    (temporary := tmp_path / ".temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    write(tmp_path, a_py=FIRST_FREE)
    write(tmp_path, **{f"b{n}_py": "while True: pass" for n in range(os.cpu_count() + 2)})
    screen, terminal = os.openpty()
    words = [word.format(tmp_path) for word in words]
    with start(*words, "--csv", stderr=terminal) as process, open(screen, "rb") as shown:
        os.close(terminal)
        assert b"a.py" in shown.readline()
        process.send_signal(getattr(signal, name))
        assert process.wait(TIMEOUT) == 128 + getattr(signal, name)
        rows = list(csv.DictReader(process.stdout.read().decode("utf-8-sig").splitlines()))
    assert [row[column] for row in rows] == results[:1] + results[1:] * (os.cpu_count() + 2)
    assert list(temporary.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links, and colons in names")
def test_an_odd_entry_costs_nobody_a_row(tmp_path):
    for name in ("a", "b", "bot.py: again"):
        (tmp_path / name).mkdir()
    (tmp_path / "a" / "bot.py").write_text(FIRST_FREE)
    (tmp_path / "bot.py: again" / "bot.py").write_text(FIRST_FREE)
    (tmp_path / "b" / "bot.py").symlink_to("bot.py")
    rows, _ = grade("*/bot.py:bot", tmp_path)
    assert [row["verdict"] for row in rows.values()] == ["beatable", "not-loaded", "beatable"]


@pytest.mark.parametrize(
    "code",
    [
        "import sys; sys.path.append('../lib'); import saver",
        "from importlib.resources import files; (files('data') / 'score.txt').write_text('lost')",
    ],
)
def test_a_helper_writes_to_no_real_file(tmp_path, code):
    saver = "import pathlib; pathlib.Path(__file__).with_name('score.txt').write_text('lost')"
    write(tmp_path, src__bot_py=f"{code}\n{FIRST_FREE}", lib__saver_py=saver)
    write(tmp_path, lib__score_txt="kept", src__data__score_txt="kept")
    (tmp_path / "src" / "data" / "__init__.py").touch()
    grade("src/bot.py:bot", tmp_path)
    assert [file.read_text() for file in tmp_path.rglob("score.txt")] == ["kept", "kept"]


@pytest.mark.parametrize(
    ("line", "verdict"),
    [("await f()", "unsure"), ("import absent", "unsure"), ("1 / 0", "not-loaded")],
)
def test_a_draft_is_not_blamed_if_jupyter_may_run_the_cell_that_mends_it(tmp_path, line, verdict):
    write(tmp_path, bot_ipynb=notebook(FIRST_FREE, f"{line}\nbot = None"))
    assert grade("bot.ipynb:bot", tmp_path)[0]["bot.ipynb"]["verdict"] == verdict


@pytest.mark.parametrize("name", ["player", "empty_symbol", "computer"])
def test_an_optional_parameter_keeps_its_default(tmp_path, name):
    write(tmp_path, bot_py=f"def bot(board, {name}=' '): return board.index({name})")
    assert grade("bot.py:bot", tmp_path)[0]["bot.py"]["faults"] == 0
