"""Reads a user's file, and finds names in its syntax tree without running it."""

import ast
import json
import os
import re
import warnings
from collections.abc import Iterator

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Parts = dict[str, ast.Module]  # By the name that an error in each will show.

# What only IPython can run: `%time`, `!ls`, `files = !ls` and `len?`.
_MAGIC = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?[%!].*|[\w.]+\?+)$", re.MULTILINE)


def read_parts(path: str) -> Parts:
    """Return the syntax of a Python file, or of each code cell of a notebook."""
    if os.path.isdir(path):
        raise IsADirectoryError("it is a folder: name the Python file in it")
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith(b"PK\x03\x04"):
        raise ImportError("it is a zip archive: unpack it, and name the Python file in it")
    if not path.lower().endswith(".ipynb"):
        return {path: ast.parse(data, path)}
    try:
        cells = json.loads(data)["cells"]
        sources = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in cells]
    except (ValueError, LookupError, TypeError):
        raise ImportError("it is not a Jupyter notebook: save it again from Jupyter") from None
    named = {f"{path}, cell {number}": source for number, source in enumerate(sources, 1)}
    return {name: _parse_cell(source, name) for name, source in named.items()}


def _parse_cell(source: str, name: str) -> ast.Module:
    try:  # First as it is: in Python too, a line may start with `%` or `!=`.
        return ast.parse(source, name)
    except SyntaxError:
        try:
            return ast.parse(_MAGIC.sub(r"\1pass", source), name)
        except SyntaxError:
            if source.lstrip().startswith("%%"):  # The cell is in another language.
                return joined({})
            raise


def joined(parts: Parts) -> ast.Module:
    return ast.Module([statement for tree in parts.values() for statement in tree.body], [])


def parse_file(path: str) -> ast.Module:
    """Return the syntax tree of a file, or an empty one if the file cannot be read."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return joined(read_parts(path))
    except (OSError, ImportError, SyntaxError, ValueError, RecursionError):
        return joined({})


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
