"""Loads a user's file, and its neighbours: the files in its folder that it imports."""

import builtins
import importlib.util
import itertools
import os
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from .abandon import refusing_input
from .failures import is_own
from .statements import run_file

_THIS_PACKAGE = __name__.partition(".")[0]
_numbers = itertools.count(1)
_one_at_a_time = threading.RLock()  # An open folder changes `input` and parts of `sys`.
_folders: dict[str, "Folder | None"] = {}  # By the name of the package. "" is the one that is open.


class Folder:
    """The folder of the file at `path`. While its `with` block runs, it is on `sys.path`.

    Each folder is also a package with a private name, so that two files called `helper.py` do not
    clash. If it `is_alone` in its process, its modules keep their ordinary names where they can.
    With a `copy` of its data, they take that for their folder.
    """

    def __init__(self, path: str, *, is_alone: bool, copy: str | None = None) -> None:
        self._file = os.path.realpath(path)
        self.path = os.path.dirname(self._file)
        self._copy = copy or self.path
        self._is_alone = is_alone
        self._package = f"_tictactoe_loaded_{next(_numbers)}"
        self._names = [self._package]  # In `sys.modules`.

    def __enter__(self) -> "Folder":
        _one_at_a_time.acquire()
        self._saved = sys.argv, sys.path, _folders.get("")
        sys.argv = [self.in_the_copy(self._file)]
        sys.path = [self._copy, *sys.path] if self._is_alone else [*sys.path, self.path]
        spec = ModuleSpec(self._package, None, is_package=True)
        spec.submodule_search_locations = [self.path]
        sys.modules[self._package] = importlib.util.module_from_spec(spec)
        _folders[self._package] = _folders[""] = self
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder)
        importlib.invalidate_caches()
        return self

    def __exit__(self, *_: object) -> None:
        sys.argv, sys.path, _folders[""] = self._saved
        for name in self._names:
            # A private name stays for `pickle`, unless the next load must start afresh.
            if self._is_alone or not name.startswith(self._package):
                sys.modules.pop(name, None)
                _folders.pop(name, None)
        _one_at_a_time.release()

    def load(self) -> ModuleType:
        """Run the file as a new module, in which no person is there to type."""
        name = os.path.splitext(os.path.basename(self._file))[0].replace(".", "_")
        if not self._is_alone or name in sys.modules:  # It may well be called tictactoe.py.
            name = f"{self._package}.{name}"
        with refusing_input():
            return self.run_as(name)

    def run_as(self, name: str) -> ModuleType:
        loader = _Loader(name, self._file, self)
        spec = ModuleSpec(name, loader, origin=self._file)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        self._names.append(name)
        loader.exec_module(module)
        return module

    def modules(self) -> list[ModuleType]:
        """Return the modules that have been loaded from this folder."""
        return [sys.modules[name] for name in dict.fromkeys(self._names) if name in sys.modules]

    def in_the_copy(self, path: str) -> str:
        return os.path.join(self._copy, os.path.relpath(path, self.path))

    def find(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """Find a module as Python does, but in this folder where `path` leads into the copy."""
        entries = [os.path.abspath(entry) for entry in (sys.path if path is None else path)]
        own = [self.path]
        for number, entry in enumerate(entries):
            if self._copy != self.path and entry.startswith(os.path.dirname(self._copy)):
                steps = os.path.relpath(entry, self._copy)
                entries[number] = os.path.realpath(os.path.join(self.path, steps))
                own.append(entries[number])  # Even in `../lib`, a module must not learn its folder.
        spec = PathFinder.find_spec(name, entries)
        place = spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), ""))
        if spec and place and is_own(place) and any(map(Path(place).is_relative_to, own)):
            self._names.append(name)
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _Loader(name, place, self)
        return spec

    def importer(self, file: str) -> Callable[..., ModuleType]:
        """Return an `__import__` for `file` that makes `import helper` `from . import helper`."""
        is_private = cache(partial(self._is_private, file))

        def import_(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> ModuleType:
            # C code, such as pickle's, passes a list, and then looks the ordinary name up itself.
            if level or fromlist == [] or not is_private(name):
                return builtins.__import__(name, globals, locals, fromlist or (), level)
            within = {"__package__": self._package}
            module = builtins.__import__(name, within, {}, fromlist or (), 1)
            if name == _THIS_PACKAGE:
                vars(module).setdefault("__getattr__", _from_this_package)
            return module

        return import_

    def _is_private(self, file: str, dotted_name: str) -> bool:
        """Return whether that import in `file` means a neighbour that has a private name."""
        name, dot, _ = dotted_name.partition(".")
        if self._is_alone and name != _THIS_PACKAGE:
            return False
        spec = PathFinder.find_spec(name, [self.path])
        if spec is None or (name in sys.stdlib_module_names and name in sys.modules):
            return False
        if spec.origin is None:  # As in Python, a folder with no `__init__.py` comes last.
            elsewhere = name in sys.modules or importlib.util.find_spec(name)
            return not elsewhere or getattr(elsewhere, "origin", "") is None
        is_a_package = spec.submodule_search_locations is not None
        return is_a_package or not (dot or spec.origin == file)


def _from_this_package(name: str) -> object:
    """Give a neighbour called tictactoe.py the names that only this package has."""
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(builtins.__import__(_THIS_PACKAGE, fromlist=[name]), name)


class _Finder:
    """Makes Python load a neighbour in the same way as the file that imports it."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        folder = _folders.get(name.partition(".")[0]) or _folders.get("")
        return folder.find(name, path) if folder else None


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, folder: Folder) -> None:
        super().__init__(name, folder.in_the_copy(path))
        self._source, self._folder = path, folder

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = self.path
        run_file(self._source, module, self._folder.importer(self._source))
