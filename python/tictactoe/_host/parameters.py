"""What each parameter of a user's function is for, judged by its name and its default."""

import inspect
import re
from typing import Any, NamedTuple

# The first pattern that fits a name decides.
_ROLES = {
    "alpha": r"alpha",
    "beta": r"beta",
    "board": r"board|grid|field|state|cells|squares",
    "depth": r"depth|level|^ply|remaining|empties",
    "flag": r"(max|min)imi[sz]|^is_?(max|min|ai|comp|cpu|bot)",
    "other": r"opp|human|other|enemy|rival",
    "mark": r"mark|symbol|sign|letter|player|side|turn|token|piece|char|colou?r|comp|cpu|bot"
    r"|(^|_)(ai|me|my|who)(_|$)",
}


class Parameter(NamedTuple):
    """One parameter that a call may fill. Its `role` is a key of `_ROLES`, or "unknown"."""

    name: str
    role: str
    is_required: bool
    by_keyword: bool  # Whether it can only be reached as `name=value`.

    def given(self, argument: str) -> str:
        return f"{self.name}={argument}" if self.by_keyword else argument


def parameters_to_fill(function: Any) -> list[Parameter]:
    """Return those that need a value. An optional one needs it only for a board or a mark."""
    try:
        declared = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # Some built-in callables do not say.
        declared = [inspect.Parameter("arguments", inspect.Parameter.VAR_POSITIONAL)]
    found: list[Parameter] = []
    for number, each in enumerate(declared):
        role, is_required = _role(each), each.default is each.empty
        if each.kind is each.VAR_POSITIONAL:
            usual = [Parameter(name, name, False, False) for name in ("board", "mark")]
            found += usual[number:]
        elif each.kind is not each.VAR_KEYWORD and (
            is_required or role in ("board", "mark", "other") or (number, role) == (0, "unknown")
        ):
            by_keyword = each.kind is each.KEYWORD_ONLY or number > len(found)
            found.append(Parameter(each.name, role, is_required, by_keyword))
    return found


def _role(parameter: inspect.Parameter) -> str:
    if isinstance(parameter.default, bool):
        return "flag"
    name = parameter.name.lower()
    by_default = isinstance(parameter.default, str) and len(parameter.default) == 1
    roles = (role for role, pattern in _ROLES.items() if re.search(pattern, name))
    return next(roles, "mark" if by_default else "unknown")
