"""The name of a user's bot, such as `game.py:minimax`."""

import ast
import os
from typing import NamedTuple

from .._bots.failures import printable


class LoadError(Exception):
    """A name leads to no bot. The text says why."""


class Target(NamedTuple):
    """A file or a module, and the function in it."""

    source: str
    function: str

    @classmethod
    def parse(cls, name: str) -> "Target":
        source, _, function = name.rpartition(":")
        if name.endswith(":") or os.path.isfile(name) or not _could_be_function(function):
            source, function = name.removesuffix(":"), ""
        if source and function:
            return cls(source, function)
        raise LoadError(_advice(source or name))

    @property
    def is_file(self) -> bool:
        return self.source.endswith(".py") or bool(os.path.dirname(self.source))

    def __str__(self) -> str:
        return printable(f"{self.source}:{self.function}")


def functions_in(path: str) -> list[str]:
    """Return the functions that a file defines, without running it."""
    try:
        with open(path, "rb") as file:
            statements = ast.parse(file.read()).body
    except (OSError, SyntaxError, ValueError, RecursionError):
        return []
    return [node.name for node in statements if isinstance(node, ast.FunctionDef)]


def _could_be_function(text: str) -> bool:
    return not text.startswith(("\\", "/"))  # That colon was a drive's, as in C:\bots.


def _advice(source: str) -> str:
    if not (source.endswith(".py") or os.path.isfile(source)):
        return (
            f"{source!r} is no bot: give easy, medium, perfect, file.py:function or module:function"
        )
    functions = functions_in(source)
    listed = f"; it has {', '.join(functions)}" if functions else ""
    return f"the function is missing after {printable(source)}: give file.py:function{listed}"
