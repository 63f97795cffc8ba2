"""Finds the bot that a command line names, and runs its file as ordinary Python."""

import functools
import importlib
import importlib.machinery
import importlib.util
import io
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from .. import bots
from ..bots._faults import describe
from ..bots._wrappers import Bot, Move, accepts
from .console import Console
from .errors import BAD_INPUT, CommandError

LEVELS = {"easy": bots.easy, "medium": bots.medium, "perfect": bots.perfect}
_ADVICE = 'put that code under `if __name__ == "__main__":`'
_PATIENCE = 5  # seconds


def load_bot(name: str, console: Console, *, takes_board: bool) -> Bot:
    """Return the bot for a level, `path/file.py:function` or `module:function`."""
    if name in LEVELS:
        return LEVELS[name]
    source, _, attribute = name.rpartition(":")
    if not (source and attribute):
        raise CommandError(
            f"{name!r} is no bot: give {', '.join(LEVELS)}, file.py:function or module:function"
        )
    function: Callable[..., Move] = _load(source, attribute, console)
    if not callable(function):
        raise CommandError(f"{name} is not a function, but of type {type(function).__name__}")
    if takes_board:
        if not accepts(function, 2):
            raise CommandError(f"{name} does not take (board, symbol), as --takes-board says")
        return bots.from_board(function)
    if not accepts(function, 1):
        raise CommandError(
            f"{name} does not take one Position; if it takes (board, symbol), add --takes-board"
        )
    return function


def _load(source: str, attribute: str, console: Console) -> Any:
    def refuse() -> NoReturn:
        console.note("\n")  # Its prompt has left a line open.
        console.complain(f"{source} starts its own game when it is loaded; {_ADVICE}")
        os._exit(BAD_INPUT)  # The game's loop could catch any exception, and ask again.

    # A game that reads no input looks just like a slow import, so it only earns a remark.
    remark = f"{source} is still loading. If it starts its own game, press Ctrl-C and {_ADVICE}"
    timer = threading.Timer(_PATIENCE, console.complain, [remark])
    console.reserve_streams()
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Tripwire(refuse)), encoding="utf-8")
    try:
        timer.start()
        is_file = source.endswith(".py") or os.path.dirname(source)
        module = _run_file(Path(source).resolve()) if is_file else _import(source)
        return functools.reduce(getattr, attribute.split("."), module)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise CommandError(f"cannot load {source}:{attribute}: {describe(error)}") from None
    finally:
        timer.cancel()
        sys.stdin = io.StringIO()


def _import(name: str) -> ModuleType:
    sys.path.insert(0, os.getcwd())  # `python -m` does this, but the script does not.
    return importlib.import_module(name)


@functools.cache  # Two bots may come from one file.
def _run_file(path: Path) -> ModuleType:
    sys.path.insert(0, str(path.parent))  # For its neighbours.
    name = path.stem
    while name in sys.modules:  # The file may well be called tictactoe.py.
        name += "_"
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    spec = importlib.machinery.ModuleSpec(name, loader, origin=str(path))
    spec.has_location = True
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


class _Tripwire(io.RawIOBase):
    """An input that calls `on_read` in place of reading."""

    def __init__(self, on_read: Callable[[], NoReturn]) -> None:
        self._on_read = on_read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> NoReturn:
        self._on_read()
