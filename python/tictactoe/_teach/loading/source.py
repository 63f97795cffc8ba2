"""Reads a user's file: Python source, or a notebook."""

import ast
import json
import os
import re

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
                return ast.Module([], [])
            raise
