"""A call of a user's function, which can be made, and shown as it was made."""

import ast
import copy
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from ..._text.display import quoted
from ..loading.failures import TYPED_CODE
from ..wrapping import meets_a_users_code

_ABSENT = object()


class Values(NamedTuple):
    """What a function may be given in one position. A call uses them by these names."""

    board: Any
    mark: Any
    other: Any  # The opponent's mark.
    empties: int  # How many squares are free.


class Call(Protocol):
    """What the three kinds of call have in common."""

    def make(self, values: Values) -> Any:
        """Make the call, and return its result."""

    def show(self, values: Values) -> str:
        """Return the call as Python source."""

    def uses(self, name: str) -> bool:
        """Return whether the call passes on the field of `Values` that has this name."""


class FunctionCall(NamedTuple):
    """A call of `function`. Each argument is the name of a field of `Values`."""

    function: Callable[..., Any]
    name: str
    arguments: list[str]
    keywords: dict[str, str]

    @meets_a_users_code
    def make(self, values: Values) -> Any:
        arguments = [getattr(values, field) for field in self.arguments]
        keywords = {keyword: getattr(values, field) for keyword, field in self.keywords.items()}
        return self.function(*arguments, **keywords)

    def show(self, values: Values) -> str:
        shown = [quoted(getattr(values, field)) for field in self.arguments]
        for keyword, field in self.keywords.items():
            shown.append(f"{keyword}={quoted(getattr(values, field))}")
        return f"{self.name}({', '.join(shown)})"

    def uses(self, name: str) -> bool:
        return name in self.arguments or name in self.keywords.values()


class WrittenCall:
    """An expression such as `search(board, 0, mark)[1]`, which also sees a file's `variables`."""

    def __init__(self, text: str, variables: dict[str, Any]) -> None:
        self._text = text
        source = f"lambda {', '.join(Values._fields)}: ({text}\n)"
        self._evaluate = eval(compile(source, TYPED_CODE, "eval"), variables)

    def make(self, values: Values) -> Any:
        return self._evaluate(*values)

    def show(self, values: Values) -> str:
        tree = ast.parse(self._text, mode="eval")
        for name in _names_in(tree):
            if name.id in Values._fields:
                name.id = quoted(getattr(values, name.id))
        return ast.unparse(tree)

    def uses(self, name: str) -> bool:
        return any(found.id == name for found in _names_in(ast.parse(self._text, mode="eval")))


class CallWithGlobal(NamedTuple):
    """A call for a program that keeps its board in a variable of `owner`, such as its module."""

    call: Call
    owner: object
    name: str

    @meets_a_users_code
    def make(self, values: Values) -> Any:
        """Put the board in the variable for the length of the call."""
        original = getattr(self.owner, self.name, _ABSENT)
        # Fill the program's own list or dict if we can, because it may have other names too.
        can_be_filled = type(original) is type(values.board) and isinstance(original, list | dict)
        if can_be_filled:
            original_cells = copy.copy(original)
            _copy_cells(values.board, into=original)
        board = original if can_be_filled else values.board
        setattr(self.owner, self.name, board)
        try:
            return self.call.make(values._replace(board=board))
        finally:
            # The function may have written its move, and the caller looks for it in `values`.
            _copy_cells(getattr(self.owner, self.name, None), into=values.board)
            if can_be_filled:
                _copy_cells(original_cells, into=original)
            setattr(self.owner, self.name, original)
            if original is _ABSENT:
                delattr(self.owner, self.name)

    def show(self, values: Values) -> str:
        return f"{self.name} = {quoted(values.board)}; {self.call.show(values)}"

    def uses(self, name: str) -> bool:
        return self.call.uses(name)


def _names_in(tree: ast.AST) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name)]


@meets_a_users_code
def _copy_cells(board: Any, into: Any) -> None:
    """Give one board the contents of another, if both are of the same kind."""
    if type(board) is not type(into) or board is into:
        return
    if isinstance(into, dict):
        into.clear()
        into.update(board)
    else:
        into[:] = board
