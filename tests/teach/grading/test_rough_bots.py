"""Bots that misbehave. None may hang the command, silence it, or get a false verdict."""

import json
import os
import sys
import time

import pytest

from support import CASES, TIMEOUT, interrupt, posix_only, run, start, wait_until
from support.extras import needs

pytestmark = pytest.mark.slow

ROUGH = CASES / "rough.py"


def audit_rough(function, *options):
    return run("audit", f"{ROUGH}:{function}", *options)


def line_of(text):
    return next(n for n, line in enumerate(ROUGH.read_text().splitlines(), 1) if text in line)


def test_a_bot_that_ends_its_process():
    done = audit_rough("leaves", "--json")
    assert done.status == 1
    assert done.out == ""
    assert done.err.count("\n") == 1
    assert "no verdict: the process ended with status 0" in done.err
    assert "thinking in .../.../..." in done.err


def test_a_bot_that_hangs():
    done = audit_rough("hangs", "--timeout", "15", "--json")
    assert done.status == 1
    assert done.out == ""
    assert done.err.count("\n") == 1
    assert "thinking in .../.../..X (" in done.err
    assert any(f"rough.py, line {line_of('while position') + n})" in done.err for n in (0, 1))


@pytest.mark.parametrize(
    "source",
    [
        "while True: pass",
        "import itertools\ndef bot(p): return -1 in itertools.count()",  # Never lets a thread run.
        "def bot(p):\n    while True: print('hmm' * 100, end='')",
    ],
)
def test_nothing_outlasts_the_time_limit(bot_file, source):
    done = run("audit", bot_file(source), "--timeout", "1")
    assert done.status == 1
    assert done.out == ""
    assert done.err.splitlines()[-1].startswith("tictactoe: no verdict: the time limit of 1 s")


@posix_only
def test_ctrl_c_stops_a_bot_that_catches_everything(bot_file):
    source = ROUGH.read_text().replace("    while True:", "    print()\n    while True:")
    with start("audit", bot_file(source + "bot = ignores_ctrl_c")) as process:
        process.stderr.readline()
        assert interrupt(process) == 130
        assert process.stdout.read() == b""
        message = process.stderr.read().decode()
    assert "interrupted while the bot was thinking in .../.../... (" in message
    assert "mine.py, line " in message


@pytest.mark.parametrize(
    ("function", "line", "cause"),
    [("asks_for_ever", "Move?", "asked for input"), ("slips_on_a_line", "moves[8]", "IndexError")],
)
def test_a_fault_has_its_file_and_line(function, line, cause):
    done = audit_rough(function, "--json")
    fault = json.loads(done.out)["seats"]["O"]["faults"][0]
    assert done.status == 1
    assert fault["file"] == str(ROUGH)
    assert fault["line"] == line_of(line)
    assert cause in fault["message"]


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n  try: return int(input())\n  except: pass",
        "while True:\n  try:\n   while True:\n    try: input()\n    except: pass\n  except: pass",
        "while True:\n  try: sys.stdin.readline()\n  finally: continue",
        "while True:\n  with contextlib.suppress(BaseException): next(sys.stdin)",
        "try: input()\n except: pass\n return position.best_moves[0]",
        "try: input()\n except: return bot(position)",
    ],
)
def test_no_retry_loop_catches_a_request_for_input(bot_file, body):
    done = run(
        "audit", bot_file(f"import contextlib, sys\ndef bot(position):\n {body}"), "--seats", "X"
    )
    assert done.status == 1
    assert "asked for input" in done.out


@pytest.mark.parametrize(
    "function", ["hurries_once", pytest.param("rarely_explores", marks=needs("numpy"))]
)
def test_a_bot_that_only_seems_steady_is_not_exact(function):
    assert not json.loads(audit_rough(function, "--json").out)["exact"]


def test_a_bot_cannot_pretend_that_ctrl_c_was_pressed(bot_file):
    done = run("audit", bot_file("def bot(position): raise KeyboardInterrupt"))
    assert done.status == 1
    assert "KeyboardInterrupt" in done.out


@pytest.mark.parametrize("ending", ["killed", "timeout", "finished"])
def test_no_process_is_left_behind(bot_file, tmp_path, ending):
    """The bot and a process of its own both keep a file growing for as long as they live."""
    pulse = tmp_path / "pulse"
    beat = f"import os, time\nwhile True: open({str(pulse)!r}, 'a').write('.'); time.sleep(0.02)"
    name = bot_file(
        "import os, subprocess, sys, threading, time\n"
        f"subprocess.Popen([sys.executable, '-c', {beat!r}])\n"
        f"while not os.path.exists({str(pulse)!r}): time.sleep(0.01)\n"
        f"threading.Thread(target=exec, args=[{beat!r}, {{}}]).start()\n"
        f"def bot(p):\n    while {ending != 'finished'}: pass\n    return p.best_moves[0]"
    )
    limit = ["--timeout", "10"] if ending == "timeout" else []
    with start("audit", name, "--seats", "X", *limit) as process:
        wait_until(pulse.exists)
        if ending == "killed":
            process.kill()
        process.wait(TIMEOUT)

    def has_stopped():
        before = os.path.getsize(pulse)
        time.sleep(0.5)
        return os.path.getsize(pulse) == before

    wait_until(has_stopped)


def test_a_bots_own_subprocess_reaches_neither_the_json_nor_the_pipes(bot_file):
    noisy = "import sys; print('noise', repr(sys.stdin.read()))"
    name = bot_file(
        f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {noisy!r}])\n"
        "def bot(p): return p.best_moves[0]"
    )
    done = run("audit", name, "--json", typed="secret")
    assert json.loads(done.out)["unbeatable"] is True
    assert "noise ''" in done.err


def test_the_levels_start_no_process():
    spy = "import sys; sys.addaudithook(lambda event, _: 'Popen' in event and sys.exit(event))"
    command = [sys.executable, "-c", f"{spy}\nfrom tictactoe._cli import main; sys.exit(main())"]
    for words in (["audit", "perfect"], ["play", "--x", "easy"]):
        assert run(*words, command=command).status == 0
