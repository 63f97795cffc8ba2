"""The recipe in examples/gradescope, in a temporary folder with Gradescope's layout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest

import tictactoe
from support import ROOT, posix_only

pytestmark = [pytest.mark.slow, posix_only]


def pack_wheel(folder):
    """Zip the installed package again, which is much quicker than a build."""
    installed, package = distribution("tictactoe-rs"), Path(tictactoe.__file__).parent
    name = f"tictactoe_rs-{installed.version}"
    with zipfile.ZipFile(folder / f"{name}-py3-none-any.whl", "w") as wheel:
        for path in package.rglob("*"):
            wheel.write(path, path.relative_to(package.parent))
        for file in ("METADATA", "WHEEL", "entry_points.txt"):
            wheel.writestr(f"{name}.dist-info/{file}", installed.read_text(file))
        wheel.writestr(f"{name}.dist-info/RECORD", "")


@pytest.fixture(scope="module")
def autograder(tmp_path_factory):
    top, programs = tmp_path_factory.mktemp("autograder"), tmp_path_factory.mktemp("bin")
    source = shutil.copytree(ROOT / "examples" / "gradescope", top / "source")
    for script in (source / "setup.sh", source / "run_autograder"):
        script.write_text(script.read_text().replace("/autograder/", f"{top}/"))
    pack_wheel(source)
    shutil.copy(source / "run_autograder", top)
    for name, command in [("apt-get", "true"), ("python3", f"'{sys.executable}'")]:
        (programs / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (programs / name).chmod(0o755)
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", source / "setup.sh"], env={**os.environ, "PATH": path}, check=True)
    (top / "submission").mkdir()
    (top / "results").mkdir()
    return top


@pytest.mark.parametrize(
    ("file", "score", "tests"),
    [("homework/cs50_empty_line.py", 4, 8), ("class/notebook/bot.ipynb", 0, 8), (None, 0, 8)],
)
def test_a_submission_gets_its_results(autograder, file, score, tests):
    submission = autograder / "submission" / "tictactoe.py"
    submission.unlink(missing_ok=True)
    if file:
        shutil.copy(ROOT / "tests" / "cases" / file, submission)
    subprocess.run([autograder / "run_autograder"], cwd=autograder, check=True)
    results = json.loads((autograder / "results" / "results.json").read_text())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == score
    assert sum(test["max_score"] for test in results["tests"]) == tests
    assert all(test["output"] for test in results["tests"])
    assert bool(results["output"]) is (score == 0)


RIGHT = (ROOT / "tests" / "cases" / "games" / "right_row_and_column.py").read_text()
AGAIN = '    main()\n    while input("Play again? (y/n) ") == "y": main()'


@pytest.mark.parametrize(
    ("course", "edit", "failed", "tests"),
    [
        ("rowcol", ("", ""), [], 12),
        ("rowcol", ("except ValueError", "except TypeError"), ["letters"], 12),
        ("", ("except ValueError", "except TypeError"), ["letters"], 9),
        ("", ('mark, "wins"', '"Game over"'), [], 9),
        ("", ("    main()", AGAIN), [], 9),
        ("", ("    main()", AGAIN.replace('== "y"', '== "y" or "Y"')), ["again"], 9),
    ],
)
def test_each_check_of_the_game_is_a_test(autograder, course, edit, failed, tests):
    script = (autograder / "run_autograder").read_text()
    script = script.replace("check cs50", f"check {course}").replace("tictactoe.py", "game.py")
    (autograder / "submission" / "game.py").write_text(RIGHT.replace(*edit))
    subprocess.run(["bash", "-c", script], cwd=autograder, check=True)
    results = json.loads((autograder / "results" / "results.json").read_text())
    assert [test["name"] for test in results["tests"] if test["score"] == 0] == failed
    assert (results["score"], len(results["tests"])) == (tests - len(failed), tests)


def test_a_missing_game_scores_0_of_the_same_maximum_and_says_what_was_handed_in(autograder):
    script = (autograder / "run_autograder").read_text()
    script = script.replace("check cs50", "check").replace("tictactoe.py", "expected.py")
    (autograder / "submission" / "$(Mine).py").write_text(RIGHT)
    subprocess.run(["bash", "-c", script], cwd=autograder, check=True)
    results = json.loads((autograder / "results" / "results.json").read_text())
    assert (results["score"], len(results["tests"])) == (0, 9)
    assert "expected.py" in results["output"]
    assert "$(Mine).py" in results["output"]
