"""Reads a user's file, and finds names in its syntax tree without running it."""

import ast
import warnings
from collections.abc import Iterator

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def parse_file(path: str) -> ast.Module:
    """Return the syntax tree of a file, or an empty one if the file cannot be read."""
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


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but it does not enter the functions and classes that `scope` defines."""
    for node in ast.iter_child_nodes(scope):
        yield node
        if not isinstance(node, Definition):
            yield from _own_nodes(node)


def defined_names(tree: ast.Module) -> set[str]:
    """Return all that a module offers: its variables, functions, classes and imports."""
    names = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
    for node in _own_nodes(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, Definition | ast.alias):
            names.add(getattr(node, "asname", None) or node.name)
    return names


def names_taken_from(module: str, tree: ast.Module) -> set[str]:
    """Return the names that `tree` imports from `module`, or uses as its attributes."""
    names, aliases = set(), {module}
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=source) if source == module:
                names |= {alias.name for alias in node.names}
            case ast.ImportFrom(module=str(path)) | ast.alias(name=path):
                top, *parts = path.split(".")
                if top == module:
                    names.update(parts[:1])
                    aliases.add(getattr(node, "asname", None) or module)
            case ast.Attribute(value=ast.Name(id=owner)) if owner in aliases:
                names.add(node.attr)
    return names
