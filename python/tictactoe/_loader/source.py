"""What can be learned about a user's file by reading it."""

import ast
import warnings


def parse_file(path: str) -> ast.Module:
    """Return the syntax of a file, or of an empty one if it has none."""
    try:
        with open(path, "rb") as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(file.read())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return ast.Module([], type_ignores=[])


def list_functions(path: str) -> str:
    """Return the end of a message, which names the functions that a file defines."""
    names = [node.name for node in parse_file(path).body if isinstance(node, ast.FunctionDef)]
    return f"; the file has {', '.join(names)}" if names else ""


def global_assignments(trees: list[ast.Module]) -> set[str]:
    """Return the globals that some statement assigns, whether or not that has run."""
    names: set[str] = set()
    for statement in (statement for tree in trees for statement in tree.body):
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        for node in ast.walk(statement):
            if isinstance(node, ast.Global):
                names.update(node.names)
            elif (
                isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and not is_definition
            ):
                names.add(node.id)
    return names
