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
    """Run the file at `path` as a new module. It and its neighbours get private names."""
    path = os.path.realpath(path)
    with _one_at_a_time, _as_a_script(path):
        package = _new_package(path)
        return _run_file(path, f"{package}.{_stem(path)}", package)


def load_as_only_file(path: str) -> ModuleType:
    """The same, in a process that serves this file alone. There, all keep their ordinary names."""
    path = os.path.realpath(path)
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))
    name = _stem(path)
    while name in sys.modules:  # The file may well be called tictactoe.py.
        name += "_"
    _Finder.only_folder = os.path.dirname(path), _new_package(path)
    return _run_file(path, name, _Finder.only_folder[1])


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0].replace(".", "_")


def _new_package(path: str) -> str:
    spec = ModuleSpec(f"{_PREFIX}{next(_numbers)}", None, is_package=True)
    spec.submodule_search_locations = [os.path.dirname(path)]
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    return spec.name


def _run_file(path: str, name: str, package: str) -> ModuleType:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder)
    importlib.invalidate_caches()
    loader = _Loader(name, path, package)
    spec = ModuleSpec(name, loader, origin=path)
    spec.has_location = True
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    with refusing_input():
        loader.exec_module(module)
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

    only_folder: tuple[str, str] | None = None  # With its package, after `load_as_only_file`.

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if cls.only_folder and path is None:
            folder, package = cls.only_folder
            path = [folder]
        spec = PathFinder.find_spec(name, path) if package.startswith(_PREFIX) else None
        if not (spec and isinstance(spec.loader, SourceFileLoader)):
            return None
        spec.loader = _Loader(name, spec.loader.path, package)
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, package: str) -> None:
        super().__init__(name, path)
        self._package = package
        self._is_alone = package in (_Finder.only_folder or ())

    def exec_module(self, module: ModuleType) -> None:
        tree = ast.parse(self.get_data(self.path), self.path)
        neighbours = Neighbours(self._package, self.path, tree, are_private=not self._is_alone)
        vars(module)["__builtins__"] = {
            **vars(builtins),
            **{name: partial(_call_builtin, name) for name in ("input", "open", "print")},
            "__import__": neighbours.import_,
            # Python's own two would close `sys.stdin`, and a notebook has neither.
            "exit": sys.exit,
            "quit": sys.exit,
        }
        # All are compiled first, so that a file with a syntax error runs no line.
        _run(list(_compile_statements(tree, self.path)), vars(module))


def _call_builtin(name: str, /, *args: object, **kwargs: object) -> object:
    """Look it up at each call: `input` comes back after the load, and tests patch all three."""
    return getattr(builtins, name)(*args, **kwargs)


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
