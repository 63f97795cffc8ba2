"""Reads a notebook's cells, and leaves out what only Jupyter can run."""

import ast
import functools
import json
import linecache
import re
import textwrap
from typing import NamedTuple

from ..._text.language import messages
from .source import read_bytes

# Of all the cell magics, only these two run the cell's body.
_HARMLESS_CELL_MAGICS = re.compile(r"\A(\s*%%(time|capture)\b.*)+")
# A line such as `%time x = f()` or `x = %time f()`.
_TIMED_LINE = re.compile(r"(?P<start>\s*(?:[\w, ]+= *)?)%time +(?P<code>.+)")
# Any other line that only Jupyter can run, such as `!ls`, `files = !ls`, `pip install a` or `len?`.
_MAGIC_LINE = re.compile(r"(?P<indent>\s*)(?:(?:[\w, ]+= *)?[%!?].*|pip .*|[\w.]+\?+\s*)")


class Cell(NamedTuple):
    """One cell. A cell of text has no code."""

    name: str  # As an error shows it.
    code: str  # Its lines keep their numbers.
    left_out: str  # The lines that only Jupyter can run.


def read_cells(path: str) -> list[Cell]:
    try:
        listed = json.loads(read_bytes(path))["cells"]
        texts = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in listed]
    except (ValueError, LookupError, TypeError):
        raise ImportError(messages().not_a_notebook) from None
    cells = []
    for number, text in enumerate(texts, 1):
        cell = Cell(f"{path}, cell {number}", *_take_apart(text))
        # A cell is not a file, so a traceback could not show its lines without this.
        linecache.cache[cell.name] = 0, None, f"{cell.code}\n".splitlines(keepends=True), cell.name
        cells.append(cell)
    return cells


@functools.cache
def _take_apart(text: str) -> tuple[str, str]:
    """Return the Python in a cell, and the rest."""
    text = _HARMLESS_CELL_MAGICS.sub(lambda magics: "\n" * magics[0].count("\n"), text)
    if text.lstrip().startswith("%%"):
        return "", text
    lines = textwrap.dedent(text).split("\n")
    # Jupyter also takes the indentation of the first line off each line that has it.
    first = next((line for line in lines if line), "")
    lines = [line.removeprefix(first.removesuffix(first.lstrip())) for line in lines]
    left_out = ""
    # In Python too a line may start with `%`, so a line is changed only if Python refuses it.
    while (refused := _first_refused_line(lines)) is not None:
        line = lines[refused]
        if timed := _TIMED_LINE.fullmatch(line):
            lines[refused] = timed["start"] + timed["code"]
        elif magic := _MAGIC_LINE.fullmatch(line):
            left_out += f"{line}\n"
            _replace_with_pass(lines, refused, magic["indent"])
        else:
            break
    return "\n".join(lines), left_out


def _first_refused_line(lines: list[str]) -> int | None:
    """Return the index of the line with the first syntax error, if there is one."""
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    return None


def _replace_with_pass(lines: list[str], index: int, indent: str) -> None:
    """Replace the line at `index`, and any that a backslash joins to it."""
    last = index
    while lines[last].endswith("\\") and last + 1 < len(lines):
        last += 1
    lines[index : last + 1] = [indent + "pass"] + [""] * (last - index)
