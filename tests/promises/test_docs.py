"""The examples in the README and the docs run, and print what the page shows.

A `pycon` block is a doctest. In a `console` block, each `$` line is run, and the
lines under it are its output, where `...` stands for anything.
"""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from support import ROOT, environment, run
from support.extras import need
from support.programs import blocks
from tictactoe._teach.calling.parameters import WORDS_BY_ROLE

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def each_page_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.strip("\n").splitlines())


@each_page_with("pycon")
def test_python_examples(page, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.chdir(ROOT)
    source = "".join(blocks(page, "pycon")).replace("\n\n", "\n")  # Or it needs <BLANKLINE>.
    for package in ("gymnasium", "numpy"):
        if f"import {package}" in source:
            need(package)
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    results = runner.run(examples)
    assert results.attempted
    assert not results.failed


def pipeline(command):
    """What `[printf FORMAT LINE... |] tictactoe ... [| tail -n N]` prints, on any system."""
    text = ""
    for program, *words in map(shlex.split, command.split(" | ")):
        if program == "printf":
            text = "".join(f"{line}\n" for line in words[1:])
        elif program == "tail":
            text = "\n".join(text.splitlines()[-int(words[1]) :])
        else:
            assert program == "tictactoe"
            done = run(*words, typed=text, cwd=ROOT)
            text = done.err + done.out
    return text


@pytest.mark.slow
@each_page_with("console")
def test_shell_examples(page):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        if "check game.py" in command:  # test_guides.py writes that file as the guide says.
            continue
        printed = trimmed(pipeline(command))
        assert doctest.OutputChecker().check_output(trimmed(shown), printed, doctest.ELLIPSIS), (
            printed
        )


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cargo"), reason="it builds a .so")
def test_the_function_that_a_reader_adds_with_pyo3(tmp_path):
    page = ROOT / "docs" / "design.md"
    stub, test = blocks(page, "python")
    shutil.copytree(ROOT / "src", tmp_path / "src")
    package = shutil.copytree(ROOT / "python" / "tictactoe", tmp_path / "tictactoe")
    for name in ("Cargo.toml", "Cargo.lock"):
        shutil.copy(ROOT / name, tmp_path)
    with open(tmp_path / "src/python/functions.rs", "a") as file:
        file.write(blocks(page, "rust")[0])
    with open(package / "_core.pyi", "a") as file:
        file.write(stub)
    module = tmp_path / "src/python/mod.rs"
    module.write_text(module.read_text().replace("functions::{", "functions::{count_empty, "))
    (tmp_path / "test_count.py").write_text(test)

    build = ["cargo", "rustc", "--lib", "--crate-type=cdylib", "--features=python", "--locked"]
    variables = environment(PYO3_PYTHON=sys.executable, PYO3_BUILD_EXTENSION_MODULE="1")
    build += ["--target-dir=built", "--config=profile.dev.debug=false"]
    subprocess.run(build, cwd=tmp_path, env=variables, check=True)
    (library,) = tmp_path.glob("built/debug/*.so")
    library.replace(package / f"_core{EXTENSION_SUFFIXES[0]}")
    done = run("test_count.py", command=[sys.executable, "-m", "pytest"], cwd=tmp_path)
    assert "1 passed" in done.out


def autograde(code, tmp_path):
    (tmp_path / "test_homework.py").write_text(code, "utf-8")
    pytest_command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider"]
    return run(tmp_path / "test_homework.py", command=pytest_command, cwd=ROOT).out


@pytest.mark.slow
def test_the_autograder(tmp_path):
    printed = autograde(blocks(ROOT / "docs" / "teachers.md", "python")[0], tmp_path)
    assert "2 failed, 1 passed" in printed
    assert "The shortest game that it loses" in printed


@pytest.mark.slow
def test_the_autograder_for_a_function_of_the_board_alone(tmp_path):
    code = blocks(ROOT / "docs" / "teachers.md", "python")[0].replace(".choose", ".minimax")
    code = code.replace("examples/homework/*", "tests/cases/homework/cs50_*")
    assert "2 failed, 1 passed" in autograde(code, tmp_path)


@pytest.mark.slow
def test_each_student_gets_a_feedback_file(tmp_path):
    right = (ROOT / "tests" / "cases" / "games" / "right_row_and_column.py").read_text()
    games = {"ann": right, "山田": right.replace("except ValueError", "except TypeError"), "cy": ""}
    for name, source in games.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / ("game.py" if source else "other.py")).write_text(source)
    marks = run("check", "rowcol", "./class/*/game.py", "--json", cwd=tmp_path).out
    (tmp_path / "marks.json").write_text(marks, "utf-16")  # As PowerShell 5.1 saves it.
    recipe = blocks(ROOT / "docs" / "teachers.md", "python")[1]
    assert run("-c", recipe, command=[sys.executable], cwd=tmp_path).status == 0

    feedback = {file.name: file.read_text("utf-8") for file in (tmp_path / "feedback").iterdir()}
    assert len(feedback) == 3
    assert feedback["class_ann_game.py.txt"].count(": ok") == 11
    assert "letters: wrong\nIt crashes.\nType abc." in feedback["class_山田_game.py.txt"]
    assert feedback["class_cy_game.py.txt"].startswith("No such file. Its folder has: other.py")


def test_the_page_on_bots_lists_every_word_of_a_parameters_name():
    page = (ROOT / "docs" / "bots.md").read_text("utf-8")
    for words in WORDS_BY_ROLE.values():
        assert "| `" + "`, `".join(words.split()) + "` |" in page


def test_the_page_on_bots_shows_the_real_random_opponent():
    shown = blocks(ROOT / "docs" / "bots.md", "python")[0].splitlines()
    real = (ROOT / "examples" / "random_opponent.py").read_text().splitlines()
    assert shown[-2:] == real[-2:]


@pytest.mark.slow
def test_the_adapter_on_the_page_on_bots(tmp_path):
    game = "level = None\ndef computer_move(board, mark): str(level); return board.index(' ')"
    (tmp_path / "game.py").write_text(game)
    (tmp_path / "adapter.py").write_text(blocks(ROOT / "docs" / "bots.md", "python")[1])
    assert "level" in run("audit", "game.py:computer_move", "--layout", "list9", cwd=tmp_path).err
    assert "beatable" in run("audit", "adapter.py:choose", "--layout", "list9", cwd=tmp_path).out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(
        r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8")
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
