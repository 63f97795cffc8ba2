"""What each parameter of a user's function is for, judged by its name."""

import re
from collections.abc import Callable
from inspect import Parameter
from typing import Any

from ..._functions import accepts, signature

# The first role with a word that is in a parameter's name. A "setting" is for the user to write.
_ROLES = {
    "setting": r"alpha|beta|depth|level|ply|is|max|min|(max|min)imi[sz](er?|ing)",
    "board": r"\w*board|grid|field|state|cells|squares",
    "other": r"opp|opponent|human|other|enemy|rival",
    "mark": r"mark|marker|symbol|sign|letter|player|side|turn|token|piece|char|colou?r"
    r"|comp|computer|cpu|bot|ai|me|my|who",
}
_CLEAR_NAMES = ("board", "mark", "human")


def asks_for_a_position(function: Callable[..., Any]) -> bool:
    """Return whether the one parameter of `function` is named or annotated as a `Position`."""
    if not accepts(function, 1):
        return False
    first = next(iter(signature(function).parameters.values()), None)
    if first is None:
        return False
    annotation = str(getattr(first.annotation, "__name__", first.annotation))
    return first.name == "position" or annotation.rpartition(".")[2] == "Position"


def usual_arguments(function: Callable[..., Any], *, has_global: bool) -> list[str] | None:
    """Return arguments such as "board" and "mark", or None if a parameter needs something else."""
    parameters = list(signature(function).parameters.values())
    roles = [_role(parameter) for parameter in parameters]
    # Parameters whose names say nothing get these, in this order.
    spare = [role for role in ("board", "mark") if role not in roles]
    if has_global and sum(parameter.default is parameter.empty for parameter in parameters) < 2:
        spare = [role for role in spare if role != "board"]

    arguments: list[str] = []
    for number, (parameter, role) in enumerate(zip(parameters, roles, strict=True)):
        if parameter.kind is parameter.VAR_POSITIONAL:
            arguments += spare
            continue
        is_required = parameter.default is parameter.empty
        if parameter.kind is parameter.VAR_KEYWORD:
            continue
        if role is None and spare and (is_required or (number == 0 and spare[0] == "board")):
            role = spare.pop(0)
        if role in ("board", "mark", "other") and role not in roles[:number]:
            by_keyword = parameter.kind is parameter.KEYWORD_ONLY or number > len(arguments)
            arguments.append(f"{parameter.name}={role}" if by_keyword else role)
        elif is_required:
            return None
    has_board = has_global or any(argument.endswith("board") for argument in arguments)
    return arguments if has_board else None


def _role(parameter: Parameter) -> str | None:
    if parameter.default is not parameter.empty and parameter.name not in _CLEAR_NAMES:
        return None  # An optional `player` may be the person, or the computer.
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", parameter.name)
    for role, pattern in _ROLES.items():
        if any(re.fullmatch(pattern, word.lower()) for word in words):
            return role
    return None
