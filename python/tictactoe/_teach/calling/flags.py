"""The flags that describe a bot's board: read from a command, and written back for JSON."""

import re
from typing import Any, NamedTuple

from ..._text.display import quoted
from .conventions import Convention

NUMBERINGS: dict[str, list[Any]] = {
    "1..9": list(range(1, 10)),
    "0..8": list(range(9)),
    "'1'..'9'": list("123456789"),
    "'0'..'8'": list("012345678"),
}
_ITEM = re.compile(r"""(\s*(?:'[^']*'|"[^"]*")\s*|[^,]*)(?:,|$)""")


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
        Convention.checked(options.layout or "rows", Convention().cells, options.plays)
        variable = options.variable
        if variable is not None and not all(map(str.isidentifier, variable.split("."))):
            raise ValueError(f"--global: {quoted(variable)} is not the name of a variable")
        try:
            cells = None if options.cells is None else _parse_cells(options.cells)
        except ValueError as error:
            raise ValueError(f"--cells: {error}") from None
        return cls(options.layout, cells, options.plays, variable, options.takes_board)

    def convention(self) -> Convention:
        usual = Convention()
        return Convention(self.layout or usual.layout, self.cells or usual.cells, self.plays)

    def shortened(self, given: "Flags") -> "Flags":
        """Return these without the default values that were not `given`."""
        usual = Convention()
        short = self._replace(
            layout=given.layout if self.layout == usual.layout else self.layout,
            cells=given.cells if self.cells == usual.cells else self.cells,
        )
        return short if any(short) else short._replace(layout=self.layout)

    def words(self) -> list[str]:
        cells = ",".join(map(_spell, self.cells or ()))
        values = self.layout, cells, self.plays, self.variable
        words = []
        for flag, value in zip(("--layout", "--cells", "--plays", "--global"), values, strict=True):
            if value:
                words += [flag, value]
        return [*words, "--takes-board"] if self.takes_board else words


def _parse_cells(text: str) -> tuple[Any, Any, Any]:
    items = [item[1] for item in _ITEM.finditer(f"{text},")][:-1]
    if len(items) != 3:
        raise ValueError(f"expected EMPTY,FIRST,SECOND, such as None,X,O, not {quoted(text)}")
    empty = NUMBERINGS.get(items[0].strip().replace('"', "'")) or _read(items[0])
    return Convention.checked("rows", (empty, *map(_read, items[1:])), None).cells


def _read(item: str) -> Any:
    item = item.strip() or item
    if item == "None":
        return None
    if re.fullmatch(r"[-+]?[0-9]{1,18}", item):
        return int(item)
    if re.fullmatch(r"""(['"]).*\1""", item) and item[0] not in item[1:-1]:
        return item[1:-1]
    if re.search(r"""^['"]|['"]$|\d\.\.\d""", item):
        raise ValueError(
            f"{quoted(item)} is not a cell: give None, an integer or a string, "
            "or for numbered squares 0..8, 1..9 or '1'..'9' as the first item"
        )
    return item


def _spell(cell: Any) -> str:
    if isinstance(cell, list):
        return next(text for text, numbers in NUMBERINGS.items() if numbers == cell)
    if not isinstance(cell, str) or (cell != "None" and re.fullmatch(r"[^\s\d,'\"]+", cell)):
        return str(cell)
    return f'"{cell}"' if "'" in cell else f"'{cell}'"
