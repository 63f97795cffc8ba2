"""Reads a user's file, which is Python source or a notebook."""

import ast
import functools
import importlib.util
import json
import linecache
import os
import re
import textwrap

from ..._text.language import messages

_START_OF_A_ZIP = b"PK\x03\x04"
# Of all the cell magics, only these two run the cell's body.
_HARMLESS_CELL_MAGICS = re.compile(r"\A(\s*%%(time|capture)\b.*)+")
# A line such as `%time x = f()` or `x = %time f()`.
_TIMED_LINE = re.compile(r"(?P<start>\s*(?:[\w, ]+= *)?)%time +(?P<code>.+)")
# Any other line that only Jupyter can run, such as `!ls`, `files = !ls` or `len?`.
_MAGIC_LINE = re.compile(r"(?P<indent>\s*)(?:(?:[\w, ]+= *)?[%!?].*|[\w.]+\?+\s*)")


class EncodingError(SyntaxError):
    """Python cannot decode the file, as when it was saved as Shift-JIS."""


def is_a_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def read_source(path: str) -> str:
    """Return the text of a Python file."""
    data = _read_bytes(path)
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError):
        readable_start = data.decode(errors="replace").partition("\ufffd")[0]
        line = readable_start.count("\n") + 1
        raise EncodingError(messages().not_utf8, (path, line, None, None)) from None


def read_cells(path: str) -> dict[str, str]:
    """Return the Python in each cell of a notebook, by the name that an error will show."""
    try:
        cells = json.loads(_read_bytes(path))["cells"]
        sources = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in cells]
    except (ValueError, LookupError, TypeError):
        raise ImportError(messages().not_a_notebook) from None
    python = {}
    for number, source in enumerate(sources, 1):
        name = f"{path}, cell {number}"
        python[name] = _python_in(source)
        # A cell is not a file, so a traceback could not show its lines without this.
        linecache.cache[name] = (0, None, f"{python[name]}\n".splitlines(keepends=True), name)
    return python


def _read_bytes(path: str) -> bytes:
    if os.path.isdir(path):
        raise IsADirectoryError(messages().is_a_folder)
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith(_START_OF_A_ZIP):
        raise ImportError(messages().is_a_zip)
    return data


@functools.cache
def _python_in(cell: str) -> str:
    """Return a cell without what only Jupyter can run. Its lines keep their numbers."""
    cell = _HARMLESS_CELL_MAGICS.sub(lambda magics: "\n" * magics[0].count("\n"), cell)
    if cell.lstrip().startswith("%%"):
        return ""
    lines = textwrap.dedent(cell).split("\n")
    # In Python too a line may start with `%`, so a line is changed only if Python refuses it.
    while True:
        refused = _first_refused_line(lines)
        if refused is None or not _remove_magic(lines, refused):
            return "\n".join(lines)


def _first_refused_line(lines: list[str]) -> int | None:
    """Return the index of the line with the first syntax error, if there is one."""
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    return None


def _remove_magic(lines: list[str], index: int) -> bool:
    """Turn the line at `index` into Python. Return False if it is no magic."""
    if timed := _TIMED_LINE.fullmatch(lines[index]):
        lines[index] = timed["start"] + timed["code"]
        return True
    magic = _MAGIC_LINE.fullmatch(lines[index])
    if not magic:
        return False
    last = index
    while lines[last].endswith("\\") and last + 1 < len(lines):
        last += 1
    lines[index : last + 1] = [magic["indent"] + "pass"] + [""] * (last - index)
    return True
