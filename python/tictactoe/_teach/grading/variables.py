"""A program's variables: whether a call changes any, and which of them it reads."""

import contextlib
import gc
import io
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from ..._core import Board, Position
from ..._text.display import quoted

# For each variable that is hidden, its value in each module that has it.
_Hidden = dict[str, list[tuple[ModuleType, object]]]


class Variable(NamedTuple):
    """A variable that a bot reads."""

    shown: str  # Its name, and its value if that is a simple one.
    is_blank: bool  # It is None or "", as if it were still to be set.


def snapshot(modules: list[ModuleType], bot: object) -> list[object]:
    """Return all the data that `modules` and `bot` hold, in a form that can be compared."""
    own_modules = {module.__name__ for module in modules}
    waiting = [bot]
    for module in modules:
        waiting.extend(_without_dunders(vars(module)).values())
    found: list[object] = []
    seen = {}  # It keeps each object alive, so that no other one gets the same `id`.
    while waiting:
        value = waiting.pop()
        if isinstance(value, str | bytes | int | float | Position | None):
            found.append(value)
        elif id(value) not in seen:
            seen[id(value)] = value
            parts = _parts(value) if _may_remember(value, own_modules) else []
            found.append(len(parts))
            waiting.extend(parts)
    return found


def _may_remember(value: object, own_modules: set[str]) -> bool:
    """Return whether a change inside `value` would be a memory of the bot's."""
    if isinstance(value, type | FunctionType):
        return value.__module__ in own_modules
    # The draws of a random generator are followed in another way.
    return not isinstance(value, ModuleType | io.IOBase | random.Random)


def _parts(value: Any) -> list[Any]:
    """Return the values that `value` holds."""
    if isinstance(value, type):
        return list(_without_dunders(vars(value)).values())
    if isinstance(value, FunctionType):
        return [vars(value), value.__defaults__, value.__kwdefaults__, value.__closure__]
    if isinstance(value, dict):
        return [*value.keys(), *value.values()]
    if hasattr(type(value), "cache_info"):  # What `functools.cache` keeps changes no answer.
        return [value.__wrapped__]
    if isinstance(value, Iterator):
        # How far it has got cannot be read. A NaN equals nothing, so it always counts as changed.
        return [float("nan")]
    if isinstance(value, Board):
        return [str(value)]
    with contextlib.suppress(TypeError, ValueError):
        return [memoryview(value).tobytes()]  # It is an array.
    # Python makes an object's `__dict__` on first use. Use it now, or that would be a change.
    getattr(value, "__dict__", None)
    return gc.get_referents(value)


def variables_read(
    modules: list[ModuleType], calls: Iterable[Callable[[], object]], board: str | None
) -> list[Variable]:
    """Return the variables that `calls` read. The modules are of no use afterwards.

    All the variables are hidden. Each time a call fails for want of one, that one is put back and
    the call is made again. The variable called `board` stays, since the command sets it.
    """
    hidden = _hide_variables(modules, keep=(board or "").partition(".")[0])
    read: dict[str, object] = {}
    for call in calls:
        while hidden:
            name = _name_missed_by(call)
            if name not in hidden:
                break
            for module, value in hidden.pop(name):
                setattr(module, name, value)
                read[name] = value
    return [_variable(name, read[name]) for name in sorted(read)]


def _hide_variables(modules: list[ModuleType], keep: str) -> _Hidden:
    hidden: _Hidden = {}
    for module in modules:
        for name, value in _without_dunders(vars(module)).items():
            is_code = callable(value) or isinstance(value, ModuleType)
            is_a_constant = name.isupper()
            if not (is_code or is_a_constant or name == keep):
                hidden.setdefault(name, []).append((module, value))
                delattr(module, name)
    return hidden


def _name_missed_by(call: Callable[[], object]) -> str:
    """Make the call, and return the name that it failed to find, or ""."""
    with contextlib.suppress(BaseException):  # Any other fault is in the audit's report already.
        try:
            call()
        except (NameError, AttributeError) as error:
            return error.name or ""
    return ""


def _variable(name: str, value: object) -> Variable:
    if isinstance(value, str | int | float | None):
        return Variable(f"{name} = {quoted(value)}", is_blank=value in (None, ""))
    return Variable(name, is_blank=False)


def _without_dunders(variables: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in variables.items() if not name.startswith("__")}
