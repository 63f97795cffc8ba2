"""The `import` statement of a loaded file: it finds that file's own neighbours, and no other's."""

import ast
import builtins
import importlib.util
import re
import sys
from collections.abc import Sequence
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

_THIS_PACKAGE = __name__.partition(".")[0]


class Neighbours:
    """The imports of the file at `path`. `package` is the private name of its folder."""

    def __init__(self, package: str, path: str, tree: ast.Module, *, are_private: bool) -> None:
        self._package = package
        self._path = path
        self._tree = tree
        self._are_private = are_private  # If not, only one that is called tictactoe.py is.
        self._known: dict[str, bool] = {}

    def import_(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: dict[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """Stand in for `__import__`, and make `import helper` mean `from . import helper`."""
        top = name.partition(".")[0]
        if top not in self._known:
            self._known[top] = self._is_neighbour(top)
        # C code, such as pickle's, passes a list, and then looks the plain name up itself.
        if level == 0 and self._known[top] and fromlist != []:
            globals, level = {"__package__": self._package}, 1
        return builtins.__import__(name, globals, locals, fromlist or (), level)

    def _is_neighbour(self, name: str) -> bool:
        if not (self._are_private or name == _THIS_PACKAGE):
            return False
        spec = PathFinder.find_spec(name, sys.modules[self._package].__path__)
        if spec is None or (name in sys.stdlib_module_names and name in sys.modules):
            return False
        if spec.origin is None:  # As in Python, a folder with no `__init__.py` comes last.
            elsewhere = name in sys.modules or importlib.util.find_spec(name)
            return not elsewhere or getattr(elsewhere, "origin", "") is None
        if spec.origin == self._path and spec.submodule_search_locations is None:
            return False
        return name != _THIS_PACKAGE or not self._needs_this_package(spec.origin)

    def _needs_this_package(self, rival: str) -> bool:
        """Return whether the module uses a name of ours that its neighbour tictactoe.py lacks."""
        ours = {*vars(sys.modules[_THIS_PACKAGE]), "a1", "arrays", "bots", "env"}
        with open(rival, encoding="utf-8", errors="replace") as file:
            source = file.read()
        used = _names_taken_from(_THIS_PACKAGE, self._tree) & ours
        return any(not re.search(rf"\b{name}\b", source) for name in used)


def _names_taken_from(module: str, tree: ast.Module) -> set[str]:
    names, aliases = set(), {module}
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=source) if source == module:
                names |= {alias.name for alias in node.names}
            case ast.ImportFrom(module=str(path)) | ast.alias(name=path):
                top, *parts = path.split(".")
                if top == module:
                    names.update(parts[:1])
                    aliases.add(getattr(node, "asname", None) or module)
            case ast.Attribute(value=ast.Name(id=owner)) if owner in aliases:
                names.add(node.attr)
    return names
