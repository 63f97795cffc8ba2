"""Whether a file builds its board with NumPy.

It matters because copies differ. On an array `board.copy()` is deep and `board[:]` is not a copy at
all, so a bot that is tried on the wrong kind of board can lose its bug.
"""

import ast
import re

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
    for scope in program.own_game.scopes:
        for node in scope.nodes:
            if isinstance(node, ast.Assign):
                names = set(map(ast.unparse, node.targets))
            elif isinstance(node, ast.Return):
                names = scope.names
            else:
                continue
            is_board = bool(names & passed) or any(map(_BOARD.search, names))
            if is_board and any(map(_is_new_array, ast.walk(node))):
                return True
    return False


def _is_new_array(node: ast.AST) -> bool:
    """`np.array(board)` is not new: the board that it converts is something else."""
    if not (isinstance(node, ast.Call) and node.args):
        return False
    function = getattr(node.func, "attr", getattr(node.func, "id", ""))
    has_subscript = any(isinstance(part, ast.Subscript) for part in ast.walk(node.args[0]))
    is_literal = isinstance(node.args[0], ast.List | ast.ListComp | ast.BinOp) and not has_subscript
    return function in _FILLING or (function in _CONVERTING and is_literal)
