"""Runs a file one top-level statement at a time, so that a game which it starts can be skipped."""

import __future__

import builtins
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from .abandon import AskedForInput, attempt
from .source import code_cells, read, statements, without_magic


def run_file(path: str, module: ModuleType, import_: Callable[..., object]) -> None:
    """Run a file in `module`, or a notebook as Jupyter's "Run All" does."""
    names = vars(module)
    names["__builtins__"] = {
        **vars(builtins),
        **{name: _Builtin(name) for name in ("input", "open", "print")},
        "__import__": import_,
        # Python's own two would close `sys.stdin`, and a notebook has neither.
        "exit": sys.exit,
        "quit": sys.exit,
    }
    if not path.lower().endswith(".ipynb"):
        _run(read(path), path, names)
        return
    names["__builtins__"]["display"] = print
    for name, cell in code_cells(path).items():
        try:
            _run(without_magic(cell), name, names)
        except (Exception, SystemExit) as error:
            names.setdefault("__getattr__", _FailedCell(error))


def cell_error(module: ModuleType) -> BaseException | None:
    """Return the first error in a notebook, which may be why a function is missing."""
    found = vars(module).get("__getattr__")
    return found.error if isinstance(found, _FailedCell) else None


def _run(source: str | bytes, name: str, names: dict[str, Any]) -> None:
    """A statement that asks for input is abandoned, and the rest still runs."""
    game_was_skipped = False
    for statement in statements(source, name, names.get("annotations") is __future__.annotations):
        try:
            attempt(partial(exec, statement, names))
        except AskedForInput:
            game_was_skipped = True
        except (ImportError, SyntaxError):
            raise
        except (Exception, SystemExit):
            # The code after a game often needs the game's result, or calls `exit()`.
            if not game_was_skipped:
                raise


class _FailedCell(NamedTuple):
    """A notebook's `__getattr__`, which shows the error for a name that is missing."""

    error: BaseException

    def __call__(self, name: str) -> NoReturn:
        raise AttributeError(f"no {name!r} in the notebook, where a cell failed") from self.error


class _Builtin:
    """Looks its name up at each call, since tests replace `input` and `print` after the load.

    It is no function and no `partial`, because `say = print` in a class would make those methods.
    """

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return getattr(builtins, self.__name__)(*arguments, **keywords)
