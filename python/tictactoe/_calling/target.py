"""The name of a user's bot, such as `game.py:minimax` or `game.py:search(board, 0)[1]`."""

import ast
import os
import re
from typing import Literal, NamedTuple

from .._loader.failures import Failure, printable, quoted
from .._loader.source import list_functions


class LoadError(Exception):
    """A name leads to no bot. For `grade`, it has a `verdict`, and a `cause` without that name."""

    def __init__(self, text: str, cause: str | None = None, verdict: str = "not-loaded") -> None:
        super().__init__(text)
        self.cause = cause or text
        self.verdict = verdict


class Refusal(NamedTuple):
    """A child's reply where the bot cannot be audited."""

    reason: Literal["not loaded", "cannot be called", "skipped variable"]
    failure: Failure = Failure("")


class Target(NamedTuple):
    """A file or a module, and what follows the colon."""

    source: str
    function: str

    @classmethod
    def parse(cls, name: str) -> "Target":
        source, function = _split(name)
        if not (source and function):
            raise LoadError(_advice(source or name))
        target = cls(source, function.strip())
        try:
            compile(target.function, "<expression>", "eval")
        except (SyntaxError, ValueError) as error:
            why = getattr(error, "msg", error)
            raise LoadError(f"{quoted(function)} is no name or expression: {why}") from None
        return target

    @property
    def is_file(self) -> bool:
        return self.source.endswith(".py") or bool(os.path.dirname(self.source))

    @property
    def is_call(self) -> bool:
        """Whether the expression gives a move. If not, it gives the function to call."""
        tree = self.expression()
        if isinstance(tree, ast.Attribute):  # `Player().move`, but not `search(board).move`.
            return bool(re.search(r"\(.*\b(board|mark)\b", self.function))
        return not isinstance(tree, ast.Name | ast.Lambda)

    def expression(self) -> ast.expr:
        return ast.parse(self.function, mode="eval").body

    def __str__(self) -> str:
        return f"{self.source}:{self.function}"


def _split(name: str) -> tuple[str, str]:
    """Split at the colon after the file. A drive has one too, and so may a folder or a slice."""
    colons = [found.start() for found in re.finditer(r":(?![\\/])", name)]
    after_file = (n for n in colons if name[:n].endswith(".py") or os.path.isfile(name[:n]))
    colon = next(after_file, colons[0] if colons else len(name))
    return name[:colon], name[colon + 1 :]


def _advice(source: str) -> str:
    if source.endswith(".py") or os.path.isfile(source):
        missing = f"the function is missing after {printable(source)}: give file.py:function"
        return missing + list_functions(source)
    return f"{source!r} is no bot: give easy, medium, perfect, file.py:function or module:function"
