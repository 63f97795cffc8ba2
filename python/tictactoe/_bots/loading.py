"""Runs a user's file as a module, without the game that it may start."""

import __future__

import ast
import builtins
import contextlib
import importlib.util
import itertools
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from .abandon import AskedForInput, attempt, refusing_input
from .neighbours import Neighbours

# Each load makes its file's folder a package of its own, with this name and a number.
_PREFIX = "_tictactoe_loaded_"
_numbers = itertools.count(1)
_one_at_a_time = threading.RLock()  # A load borrows `input` and parts of `sys`.


def load_file(path: str) -> ModuleType:
    """Run the file at `path` as a new module, and return that."""
    path = os.path.realpath(path)
    folder, file = os.path.split(path)
    package = ModuleSpec(f"{_PREFIX}{next(_numbers)}", None, is_package=True)
    package.submodule_search_locations = [folder]
    name = f"{package.name}.{os.path.splitext(file)[0].replace('.', '_')}"
    spec = ModuleSpec(name, _Loader(name, path), origin=path)
    spec.has_location = True
    with _one_at_a_time, refusing_input(), _as_a_script(path):
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)
        importlib.invalidate_caches()
        sys.modules[package.name] = importlib.util.module_from_spec(package)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        _Loader(name, path).exec_module(module)
    return module


@contextlib.contextmanager
def _as_a_script(path: str) -> Iterator[None]:
    """Give the file its own arguments, and let `pickle` and `importlib` find its neighbours too."""
    folder, arguments, known = os.path.dirname(path), sys.argv, set(sys.modules)
    is_private = folder not in sys.path
    sys.argv = [path]
    sys.path.append(folder)
    try:
        yield
    finally:
        sys.argv = arguments
        if folder in sys.path:
            del sys.path[-1 - sys.path[::-1].index(folder)]
        for name in set(sys.modules) - known if is_private else ():
            home = os.path.join(folder, name.partition(".")[0])
            file = getattr(sys.modules[name], "__dict__", {}).get("__file__") or ""
            if file.startswith((f"{home}.", home + os.sep)):
                del sys.modules[name]


class _Finder:
    """Has the neighbours of a loaded file run in the same way as that file."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        tree = ast.parse(self.get_data(self.path), self.path)
        vars(module)["__builtins__"] = vars(builtins) | {
            "__import__": Neighbours(self.name, tree).import_,
            "input": _current_input,
            # Python's own two would close `sys.stdin`, and a notebook has neither.
            "exit": sys.exit,
            "quit": sys.exit,
        }
        # All are compiled first, so that a file with a syntax error runs no line.
        _run(list(_compile_statements(tree, self.path)), vars(module))


def _current_input(prompt: object = "") -> str:
    return input(prompt)  # Once the file has loaded, its game can be played.


def _compile_statements(tree: ast.Module, path: str) -> Iterator[CodeType]:
    flags = 0
    for number, statement in enumerate(tree.body):
        alone = ast.Module([statement], type_ignores=[])
        if number == 0 or ast.get_docstring(alone) is None:  # Or it would become `__doc__`.
            code = compile(alone, path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            yield code


def _run(statements: list[CodeType], namespace: dict[str, Any]) -> None:
    game_was_skipped = False
    for statement in statements:
        try:
            attempt(partial(exec, statement, namespace))
        except AskedForInput:
            game_was_skipped = True
        except (ImportError, SyntaxError):
            raise
        except (Exception, SystemExit):
            # What follows a game may well need its result, or say goodbye with `exit()`.
            if not game_was_skipped:
                raise
