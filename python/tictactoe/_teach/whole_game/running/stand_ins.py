"""Replaces what a game uses to clear the screen or to end, since its process must go on."""

import io
import os
import re
import subprocess
from typing import Any

from ...._bots.loading.abandon import abandon
from ...._bots.wrapping import like_a_builtin

_CLEARS = {"clear", "cls", "reset"}
_WORDS_AROUND_IT = {"bash", "bin", "c", "cmd", "exe", "sh", "tput", "usr"}  # As in `cmd /c cls`.


def skip_shell_commands() -> None:
    """Make `os.system` do nothing, and `subprocess` start nothing that only clears the screen.

    Many games clear it after each move, and a process for each of those would take minutes.
    """
    os.system = like_a_builtin(lambda command: 0, os.system)
    subprocess.Popen = _Popen  # type: ignore[misc]


def keep_the_process_alive() -> None:
    """Make `os._exit` end only the run. A process that the program forks gets the real one."""
    real_exit, process_id = os._exit, os.getpid()

    def end_the_run(status: int) -> None:
        if os.getpid() != process_id:
            real_exit(status)
        abandon(SystemExit())

    os._exit = like_a_builtin(end_the_run, real_exit)


class _Popen(subprocess.Popen[Any]):
    def __new__(cls, args: Any, *_: Any, **options: Any) -> Any:
        words = set(re.findall(r"\w+", str(args).lower()))
        if words & _CLEARS and words <= _CLEARS | _WORDS_AROUND_IT:
            is_text = any(map(options.get, ["text", "encoding", "errors", "universal_newlines"]))
            return _FinishedProcess(args, io.StringIO() if is_text else io.BytesIO())
        return super().__new__(cls)


class _FinishedProcess:
    """Stands in for a `Popen` that has succeeded and printed nothing."""

    returncode = 0

    def __init__(self, args: Any, nothing: io.StringIO | io.BytesIO) -> None:
        self.args = args
        self.stdout = self.stderr = nothing

    def __enter__(self) -> "_FinishedProcess":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def poll(self) -> int:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int:
        return self.returncode

    def communicate(self, input: object = None, timeout: float | None = None) -> tuple[Any, Any]:
        return self.stdout.read(), self.stderr.read()
