"""Runs the command line as a real process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases" / "bots"
COMMAND = [sys.executable, "-m", "tictactoe"]
TIMEOUT = 300  # It only ends a test that hangs. The slowest command takes about 20 s.

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or signals")


def environment(**overrides):
    """A user's environment: buffered output, UTF-8, and no language asked for."""
    noise = ("PYTHONUNBUFFERED", "NO_COLOR", "LANG", "LC_", "COLUMNS", "LINES")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(noise)}
    return {**kept, "PYTHONIOENCODING": "utf-8", "TERM": "xterm", **overrides}


def run(*arguments, typed=b"", cwd=None, command=COMMAND, **variables):
    done = subprocess.run(
        [*command, *arguments],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        cwd=cwd,
        env=environment(**variables),
        timeout=TIMEOUT,
    )
    out, err = (
        printed.decode(errors="replace").replace(os.linesep, "\n")
        for printed in (done.stdout, done.stderr)
    )
    assert "Traceback" not in err
    return SimpleNamespace(status=done.returncode, out=out, err=err, raw=done.stdout)


def start(*arguments, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], env=environment(), bufsize=0, **pipes | streams)


def interrupt(process):
    """Press Ctrl-C once, and return the exit status."""
    time.sleep(0.5)  # CPython misses a signal that lands just before a read.
    process.send_signal(signal.SIGINT)
    return process.wait(TIMEOUT)


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def python(code):
    """What `code` prints in a new interpreter."""
    done = run("-c", code, command=[sys.executable])
    assert (done.status, done.err) == (0, "")
    return done.out
