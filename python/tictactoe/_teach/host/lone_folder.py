"""The folder of the one file that a child process loads for its functions, again and again."""

import builtins
import functools
import sys
from types import ModuleType
from typing import Any

from ..._bots.loading.failures import original_path
from ..._bots.loading.folder import Folder
from ..._bots.loading.private_imports import THIS_PACKAGE, is_a_neighbour, private_builtins


class LoneFolder(Folder):
    """No other folder can clash with it, so its modules have their ordinary names.

    A process pool needs those. Only a neighbour called tictactoe.py still gets a private one.
    """

    def __enter__(self) -> "LoneFolder":
        super().__enter__()
        self._saved_builtins = dict(vars(builtins))
        return self

    def __exit__(self, *_: object) -> None:
        # The next load must not wrap a `print` that this one has wrapped.
        vars(builtins).update(self._saved_builtins)
        super().__exit__()

    def builtins_for(self, file: str) -> ModuleType | dict[str, Any]:
        if not _has_a_namesake(file, self.path):
            return builtins

        @functools.cache
        def is_private(name: str) -> bool:
            return name.partition(".")[0] == THIS_PACKAGE and is_a_neighbour(name, file, self.path)

        return private_builtins(self.package, is_private)

    def _search_path(self) -> list[str]:
        return [self.path, *sys.path]  # As under Python, a neighbour comes before a package.

    def _is_forgotten(self, module_name: str) -> bool:
        return True  # Each load starts afresh.

    def _module_name(self, stem: str) -> str:
        is_taken = stem in sys.modules  # The file may well be called tictactoe.py.
        return super()._module_name(stem) if is_taken else stem

    def _holds(self, file: str) -> bool:
        is_in_the_working_copy = original_path(file) != file  # As `../lib/helper.py` is.
        return is_in_the_working_copy or super()._holds(file)


@functools.cache  # Listing a crowded folder at every load would be slow.
def _has_a_namesake(file: str, folder: str) -> bool:
    """Return whether `file` has a neighbour with the name of this package."""
    return is_a_neighbour(THIS_PACKAGE, file, folder)
