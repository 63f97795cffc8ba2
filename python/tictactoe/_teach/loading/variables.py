"""A program's variables: whether a call changes any, and which of them it reads."""

import contextlib
import gc
import io
import random
from collections.abc import Callable, Iterable, Iterator
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from ..._core import Board, Position
from ..._text.display import quoted


class Variable(NamedTuple):
    """A variable that a bot reads."""

    shown: str  # Its name, and its value if that is a simple one.
    is_blank: bool  # It is None or "", as if it were still to be set.


def snapshot(modules: list[ModuleType], bot: object) -> list[object]:
    """Return all the data that `modules` and `bot` hold, in a form that can be compared."""
    own = {module.__name__ for module in modules}
    waiting = [bot, *(value for module in modules for value in _named(vars(module)).values())]
    found: list[object] = []
    seen = {}  # It keeps the objects too, so that no `id` is used twice.
    while waiting:
        value = waiting.pop()
        if isinstance(value, str | bytes | int | float | Position | None):
            found.append(value)
        elif id(value) not in seen:
            seen[id(value)] = value
            parts = _parts(value, own)
            found.append(len(parts))
            waiting += parts
    return found


def _parts(value: Any, own: set[str]) -> list[Any]:
    is_code = isinstance(value, type | FunctionType)
    if isinstance(value, ModuleType | io.IOBase) or (is_code and value.__module__ not in own):
        return []
    if isinstance(value, random.Random):  # Its draws are seen in another way.
        return []
    if isinstance(value, type):
        return list(_named(vars(value)).values())
    if isinstance(value, FunctionType):
        return [vars(value), value.__defaults__, value.__kwdefaults__, value.__closure__]
    if isinstance(value, dict):
        return [*value, *value.values()]
    if hasattr(type(value), "cache_info"):  # What `functools.cache` keeps is no memory.
        return [value.__wrapped__]
    if isinstance(value, Iterator):  # Its place cannot be read, so it always counts as changed.
        return [float("nan")]
    if isinstance(value, Board):
        return [str(value)]
    with contextlib.suppress(TypeError, ValueError):
        return [memoryview(value).tobytes()]  # An array.
    getattr(value, "__dict__", None)  # Python makes this on first use, which would be a change.
    return gc.get_referents(value)


def variables_read(
    modules: list[ModuleType], calls: Iterable[Callable[[], object]], board: str | None
) -> list[Variable]:
    """Return the variables that `calls` read, found by hiding them all. This spoils `modules`.

    Names in capitals are constants, and the variable `board` is the command's to set.
    """
    hidden: dict[str | None, list[tuple[ModuleType, object]]] = {}
    for module in modules:
        for name, value in _named(vars(module)).items():
            is_code = callable(value) or isinstance(value, ModuleType)
            if not (is_code or name.isupper() or name == str(board).partition(".")[0]):
                hidden.setdefault(name, []).append((module, value))
                delattr(module, name)
    read: dict[str, object] = {}
    waiting = list(calls)
    while waiting and hidden:
        try:
            waiting[-1]()
        except BaseException as error:
            if isinstance(error, NameError | AttributeError) and error.name in hidden:
                for module, value in hidden.pop(error.name):
                    read[str(error.name)] = vars(module)[str(error.name)] = value
                continue
        waiting.pop()  # Any other fault is in the audit's report already.
    return [_variable(name, read[name]) for name in sorted(read)]


def _variable(name: str, value: object) -> Variable:
    if isinstance(value, str | int | float | None):
        return Variable(f"{name} = {quoted(value)}", value in (None, ""))
    return Variable(name, False)


def _named(variables: Any) -> dict[str, Any]:
    return {name: value for name, value in variables.items() if not name.startswith("__")}
