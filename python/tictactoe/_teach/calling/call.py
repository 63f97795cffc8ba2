"""A call of a user's function, which can be made, and shown as it was made."""

import ast
import copy
from collections.abc import Callable
from typing import Any, NamedTuple

from ..._text.display import quoted

_ABSENT = object()


class Values(NamedTuple):
    """What a function may be given in one position. A call uses them by these names."""

    board: Any
    mark: Any
    other: Any  # The opponent's mark.
    empties: int  # How many squares are free.


class Call:
    """An expression such as `search(board, 0, mark)[1]`, which also sees a file's `namespace`."""

    def __init__(self, text: str, namespace: dict[str, Any], shown_as: str | None = None) -> None:
        # It is compiled under this file's name, so that error reports skip it.
        source = f"lambda {', '.join(Values._fields)}: ({text}\n)"
        self._evaluate = eval(compile(source, __file__, "eval"), namespace)
        self._tree = ast.parse(text, mode="eval")
        names = [node for node in ast.walk(self._tree) if isinstance(node, ast.Name)]
        self._given = [(node, node.id) for node in names if node.id in Values._fields]
        if shown_as:
            names[0].id = shown_as

    @classmethod
    def of(cls, function: Callable[..., Any], name: str, arguments: list[str]) -> "Call":
        """Return the call of `function` with arguments such as "board" or "human=other"."""
        return cls(f"function({', '.join(arguments)})", {"function": function}, shown_as=name)

    @property
    def tells_the_mark(self) -> bool:
        return any(name in ("mark", "other") for _, name in self._given)

    def make(self, values: Values) -> Any:
        return self._evaluate(*values)

    def show(self, values: Values) -> str:
        for node, name in self._given:
            node.id = quoted(getattr(values, name))
        return ast.unparse(self._tree)


class CallWithGlobal(NamedTuple):
    """A call for a program that keeps its board in a variable of `owner`, such as its module."""

    call: Call
    owner: object
    name: str

    def make(self, values: Values) -> Any:
        """Put the board there for the length of the call."""
        owner, name, board = self.owner, self.name, values.board
        original = getattr(owner, name, _ABSENT)
        # Fill the program's own list or dict, because it may have other names too.
        in_place = type(original) is type(board) and isinstance(board, list | dict)
        contents = copy.copy(original) if in_place else None
        setattr(owner, name, _fill(original, board) if in_place else board)
        try:
            return self.call.make(values._replace(board=getattr(owner, name)))
        finally:
            _fill(board, getattr(owner, name, None))  # The function may have written its move.
            if in_place:
                _fill(original, contents)
            setattr(owner, name, original)
            if original is _ABSENT:
                delattr(owner, name)

    def show(self, values: Values) -> str:
        return f"{self.name} = {quoted(values.board)}; {self.call.show(values)}"


def _fill(board: Any, cells: Any) -> Any:
    """Give `board` the contents of `cells`, if that is another board of its kind."""
    if type(cells) is type(board) and cells is not board:
        if isinstance(board, dict):
            board.clear()
            board.update(cells)
        else:
            board[:] = cells
    return board
