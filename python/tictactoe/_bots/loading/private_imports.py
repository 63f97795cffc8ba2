"""Lets a file import its neighbours under private names, where their own names could clash.

Two students may each have a `helper.py`, and anyone may have a `tictactoe.py`. So the file gets an
`__import__` of its own, which turns `import helper` into `from . import helper`.
"""

import builtins
import importlib.util
import sys
from collections.abc import Callable
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any, NoReturn

THIS_PACKAGE = __name__.partition(".")[0]


def private_builtins(package: str, is_private: Callable[[str], bool]) -> dict[str, Any]:
    """Return builtins whose `import` finds the names that are private inside `package`."""

    def import_(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        # C code, such as pickle's, passes a list, and then looks the ordinary name up itself.
        is_from_c = fromlist == []
        if level > 0 or is_from_c or not is_private(name):
            return builtins.__import__(name, globals, locals, fromlist or (), level)
        module = builtins.__import__(name, {"__package__": package}, {}, fromlist or (), 1)
        if name == THIS_PACKAGE:
            vars(module).setdefault("__getattr__", _from_this_package)
        return module

    own = dict(vars(builtins), __import__=import_, exit=_exit, quit=_exit)
    for name in ("input", "open", "print"):
        own[name] = _CurrentBuiltin(name)
    return own


def is_a_neighbour(dotted_name: str, file: str, folder: str) -> bool:
    """Return whether importing `dotted_name` in `file` means another module in its `folder`."""
    name = dotted_name.partition(".")[0]
    if name in sys.stdlib_module_names and name in sys.modules:
        return False
    spec = PathFinder.find_spec(name, [folder])
    if spec is None:
        return False
    if spec.origin is None:
        # As in Python, a folder with no `__init__.py` gives way to any real module of its name.
        if name in sys.modules:
            return False
        elsewhere = importlib.util.find_spec(name)
        return elsewhere is None or elsewhere.origin is None
    is_a_package = spec.submodule_search_locations is not None
    return is_a_package or (name == dotted_name and spec.origin != file)


def _from_this_package(name: str) -> object:
    """Give a neighbour called tictactoe.py the names that only this package has."""
    if name.startswith("_"):
        raise AttributeError(name)
    return getattr(builtins.__import__(THIS_PACKAGE, fromlist=[name]), name)


def _exit(code: object = None) -> NoReturn:
    """Stand in for `exit`, which Jupyter does not have among its builtins."""
    raise SystemExit(code)


class _CurrentBuiltin:
    """Looks its name up at each call, since tests replace `input` and `print` after the load.

    It is not a function, because `say = print` in a class would then make a method.
    """

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return getattr(builtins, self.__name__)(*arguments, **keywords)
