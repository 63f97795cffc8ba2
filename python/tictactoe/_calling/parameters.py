"""What each parameter of a user's function is for, judged by its name and its default."""

import inspect
import re
from typing import Any, NamedTuple

from .._adapters.call import Argument, Given
from .no_verdict import not_loaded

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
_USUAL_ROLES = ("board", "mark", "other", "unknown")


class Parameter(NamedTuple):
    """One parameter that a call may fill. Its `role` is a key of `_ROLES`, or "unknown"."""

    name: str
    role: str
    is_required: bool
    by_keyword: bool  # Whether it can only be reached as `name=value`.

    def given(self, value: Any) -> Argument:
        return Argument(value, self.name if self.by_keyword else None)


def parameters_to_fill(function: Any) -> list[Parameter]:
    """Return those that need a value. An optional one needs it only for a board or a mark."""
    try:
        declared = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # Some built-in callables have no signature.
        declared = [inspect.Parameter("arguments", inspect.Parameter.VAR_POSITIONAL)]
    found: list[Parameter] = []
    for number, each in enumerate(declared):
        role, is_required = _role(each), each.default is each.empty
        if each.kind is each.VAR_POSITIONAL:
            usual = [Parameter(name, name, False, False) for name in ("board", "mark")]
            found += usual[number:]
        elif each.kind is not each.VAR_KEYWORD and (
            is_required or role in ("mark", "other") or (number == 0 and role in _USUAL_ROLES)
        ):
            by_keyword = each.kind is each.KEYWORD_ONLY or number > len(found)
            found.append(Parameter(each.name, role, is_required, by_keyword))
    return found


def usual_arguments(function: Any, name: str, *, has_global: bool) -> tuple[Argument, ...]:
    """Return the board, the mark, both or neither, as the signature of `function` asks."""
    parameters = parameters_to_fill(function)
    if has_global:
        parameters = [each for each in parameters if each.is_required or each.role != "unknown"]
    elif not parameters:
        raise not_loaded("it takes no argument, so name its board with --global")
    required = [each for each in parameters if each.is_required]
    if len(required) > 2 or any(each.role not in _USUAL_ROLES for each in required):
        raise not_loaded(
            f'it does not take (board, mark); write the whole call, as in "{name}(board, 0, mark)"'
        )
    # The board goes to a parameter that is named for it, or else to the first.
    board = min(parameters, key=lambda each: each.role != "board", default=None)
    takes_one = len(parameters) == len(required) == 1
    if has_global and board and (takes_one or board.role in ("mark", "other")):
        board = None
    marks = {"other": Given.OTHER}
    return tuple(
        each.given(Given.BOARD if each is board else marks.get(each.role, Given.MARK))
        for each in parameters
    )


def _role(parameter: inspect.Parameter) -> str:
    if isinstance(parameter.default, bool):
        return "flag"
    name = parameter.name.lower()
    by_default = isinstance(parameter.default, str) and len(parameter.default) == 1
    roles = (role for role, pattern in _ROLES.items() if re.search(pattern, name))
    return next(roles, "mark" if by_default else "unknown")
