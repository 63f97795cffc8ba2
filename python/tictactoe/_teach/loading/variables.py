"""A snapshot of a program's variables, to see whether a call has changed any."""

import inspect
import io
from collections import deque
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

_DEEPEST = 4
_MOST_ITEMS = 32  # A larger dict is taken for a cache, and is left out.

Snapshot = dict[tuple[Any, ...], object]  # Each value, by the names and indices that lead to it.


def snapshot(modules: list[ModuleType]) -> Snapshot:
    found: Snapshot = {}
    names = {module.__name__ for module in modules}

    def visit(value: Any, path: tuple[Any, ...]) -> None:
        if isinstance(value, str | int | float | None):
            found[path] = value
        elif isinstance(value, list | tuple | set | deque):
            found[path] = len(value)
        elif isinstance(value, Iterator) and not isinstance(value, io.IOBase):
            found[path] = object()  # Its place cannot be read, so it always counts as changed.
        if len(path) <= _DEEPEST:
            for key, part in _parts(value, names):
                visit(part, (*path, key))

    for module in modules:
        for name, value in _named(vars(module)):
            visit(value, (module.__name__, name))
    return found


def _parts(value: Any, modules: set[str]) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, dict):
        return list(value.items()) if len(value) <= _MOST_ITEMS else []
    if isinstance(value, list | tuple | deque):
        return enumerate(value) if len(value) <= _MOST_ITEMS else []
    if inspect.isfunction(value) and value.__module__ in modules:
        cells = inspect.getclosurevars(value).nonlocals if value.__closure__ else {}
        return [*_named({**vars(value), **cells}), *enumerate(value.__defaults__ or ())]
    own_class = value if isinstance(value, type) else type(value)
    if own_class.__module__ in modules:
        return _named(getattr(value, "__dict__", {}))
    return []


def _named(variables: Any) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in variables.items() if not name.startswith("__")]
