"""Reads a user's file, Python source or a notebook, and compiles each top-level statement."""

import __future__

import ast
import functools
import json
import os
import re
import textwrap
from types import CodeType

# What only IPython can run: `%time x = f()`, `!ls`, `files = !ls` and `len?`.
_TIMED = re.compile(r"(\s*(?:[\w, ]+= *)?)%time +(.+)")
_MAGIC = re.compile(r"(\s*)(?:(?:[\w, ]+= *)?[%!?].*|[\w.]+\?+\s*)")


def read(path: str) -> bytes:
    if os.path.isdir(path):
        raise IsADirectoryError("it is a folder: name the Python file in it")
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith(b"PK\x03\x04"):
        raise ImportError("it is a zip archive: unpack it, and name the Python file in it")
    return data


def code_cells(path: str) -> dict[str, str]:
    """Return the cells of a notebook that hold Python, by the name that an error will show."""
    try:
        cells = json.loads(read(path))["cells"]
        sources = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in cells]
    except (ValueError, LookupError, TypeError):
        raise ImportError("it is not a Jupyter notebook: save it again from Jupyter") from None
    python = {}
    for number, source in enumerate(sources, 1):
        # Of all cell magics, only these two run their body. Its lines keep their numbers.
        source = re.sub(r"\A(\s*%%(time|capture)\b.*)+", lambda m: "\n" * m[0].count("\n"), source)
        if not source.lstrip().startswith("%%"):
            python[f"{path}, cell {number}"] = textwrap.dedent(source)
    return python


@functools.cache
def without_magic(cell: str) -> str:
    """Drop the lines that only IPython can run. In Python too, a line may start with `%`."""
    lines = cell.split("\n")
    while True:
        try:
            ast.parse("\n".join(lines))
            return "\n".join(lines)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
        if timed := _TIMED.fullmatch(lines[at]):
            lines[at] = timed[1] + timed[2]
        elif magic := _MAGIC.fullmatch(lines[at]):
            more = at
            while lines[more].endswith("\\") and more + 1 < len(lines):
                more += 1
            lines[at : more + 1] = [magic[1] + "pass"] + [""] * (more - at)
        else:
            return "\n".join(lines)


@functools.lru_cache  # A command may load a file hundreds of times.
def statements(source: str | bytes, name: str, has_future_annotations: bool) -> list[CodeType]:
    """All are compiled at once, so that a syntax error lets no line run."""
    future = __future__.annotations.compiler_flag
    compiled, flags = [], future if has_future_annotations else 0
    for number, statement in enumerate(ast.parse(source, name).body):
        alone = ast.Module([statement], type_ignores=[])
        if number == 0 or ast.get_docstring(alone) is None:  # A later string would set `__doc__`.
            compiled.append(compile(alone, name, "exec", flags, dont_inherit=True))
            flags |= compiled[-1].co_flags & future
    return compiled
