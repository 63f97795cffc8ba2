"""The name of a user's bot, such as `game.py:minimax` or `game.py:search(board, 0)[1]`."""

import ast
import os
import re
from typing import NamedTuple

from ..._text.display import printable, quoted
from ..._text.language import messages


class Target(NamedTuple):
    """A file or a module, and what follows the colon."""

    source: str
    function: str

    @classmethod
    def parse(cls, name: str) -> "Target":
        """Read a name. A `ValueError` says what is wrong with it."""
        source, function = _split(name)
        if not (source and function):
            raise ValueError(messages().not_a_bot.format(name=printable(name)))
        try:
            compile(function.strip(), "<expression>", "eval")
        except (SyntaxError, ValueError) as error:
            why = getattr(error, "msg", error)
            reason = messages().not_an_expression.format(text=quoted(function), why=why)
            raise ValueError(reason) from None
        return cls(source, function.strip())

    @property
    def is_file(self) -> bool:
        """Whether the source is a path or a pattern, and not the name of a module."""
        source = self.source
        if os.path.dirname(source) or re.search("[*?]", source) or _has_file_suffix(source):
            return True
        # A folder that is no module counts as a file, so that the loader says what to do.
        is_a_module = os.path.isfile(f"{source}/__init__.py") or os.path.isfile(f"{source}.py")
        return os.path.isdir(source) and not is_a_module

    def file_in(self, home: str) -> str | None:
        """Return the file to load, from the folder `home`, or None to import a module."""
        if self.is_file:
            return self.source
        file = f"{self.source}.py"
        return file if os.path.isfile(os.path.join(home, file)) else None

    @property
    def is_call(self) -> bool:
        """Whether the expression gives a move. If not, it gives the function to call."""
        tree = ast.parse(self.function, mode="eval").body
        if isinstance(tree, ast.Attribute):  # `search(board).move`, but not `Player().move`.
            return bool(re.search(r"\(.*\b(board|mark)\b", self.function))
        return not isinstance(tree, ast.Name | ast.Lambda)


def _has_file_suffix(source: str) -> bool:
    return source.lower().endswith((".py", ".txt", ".ipynb", ".zip"))


def _split(name: str) -> tuple[str, str]:
    """Split at the colon after the file. A drive, a folder or a slice may have a colon too."""
    colons = [found.start() for found in re.finditer(r":(?![\\/])", name)]
    after_a_file = [colon for colon in colons if os.path.isfile(name[:colon])]
    after_a_suffix = [colon for colon in colons if _has_file_suffix(name[:colon])]
    likeliest = after_a_file or after_a_suffix or colons
    if not likeliest:
        return name, ""
    return name[: likeliest[0]], name[likeliest[0] + 1 :]
