"""`grade` and `check` on files as a class hands them in."""

import csv
import json
import os
import shutil
import sys
import zipfile

import pytest

from support import ROOT, interrupt, posix_only, run, start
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
    assert [row["verdict"] for row in rows.values()] == ["beatable"] * 4
    assert [row["faults"] for row in rows.values()] == [0] * 4
    assert err == "tictactoe: nothing in forgot matches the pattern\n"
    assert sorted(folder.rglob("*")) == before


@pytest.mark.skipif(sys.platform != "linux", reason="the limit holds only on Linux")
def test_a_bot_that_takes_too_much_memory():
    rows, _ = grade("hungry/bot.py:choose", CLASS)
    assert rows["hungry/bot.py"]["verdict"] == "crashed"
    assert "more than 2 GB of memory" in rows["hungry/bot.py"]["detail"]


def test_a_data_file_is_found_in_the_commands_folder_and_else_beside_the_bot(tmp_path):
    reads = (
        "raise ValueError([open(name).read() for name in ('both.txt', 'own.txt', 'data/x.txt')])"
    )
    write(tmp_path, both_txt="1", s1__both_txt="2", s1__own_txt="3", s1__data__x_txt="4")
    write(tmp_path, s1__bot_py=reads)
    assert "['1', '3', '4']" in grade("*/bot.py:bot", tmp_path)[0]["s1/bot.py"]["detail"]
    assert "['1', '3', '4']" in run("check", "a1", "s1/bot.py", cwd=tmp_path).out
    assert (tmp_path / "s1" / "data" / "x.txt").exists()


def test_the_private_folder_is_gone_afterwards(tmp_path):
    write(tmp_path, bot_py="import os; open('memo', 'w').close(); raise OSError(os.getcwd())")
    detail = grade("bot.py:bot", tmp_path)[0]["bot.py"]["detail"]
    folder = detail.removeprefix("OSError: ").removesuffix(" (bot.py, line 1)")
    assert "tictactoe-" in folder
    assert not os.path.exists(folder)


@pytest.mark.parametrize("pattern", ["class/*/src/bot.py", "class/**/bot.py", "class/s?/*/bot.py"])
def test_a_missing_submission_is_named_once(tmp_path, pattern):
    write(tmp_path, class__s1__src__bot_py=FIRST_FREE, class__s2__src__note_txt="", class__a_txt="")
    rows, err = grade(f"{pattern}:bot", tmp_path)
    assert list(rows) == ["class/s1/src/bot.py"]
    assert err == "tictactoe: nothing in class/s2 matches the pattern\n"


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


def test_python_that_looks_like_a_magic_line_is_kept(tmp_path):
    write(tmp_path, hw_ipynb=notebook("rest = (7\n% 4)\ndisplay(rest)"))
    assert bots.load(tmp_path / "hw.ipynb").rest == 3


@pytest.mark.parametrize("cell", ["%time\n1 / 0", "\ndef bot(:", "def bot(board):\n    1 / 0"])
@pytest.mark.parametrize(("lang", "place"), [("en", "cell 3, line 2)"), ("ja", "セル 3 の 2 行目")])
def test_an_error_in_a_notebook_names_its_cell(tmp_path, cell, lang, place):
    write(tmp_path, hw_ipynb=notebook("A = 1", cell))
    assert place in run("grade", "hw.ipynb:bot", *LIST9, "--lang", lang, cwd=tmp_path).out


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
def test_results_show_as_they_come_and_ctrl_c_keeps_them(tmp_path, words, column, results):
    write(tmp_path, a_py=FIRST_FREE)
    write(tmp_path, **{f"b{n}_py": "while True: pass" for n in range(os.cpu_count() + 2)})
    screen, terminal = os.openpty()
    words = [word.format(tmp_path) for word in words]
    with start(*words, "--csv", stderr=terminal) as process, open(screen, "rb") as shown:
        os.close(terminal)
        assert b"a.py" in shown.readline()
        assert interrupt(process) == 130
        rows = list(csv.DictReader(process.stdout.read().decode("utf-8-sig").splitlines()))
    assert [row[column] for row in rows] == results[:1] + results[1:] * (os.cpu_count() + 2)
