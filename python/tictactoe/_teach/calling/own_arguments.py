"""The arguments that a file's own game passes to its bot, such as the depth of a search."""

import ast
import contextlib
import inspect
from typing import Any

from .own_game import OwnGame, last_name
from .scopes import Scope

VARIES = object()  # An argument that is not a constant.

Passed = dict[str, list[Any]]  # For each parameter, the different values that it is given.


def passed_to(function: Any, name: str, game: OwnGame) -> Passed:
    """Return what the calls of `function` in the file pass. It is empty if there are none."""
    passed = _passed_indirectly(function, name, game)
    for call, scope in game.calls_of(name):
        named = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
        # A call that does not fit the signature is of another function with the same name.
        with contextlib.suppress(TypeError, ValueError):
            signature = inspect.signature(function)
            given = signature.bind_partial(*call.args, **named).arguments
            is_unpacked = len(named) < len(call.keywords)
            is_unpacked |= any(isinstance(node, ast.Starred) for node in call.args)
            for key, parameter in signature.parameters.items():
                value = VARIES if is_unpacked else parameter.default
                if key in given:
                    value = _constant(given[key], scope, game)
                values = passed.setdefault(key, [])
                if value is not parameter.empty and repr(value) not in map(repr, values):
                    values.append(value)
    return passed


def _passed_indirectly(function: Any, name: str, game: OwnGame) -> Passed:
    """A function that is handed on, as to `partial` or as a callback, may be given anything."""
    called = {call.func for call, _ in game.calls_of(name)}
    passed: Passed = {}
    for scope in game.others:
        loads = (n for n in scope.nodes if isinstance(getattr(n, "ctx", None), ast.Load))
        if inspect.isfunction(function) and any(
            last_name(n) == name and n not in called for n in loads
        ):
            keywords = {node.arg for node in scope.nodes if isinstance(node, ast.keyword)}
            for key, parameter in inspect.signature(function).parameters.items():
                if parameter.default is parameter.empty or key in keywords:
                    passed[key] = [VARIES]
    return passed


def _constant(node: ast.AST, scope: Scope, game: OwnGame) -> Any:
    match node:
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            number = _constant(operand, scope, game)
            if isinstance(number, int | float):
                return -number if isinstance(sign, ast.USub) else number
        case ast.Call(func=ast.Name(id="float"), args=[ast.Constant(value=str(text))]):
            return float(text)
        case ast.Name() | ast.Attribute() if _is_named_constant(node, scope, game):
            value = scope.value_of(node)
            if isinstance(value, int | float | str):
                return value
    return VARIES


def _is_named_constant(node: ast.AST, scope: Scope, game: OwnGame) -> bool:
    """Return whether `node` is a global such as `math.inf`, or `DEPTH` after one `DEPTH = 2`."""
    key = scope.key(node)
    if key is None or key.startswith("."):
        return False
    setters = [each for each in game.scopes if key in each.stores()]
    are_plain = (isinstance(each.node, ast.Assign | ast.AnnAssign) for each in setters)
    draws = any("random" in each.mentions for each in setters)
    return len(setters) <= 1 and all(are_plain) and not draws


def varies(name: str, values: list[Any]) -> bool:
    """Return whether a parameter gets no single constant. Alpha and beta are taken to be wide."""
    return name not in ("alpha", "beta") and (len(values) > 1 or VARIES in values)
