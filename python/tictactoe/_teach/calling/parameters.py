"""What each parameter of a user's function is for, judged by its name."""

import re
from collections.abc import Callable
from inspect import Parameter
from typing import Any

from ..._bots.own_board.call import FunctionCall
from ..._bots.wrapping import accepts, signature

# A parameter has the first role that lists a word of its name. docs/bots.md has the same table.
# Nothing is passed for a "setting": the user must write the whole call.
WORDS_BY_ROLE = {
    "setting": "alpha beta depth level ply is max min maximize maximizer maximizing "
    "minimize minimizer minimizing",
    "board": "board grid field state cells squares",
    "other": "opp opponent human other enemy rival",
    "mark": "mark marker symbol sign letter player side turn token piece char color colour "
    "comp computer cpu bot ai me my who",
}
# An optional parameter keeps its default unless it has one of these names. An optional `player`,
# for instance, may be the person or the computer.
_CLEAR_NAMES = ("board", "mark", "human")


def asks_for_a_position(function: Callable[..., Any]) -> bool:
    """Return whether the one parameter of `function` is named or annotated as a `Position`."""
    parameters = list(signature(function).parameters.values())
    if not (parameters and accepts(function, 1)):
        return False
    first = parameters[0]
    annotation = str(getattr(first.annotation, "__name__", first.annotation))
    return first.name == "position" or annotation.rpartition(".")[2] == "Position"


def usual_call(function: Callable[..., Any], name: str, *, has_global: bool) -> FunctionCall | None:
    """Return the call that the signature asks for, or None if a parameter needs something else."""
    parameters = list(signature(function).parameters.values())
    roles = [_role(parameter) for parameter in parameters]
    spare_roles = _spare_roles(parameters, roles, has_global=has_global)

    call = FunctionCall(function, name, [], {})
    for index, (parameter, role) in enumerate(zip(parameters, roles, strict=True)):
        if parameter.kind is Parameter.VAR_POSITIONAL:
            call.arguments.extend(spare_roles)
            continue
        if parameter.kind is Parameter.VAR_KEYWORD:
            continue
        if role is None and spare_roles:
            may_be_the_board = index == 0 and spare_roles[0] == "board"
            if _is_required(parameter) or may_be_the_board:
                role = spare_roles.pop(0)

        an_earlier_one_was_skipped = index > len(call.arguments)
        if role is None or role == "setting" or call.uses(role):
            if _is_required(parameter):
                return None
        elif parameter.kind is Parameter.KEYWORD_ONLY or an_earlier_one_was_skipped:
            call.keywords[parameter.name] = role
        else:
            call.arguments.append(role)
    return call if has_global or call.uses("board") else None


def method_call(class_name: str, class_: type, method: str) -> str:
    """Return a call such as `Computer(mark).move(board)`, with `...` for what is not known."""

    def arguments(parameters: list[Parameter]) -> str:
        named = [each for each in parameters if each.kind is Parameter.POSITIONAL_OR_KEYWORD]
        roles = [_role(each) for each in named if _is_required(each)]
        return ", ".join("..." if role in (None, "setting") else str(role) for role in roles)

    of_the_class = list(signature(class_).parameters.values())
    of_the_method = list(signature(getattr(class_, method)).parameters.values())
    without_self = [each for each in of_the_method if each.name != "self"]
    return f"{class_name}({arguments(of_the_class)}).{method}({arguments(without_self)})"


def _spare_roles(
    parameters: list[Parameter], roles: list[str | None], *, has_global: bool
) -> list[str]:
    """Return the roles for the parameters whose names say nothing, as in `def move(b, m)`."""
    spare = [role for role in ("board", "mark") if role not in roles]
    if has_global and sum(map(_is_required, parameters)) < 2:
        return [role for role in spare if role != "board"]
    return spare


def _is_required(parameter: Parameter) -> bool:
    return parameter.default is Parameter.empty


def _role(parameter: Parameter) -> str | None:
    if not _is_required(parameter) and parameter.name not in _CLEAR_NAMES:
        return None
    words = _words_in(parameter.name)
    for role, listed in WORDS_BY_ROLE.items():
        if not words.isdisjoint(listed.split()):
            return role
    return None


def _words_in(name: str) -> set[str]:
    """Return the words of a name such as `theBoard`, `gameboard` or `is_maximising`."""
    words = set()
    for found in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name):
        word = found.lower().replace("imis", "imiz")
        words.add("board" if word.endswith("board") else word)
    return words
