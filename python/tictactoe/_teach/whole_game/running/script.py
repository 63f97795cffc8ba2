"""Runs a file as `python game.py` would, and leaves nothing of it behind for the next run."""

import builtins
import contextlib
import functools
import os
import re
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from types import CodeType, ModuleType

from ...._bots.loading.failures import original_path
from ...._bots.loading.source import read_source
from .crash import Crash

_NAMES_IN_THIS_PACKAGE = {*sys.modules["tictactoe"].__all__, "a1", "arrays", "bots", "env"}


class Script:
    """A Python file in the working copy. `home` is the command's folder."""

    def __init__(self, path: str, home: str) -> None:
        self.path = path
        self.home = home
        self.later_crash: Crash | None = None  # The first error in a cell after the game.
        self._hidden_modules = _modules_hidden_by(os.path.dirname(original_path(path)))
        self._has_imported_a_namesake = False  # Its own tictactoe.py, in the latest run.

    @contextlib.contextmanager
    def as_the_main_module(self) -> Iterator[ModuleType]:
        """Give a new `__main__`, and afterwards forget the user's own modules."""
        saved_argv, saved_path, saved_builtins = sys.argv, sys.path, dict(vars(builtins))
        hidden = {name: sys.modules.pop(name) for name in ["__main__", *self._hidden_modules]}
        names_before = set(sys.modules)
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=self.path, __builtins__=builtins)
        sys.argv, sys.path = [self.path], [os.path.dirname(self.path), *sys.path]
        try:
            yield module
        finally:
            self._has_imported_a_namesake = "tictactoe" in hidden and "tictactoe" in sys.modules
            for name in list(filter(_is_in_the_copy, sys.modules.keys() - names_before)):
                del sys.modules[name]
            sys.modules.update(hidden)
            sys.argv, sys.path = saved_argv, saved_path
            vars(builtins).update(saved_builtins)

    def run(self, module: ModuleType) -> None:
        exec(self._code, vars(module))

    def run_what_follows(self, module: ModuleType) -> None:
        """Only a notebook has anything after its game."""

    def cell(self) -> int:
        """Return the cell that last asked for input, which only a notebook has."""
        return 0

    def crash(self, error: BaseException) -> Crash:
        return Crash(error, self.home, hides_this_package=self._is_due_to_a_namesake(error))

    @functools.cached_property
    def _code(self) -> CodeType:
        return compile(read_source(self.path), self.path, "exec", dont_inherit=True)

    def _is_due_to_a_namesake(self, error: BaseException) -> bool:
        """Return whether it lacks a name that this package has, and its own tictactoe.py hides."""
        if isinstance(error, NameError):  # As after `from tictactoe import *`.
            return self._has_imported_a_namesake and error.name in _NAMES_IN_THIS_PACKAGE
        is_about_a_module = isinstance(error, AttributeError) and isinstance(error.obj, ModuleType)
        if not (is_about_a_module or isinstance(error, ImportError)):
            return False
        quoted = set(re.findall(r"\w+", " ".join(re.findall("'(.*?)'", str(error)))))
        is_hidden = "tictactoe" in self._hidden_modules and "tictactoe" in quoted
        return is_hidden and not quoted.isdisjoint(_NAMES_IN_THIS_PACKAGE)


def _modules_hidden_by(real_folder: str) -> list[str]:
    """Return the modules in use here that a file in the folder would replace, as random.py does."""

    @functools.cache
    def is_hidden(package: str) -> bool:
        origin = getattr(getattr(sys.modules.get(package), "__spec__", None), "origin", None)
        if origin in (None, "built-in", "frozen"):
            return False
        neighbour = PathFinder.find_spec(package, [real_folder])
        return neighbour is not None and neighbour.origin not in (None, origin)

    return [name for name in list(sys.modules) if is_hidden(name.partition(".")[0])]


def _is_in_the_copy(module_name: str) -> bool:
    spec = getattr(sys.modules[module_name], "__spec__", None)
    if spec is None:
        return False
    # A package with no `__init__.py` has no file, but only a folder.
    place = (
        spec.origin if spec.has_location else next(iter(spec.submodule_search_locations or ()), "")
    )
    return bool(place) and original_path(os.path.abspath(place)) != os.path.abspath(place)
