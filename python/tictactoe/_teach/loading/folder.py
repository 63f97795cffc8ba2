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
from types import ModuleType
from typing import Any

from .abandon import refusing_input
from .source import read_parts
from .statements import run_statements

_THIS_PACKAGE = __name__.partition(".")[0]
_numbers = itertools.count(1)
_one_at_a_time = threading.RLock()  # An open folder changes `input` and parts of `sys`.
_folders: dict[str, "Folder"] = {}  # By the name of the package. "" stands for no package.


class Folder:
    """The folder of the file at `path`. While its `with` block runs, it is on `sys.path`.

    Each folder is also a package with a private name, so that two files called `helper.py` do not
    clash. If it `is_alone` in its process, its modules keep their ordinary names where they can.
    """

    def __init__(self, path: str, *, is_alone: bool) -> None:
        self._file = os.path.realpath(path)
        self.path = os.path.dirname(self._file)
        self._is_alone = is_alone
        self._package = f"_tictactoe_loaded_{next(_numbers)}"

    def __enter__(self) -> "Folder":
        _one_at_a_time.acquire()
        self._saved_arguments, self._earlier_modules = sys.argv, set(sys.modules)
        self._was_on_path = self.path in sys.path and not self._is_alone
        sys.argv = [self._file]
        if not self._was_on_path:
            sys.path.insert(0 if self._is_alone else len(sys.path), self.path)
        spec = ModuleSpec(self._package, None, is_package=True)
        spec.submodule_search_locations = [self.path]
        sys.modules[self._package] = importlib.util.module_from_spec(spec)
        _folders[self._package] = self
        if self._is_alone:
            _folders[""] = self
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder)
        importlib.invalidate_caches()
        return self

    def __exit__(self, *_: object) -> None:
        sys.argv = self._saved_arguments
        if not self._was_on_path and self.path in sys.path:
            sys.path.remove(self.path)
        forgotten = [] if self._was_on_path else self._ordinary_names()
        if self._is_alone:  # Nothing may be left, so that the next load starts afresh.
            forgotten += [name for name in sys.modules if name.partition(".")[0] == self._package]
            _folders.pop("", None)
            del _folders[self._package]
        for name in forgotten:
            del sys.modules[name]
        _one_at_a_time.release()

    def load(self) -> ModuleType:
        """Run the file as a new module."""
        name = os.path.splitext(os.path.basename(self._file))[0].replace(".", "_")
        if not self._is_alone or name in sys.modules:  # It may well be called tictactoe.py.
            name = f"{self._package}.{name}"
        loader = _Loader(name, self._file, self)
        spec = ModuleSpec(name, loader, origin=self._file)
        spec.has_location = True
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        with refusing_input():
            loader.exec_module(module)
        return module

    def modules(self) -> list[ModuleType]:
        """Return the modules that have been loaded from this folder."""
        private = [name for name in sys.modules if name.startswith(f"{self._package}.")]
        return [sys.modules[name] for name in [*self._ordinary_names(), *private]]

    def _ordinary_names(self) -> list[str]:
        """Return the names in `sys.modules` of this folder's modules that are not private."""
        names = []
        for name in sorted(set(sys.modules) - self._earlier_modules):
            home = os.path.join(self.path, name.partition(".")[0])
            file = _file_of(sys.modules[name])
            is_here = file == self._file or file.startswith((f"{home}.", home + os.sep))
            is_a_bare_package = not file and os.path.isdir(home)  # It has no `__init__.py`.
            if (is_here or is_a_bare_package) and not name.startswith(self._package):
                names.append(name)
        return names

    def importer(self, file: str) -> Callable[..., ModuleType]:
        """Return an `__import__` for `file` that makes `import helper` `from . import helper`."""
        is_private = cache(partial(self._is_private, file))

        def import_(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> ModuleType:
            # C code, such as pickle's, passes a list, and then looks the ordinary name up itself.
            if level or fromlist == [] or not is_private(name):
                return builtins.__import__(name, globals, locals, fromlist or (), level)
            module = builtins.__import__(
                name, {"__package__": self._package}, {}, fromlist or (), 1
            )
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


def _file_of(module: object) -> str:
    """Return the path of a module, or "". A lazy module's `__getattr__` is not run."""
    return getattr(module, "__dict__", {}).get("__file__") or ""


class _Finder:
    """Makes Python load a neighbour in the same way as the file that imports it."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        folder = _folders.get("" if path is None else name.partition(".")[0])
        spec = PathFinder.find_spec(name, path or [folder.path]) if folder else None
        if not (folder and spec and isinstance(spec.loader, SourceFileLoader)):
            return None
        spec.loader = _Loader(name, spec.loader.path, folder)
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, folder: Folder) -> None:
        super().__init__(name, path)
        self._folder = folder

    def exec_module(self, module: ModuleType) -> None:
        run_statements(read_parts(self.path), module, self._folder.importer(self.path))
