"""Many games clear the screen after each move. A process for each of those would take minutes."""

import os
import re
import subprocess
from typing import Any

_CLEARS = {"clear", "cls", "reset"}
_WORDS_AROUND_IT = {"bash", "bin", "c", "cmd", "exe", "sh", "tput", "usr"}  # As in `cmd /c cls`.


def skip_shell_commands() -> None:
    """Make `os.system` do nothing, and `subprocess` start nothing that only clears the screen."""
    os.system = lambda command: 0
    subprocess.Popen = _Popen  # type: ignore[misc]


class _Popen(subprocess.Popen[Any]):
    def __new__(cls, args: Any, *_: Any, **__: Any) -> Any:
        words = set(re.findall(r"\w+", str(args).lower()))
        if words & _CLEARS and words <= _CLEARS | _WORDS_AROUND_IT:
            return _FinishedProcess(args)
        return super().__new__(cls)


class _FinishedProcess:
    """Stands in for a `Popen` that has succeeded and printed nothing."""

    returncode = 0

    def __init__(self, args: Any) -> None:
        self.args = args

    def __enter__(self) -> "_FinishedProcess":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def poll(self) -> int:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int:
        return self.returncode

    def communicate(
        self, input: object = None, timeout: float | None = None
    ) -> tuple[bytes, bytes]:
        return b"", b""
