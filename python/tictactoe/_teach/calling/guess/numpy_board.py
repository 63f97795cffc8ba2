"""Whether a file builds its board with NumPy.

It matters because copies differ. On an array `board.copy()` is deep and `board[:]` is not a copy at
all, so a bot that is tried on the wrong kind of board can lose its bug.
"""

import ast
import re

from ..own_game import last_name
from ..program import Program

_FILLING = {"zeros", "ones", "full", "empty", "chararray", "arange"}
_CONVERTING = {"array", "asarray", "matrix"}
_BOARD = re.compile(r"board|grid|field|state|cells|squares|^(init|new|create|make|reset)", re.I)


def builds_with_numpy(program: Program) -> bool:
    """Return whether a new array is assigned to, or returned as, what looks like the board."""
    modules = {
        getattr(node, "module", None) or getattr(node, "name", "")
        for node in program.nodes
        if isinstance(node, ast.alias | ast.ImportFrom)
    }
    if "numpy" not in modules:
        return False
    calls = program.own_game.calls_of(program.function_name)
    passed = {ast.unparse(argument) for call, _ in calls for argument in call.args}
    boards = []
    for scope in program.own_game.scopes:
        for node in scope.nodes:
            if isinstance(node, ast.Assign | ast.Return) and node.value:
                names = set(map(ast.unparse, getattr(node, "targets", []))) or scope.names
                if names & passed or any(map(_BOARD.search, names)):
                    boards.append(node.value)
    return any(map(_is_new_array, boards)) and not any(map(_is_three_lists, boards))


def _is_new_array(node: ast.AST) -> bool:
    """`np.array(board)` is not new: the board that it converts is something else."""
    match node:
        case ast.Call(func=ast.Attribute(attr="reshape" | "astype", value=array)):
            return _is_new_array(array)
        case ast.Call(func=function, args=[shape, *_]) if last_name(function) in _FILLING:
            sizes = [part.value for part in ast.walk(shape) if isinstance(part, ast.Constant)]
            return sizes != [3]  # One row is not a board.
        case ast.Call(func=function, args=[rows, *_]) if last_name(function) in _CONVERTING:
            has_subscript = any(isinstance(part, ast.Subscript) for part in ast.walk(rows))
            return isinstance(rows, ast.List | ast.ListComp | ast.BinOp) and not has_subscript
    return False


def _is_three_lists(node: ast.AST) -> bool:
    rows = getattr(node, "elts", [getattr(node, "elt", None)])
    return bool(rows) and all(isinstance(row, ast.List | ast.ListComp | ast.BinOp) for row in rows)
