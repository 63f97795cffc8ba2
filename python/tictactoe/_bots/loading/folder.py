"""Loads a user's file, and its neighbours: the files in its folder that it imports."""

import functools
import importlib.util
import itertools
import os
import sys
import threading
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from .abandon import refusing_input
from .failures import is_own
from .notebook import Notebook
from .private_imports import is_a_neighbour, private_builtins
from .source import is_a_notebook, read_source
from .statements import Statements

_package_numbers = itertools.count(1)
_one_at_a_time = threading.RLock()  # An open folder changes `input` and parts of `sys`.


class Folder:
    """The folder of a user's file. It is open, and on `sys.path`, while its `with` block runs.

    Each folder is also a package with a private name, so that two files called `helper.py` do not
    clash. Its modules stay in `sys.modules` under those names, because `pickle` needs them.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self.path = os.path.dirname(file)
        self.package = f"_tictactoe_loaded_{next(_package_numbers)}"
        self._module_names = [self.package]  # What it has put into `sys.modules`.

    def __enter__(self) -> "Folder":
        _one_at_a_time.acquire()
        self._saved = sys.argv, sys.path, _Finder.open_folder
        sys.argv = [self.file]
        sys.path = self._search_path()
        spec = ModuleSpec(self.package, None, is_package=True)
        spec.submodule_search_locations = [self.path]
        sys.modules[self.package] = importlib.util.module_from_spec(spec)
        _Finder.open_folder = self
        _Finder.folders_by_package[self.package] = self
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder)
        sys.path_importer_cache.pop(self.path, None)  # Its files may be new since the last load.
        return self

    def __exit__(self, *_: object) -> None:
        sys.argv, sys.path, _Finder.open_folder = self._saved
        for name in filter(self._is_forgotten, self._module_names):
            sys.modules.pop(name, None)
            _Finder.folders_by_package.pop(name, None)
        _one_at_a_time.release()

    def load(self) -> ModuleType:
        """Run the file as a new module, with no person there to type."""
        module = self._new_module(self._module_name(Path(self.file).stem.replace(".", "_")))
        with refusing_input():
            if is_a_notebook(self.file):
                Notebook(self.file, module).load()
            else:
                Statements(read_source(self.file), self.file).run(module)
        return module

    def _new_module(self, name: str) -> ModuleType:
        """Return an empty module for the file to run in."""
        spec = ModuleSpec(name, _Loader(name, self.file, self), origin=self.file)
        module = importlib.util.module_from_spec(spec)
        module.__file__ = self.file
        vars(module)["__builtins__"] = self.builtins_for(self.file)
        sys.modules[name] = module
        self._module_names.append(name)
        return module

    def modules(self) -> list[ModuleType]:
        """Return the modules that have been loaded from this folder."""
        names = dict.fromkeys(self._module_names)
        return [sys.modules[name] for name in names if name in sys.modules]

    def find_spec(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """Find a module as Python does. One of the user's own then loads as their file does."""
        spec = PathFinder.find_spec(name, path)
        if spec is None:
            return None
        # A package with no `__init__.py` has no file, but only a folder.
        place = spec.origin or next(iter(spec.submodule_search_locations or ()), "")
        place = os.path.abspath(place)
        if is_own(place) and self._holds(place):
            self._module_names.append(name)
            if isinstance(spec.loader, SourceFileLoader):
                spec.origin = place
                spec.loader = _Loader(name, place, self)
        return spec

    def builtins_for(self, file: str) -> ModuleType | dict[str, Any]:
        """Return the builtins for `file`, whose `import` gives each neighbour a private name."""
        is_private = functools.cache(lambda name: is_a_neighbour(name, file, self.path))
        return private_builtins(self.package, is_private)

    def _search_path(self) -> list[str]:
        return [*sys.path, self.path]

    def _module_name(self, stem: str) -> str:
        return f"{self.package}.{stem}"

    def _holds(self, file: str) -> bool:
        return Path(file).is_relative_to(self.path)

    def _is_forgotten(self, module_name: str) -> bool:
        return not module_name.startswith(self.package)


class _Finder:
    """Passes each of Python's imports to the folder that it belongs to, if there is one."""

    open_folder: ClassVar[Folder | None] = None
    # A function that imports a neighbour may be called long after its folder was closed.
    folders_by_package: ClassVar[dict[str, Folder]] = {}

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        folder = cls.folders_by_package.get(name.partition(".")[0], cls.open_folder)
        return folder.find_spec(name, path) if folder else None


class _Loader(SourceFileLoader):
    """Runs a neighbour one statement at a time."""

    def __init__(self, name: str, path: str, folder: Folder) -> None:
        super().__init__(name, path)
        self._folder = folder

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._folder.builtins_for(self.path)
        Statements(read_source(self.path), self.path).run(module)
