"""An error in this package is never a mark. Each test plants one in a copy of the package."""

import json
import shutil
import subprocess
from importlib.resources import files

import pytest

import tictactoe
from support import COMMAND, TIMEOUT, environment
from support.games import edited

pytestmark = pytest.mark.slow

BOT = "def bot(board, mark): return tictactoe.choose_move(board, mark)\n"
SLIPS = ["mispelt", "int('a')", "raise RuntimeError"]


@pytest.fixture
def with_a_slip(tmp_path):
    def run(file, line, slip, *words):
        """Put `slip` above the first line of `file` that starts with `line`, and run a command."""
        package = tmp_path / "site" / "tictactoe"
        shutil.copytree(files(tictactoe), package, copy_function=shutil.copyfile)
        lines = (package / file).read_text("utf-8").splitlines(keepends=True)
        at = next(number for number, each in enumerate(lines) if each.lstrip().startswith(line))
        lines.insert(at, lines[at].partition(line)[0] + slip + "\n")
        (package / file).write_text("".join(lines), "utf-8")
        (tmp_path / "a.py").write_text(edited() + BOT)
        (tmp_path / "b.py").write_text("def is_full(:")
        variables = environment(PYTHONPATH=str(tmp_path / "site"))
        done = subprocess.run(
            [*COMMAND, *words, "--json"],
            cwd=tmp_path,
            env=variables,
            capture_output=True,
            encoding="utf-8",
            timeout=TIMEOUT,
        )
        assert done.returncode == 2
        assert "Traceback" in done.stderr
        assert file.rpartition("/")[2] in done.stderr
        return done

    return run


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("_teach/whole_game/endings.py", "said_after_a_draw ="),
        ("_teach/whole_game/verdict.py", "checklist.computer ="),
        ("_teach/courses/tutorials.py", "calls.is_true(_core.is_full"),
    ],
)
def test_check(with_a_slip, file, line, slip):
    first, other = json.loads(with_a_slip(file, line, slip, "check", "rowcol", "?.py").stdout)
    assert "no fault of the file" in first["error"]
    results = [each["result"] for each in (*first["functions"].values(), first["game"])]
    assert "unchecked" in results
    assert "wrong" not in results
    assert other["game"]["result"] == "wrong"


@pytest.mark.parametrize(
    ("file", "line", "slip"),
    [
        *[("_teach/grading/memory.py", "interview.ask_again(bot)", slip) for slip in SLIPS],
        ("_teach/grading/verdict.py", "only_seat =", "mispelt"),
        ("_bots/own_board/conventions.py", "written = self.written", "mispelt"),
        ("_bots/own_board/adapter.py", "values = self.convention", "len(1)"),
        ("_bots/audit/caller.py", "self._result = returned", "[][0]"),
    ],
)
@pytest.mark.parametrize("command", ["audit", "grade"])
def test_audit_and_grade(with_a_slip, command, file, line, slip):
    if command == "audit":
        done = with_a_slip(file, line, slip, "audit", "a.py:bot")
        assert done.stdout == ""
        assert "no fault of the file" in done.stderr
    else:
        first, other = json.loads(with_a_slip(file, line, slip, "grade", "?.py:bot").stdout)
        assert (first["verdict"], other["verdict"]) == ("unsure", "not-loaded")
        assert "no fault of the file" in first["detail"]


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("_teach/host/working_copy.py", "data = _Budget"),
        ("_teach/host/guard.py", "os.chdir(copy.folder)"),
        ("_teach/whole_game/running/script.py", "exec(self._code"),
        ("_teach/commands/file_row.py", "game = self.game.to_dict()"),
    ],
)
def test_before_a_file_runs_and_after(with_a_slip, file, line):
    done = with_a_slip(file, line, "mispelt", "check", "a.py")
    assert "no fault of the file" in done.stdout + done.stderr
    assert '"wrong"' not in done.stdout
