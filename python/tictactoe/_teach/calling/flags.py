"""The flags that describe a bot's board: read from a command, and written back."""

import re
import shlex
from typing import Any, NamedTuple

from ..._bots.own_board.conventions import Convention
from ..._text.display import quoted
from ..._text.language import messages

NUMBERINGS: dict[str, list[Any]] = {
    "1..9": list(range(1, 10)),
    "0..8": list(range(9)),
    "'1'..'9'": list("123456789"),
    "'0'..'8'": list("012345678"),
}
# One item of --cells, and the comma after it. An item in quotes may have a comma of its own.
_ITEM = re.compile(r"""(\s*(?:'[^']*'|"[^"]*")\s*|[^,]*),""")


class Flags(NamedTuple):
    """The flags that say how to call a bot. With none of them, it takes a `Position`."""

    layout: str | None = None
    cells: tuple[Any, Any, Any] | None = None
    plays: str | None = None
    variable: str | None = None  # --global
    takes_board: bool = False

    @classmethod
    def read(cls, options: Any) -> "Flags":
        """Return the flags among a command's options. A `ValueError` says which one is bad."""
        # This refuses a bad --layout or --plays. --cells is read below.
        Convention.checked(options.layout or "rows", Convention().cells, options.plays)
        variable = options.variable
        if variable is not None and not all(map(str.isidentifier, variable.split("."))):
            raise ValueError(messages().not_a_variable.format(name=quoted(variable)))
        try:
            cells = None if options.cells is None else _parse_cells(options.cells)
        except ValueError as error:
            raise ValueError(f"--cells: {error}") from None
        return cls(options.layout, cells, options.plays, variable, options.takes_board)

    @property
    def are_empty(self) -> bool:
        return self == Flags()

    @property
    def describe_the_board(self) -> bool:
        """Whether they say what the board is like. If they do not, the trial chooses it."""
        return bool(self.layout or self.cells or self.takes_board)

    def convention(self) -> Convention:
        usual = Convention()
        return Convention(self.layout or usual.layout, self.cells or usual.cells, self.plays)

    def shortened(self, given: "Flags") -> "Flags":
        """Return these without the default values that were not `given`."""
        usual, short = Convention(), self
        if self.layout == usual.layout:
            short = short._replace(layout=given.layout)
        if self.cells == usual.cells:
            short = short._replace(cells=given.cells)
        # With no flag left, they would mean a function that takes a `Position`.
        return Flags(layout=self.layout) if short.are_empty else short

    def words(self) -> list[str]:
        """Return them as the words of a command."""
        words = []
        if self.layout:
            words += ["--layout", self.layout]
        if self.cells:
            words += ["--cells", ",".join(map(_spell, self.cells))]
        if self.plays:
            words += ["--plays", self.plays]
        if self.variable:
            words += ["--global", self.variable]
        if self.takes_board:
            words.append("--takes-board")
        return words

    def to_copy(self) -> str:
        """Return them as text to paste into a shell."""
        return " ".join(map(_for_a_shell, self.words()))


def _for_a_shell(word: str) -> str:
    if re.fullmatch(r"[\w.-]+", word):
        return word
    if re.search(r'["$`\\!%]', word):  # A shell would act on these, even inside double quotes.
        return shlex.quote(word)
    return f'"{word}"'  # Unlike single quotes, these work in every shell of Windows too.


def _parse_cells(text: str) -> tuple[Any, Any, Any]:
    items = _ITEM.findall(f"{text},")
    if len(items) != 3:
        raise ValueError(messages().not_three_cells.format(text=quoted(text)))
    empty, first, second = items
    numbering = NUMBERINGS.get(empty.strip().replace('"', "'"))
    cells = numbering or _read_cell(empty), _read_cell(first), _read_cell(second)
    return Convention.checked("rows", cells, None).cells


def _read_cell(item: str) -> Any:
    item = item.strip() or item  # A bare space is a cell.
    if item == "None":
        return None
    if re.fullmatch(r"[-+]?[0-9]{1,18}", item):
        return int(item)
    if re.fullmatch(r"""'[^']*'|"[^"]*\"""", item):
        return item[1:-1]
    has_a_stray_quote = item.startswith(("'", '"')) or item.endswith(("'", '"'))
    if has_a_stray_quote or re.search(r"\d\.\.\d", item):
        raise ValueError(messages().not_a_cell.format(text=quoted(item)))
    return item


def _spell(cell: Any) -> str:
    """Return the text that `_parse_cells` reads as `cell`."""
    if isinstance(cell, list):
        return next(text for text, numbers in NUMBERINGS.items() if numbers == cell)
    if not isinstance(cell, str):
        return str(cell)
    if cell != "None" and re.fullmatch(r"[^\s\d,'\"]+", cell):
        return cell
    return f'"{cell}"' if "'" in cell else f"'{cell}'"
