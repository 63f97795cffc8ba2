"""What each parameter of a user's function is for, judged by its name and its default."""

import inspect
import re
from collections.abc import Container
from typing import Any, NamedTuple

from ..loading.no_verdict import not_loaded
from .call import Argument, Given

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


def parameters_to_fill(function: Any, *, has_global: bool) -> list[Parameter]:
    """Return those that need a value. An optional one needs it only for a board or a mark."""
    found: list[Parameter] = []
    board_roles = ("board",) if has_global else ("board", "unknown")
    for number, each in enumerate(_declared(function)):
        role, is_required = _role(each), each.default is each.empty
        if each.kind is each.VAR_POSITIONAL:
            usual = [Parameter(name, name, False, False) for name in ("board", "mark")]
            found += usual[number:]
            continue
        may_be_the_board = number == 0 and role in board_roles
        is_a_mark = role in ("mark", "other")
        if each.kind is not each.VAR_KEYWORD and (is_required or may_be_the_board or is_a_mark):
            by_keyword = each.kind is each.KEYWORD_ONLY or number > len(found)
            found.append(Parameter(each.name, role, is_required, by_keyword))
    return found


def optional_settings(function: Any, *, has_global: bool) -> dict[str, Any]:
    """Return the defaults of the other parameters, except for containers, such as a cache."""
    filled = {parameter.name for parameter in parameters_to_fill(function, has_global=has_global)}
    optional = [each for each in _declared(function) if each.default is not each.empty]
    return {
        each.name: each.default
        for each in optional
        if each.name not in filled and not _is_container(each.default)
    }


def _declared(function: Any) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # Some built-in callables have no signature.
        return [inspect.Parameter("arguments", inspect.Parameter.VAR_POSITIONAL)]


def _is_container(default: object) -> bool:
    return isinstance(default, Container) and not isinstance(default, str)


def usual_arguments(function: Any, name: str, *, has_global: bool) -> tuple[Argument, ...]:
    """Return the board, the mark, both or neither, as the signature of `function` asks."""
    parameters = parameters_to_fill(function, has_global=has_global)
    if not (parameters or has_global):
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
    if _is_container(parameter.default):
        return "unknown"
    name = parameter.name.lower()
    by_default = isinstance(parameter.default, str) and len(parameter.default) == 1
    roles = (role for role, pattern in _ROLES.items() if re.search(pattern, name))
    return next(roles, "mark" if by_default else "unknown")
