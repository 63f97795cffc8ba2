"""A user's source as scopes, each a function or a top-level statement, and the variables in them.

A variable is a global such as `mark`, or a part of something: `self.mark`, `state["mark"]`.
"""

import ast
import builtins
import inspect
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

from ..loading.source import Definition

ABSENT = object()  # The value of a global that does not exist.
_GROWING = {"append", "add", "remove", "discard", "pop", "insert", "extend", "update"}

Variables = dict[str, ast.expr]  # One use of each, by a key that is the same for all its spellings.


class Scope:
    """A function or a top-level statement. `owner` is the name of a method's class."""

    def __init__(self, node: ast.stmt, module: ModuleType, owner: str = "") -> None:
        self.node, self.module = node, module
        self.is_function = isinstance(node, Definition)
        self.is_init = getattr(node, "name", "") == "__init__"
        self.nodes = list(ast.walk(node))
        names = [each for each in self.nodes if isinstance(each, ast.Name)]
        stored = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        self.names: set[str] = set()  # Other scopes reach this one by mentioning one of these.
        self._locals: set[str] = set()
        if isinstance(node, Definition):
            self.names = {owner if node.name in ("__init__", "__call__") else node.name}
            declared = {
                n for each in self.nodes if isinstance(each, ast.Global) for n in each.names
            }
            parameters = {each.arg for each in self.nodes if isinstance(each, ast.arg)}
            self._locals = (stored | parameters) - declared
        elif isinstance(node, ast.Assign):
            self.names = stored
        self.mentions = {each.id for each in names} - self._locals
        self.mentions |= {each.attr for each in self.nodes if isinstance(each, ast.Attribute)}

    def loads(self) -> Variables:
        return self._variables(_with_context(ast.Load, self.node))

    def stores(self) -> Variables:
        return self._variables(_with_context(ast.Store, self.node))

    def uses(self) -> Variables:
        """Return the variables that it loads for anything but `print`."""
        calls = (each for each in self.nodes if isinstance(each, ast.Call))
        prints = [call for call in calls if getattr(call.func, "id", "") == "print"]
        printed = {node for call in prints for node in ast.walk(call)}
        return self._variables(n for n in _with_context(ast.Load, self.node) if n not in printed)

    def accumulates(self) -> set[str]:
        """Return the variables that it counts in, adds to or takes from."""
        found: list[ast.expr] = []
        for node in self.nodes:
            if isinstance(node, ast.AugAssign):
                found.append(node.target)
            elif isinstance(node, ast.Attribute) and node.attr in _GROWING:
                found.append(node.value)
        sums = [
            n for n in self.nodes if isinstance(n, ast.Assign) and isinstance(n.value, ast.BinOp)
        ]
        return set(self._variables(found)).union(*map(self._renewed_in, sums))

    def updates(self) -> set[str]:
        """Return those, and any that it writes an item of, or flips as in `turn = not turn`."""
        found, written = self.accumulates(), []
        for node in self.nodes:
            if isinstance(node, ast.Assign | ast.If):
                found |= self._renewed_in(node)
            elif isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
                row = node.value
                written += [] if self.key(node) else [getattr(row, "value", row), row]
        return found | set(self._variables(written))

    def replaces(self) -> set[str]:
        """Return the variables to which it gives a value that does not depend on the old one."""
        refilled = [
            node.value
            for node in _with_context(ast.Store, self.node)
            if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)
        ]
        return (set(self.stores()) - self.updates()) | set(self._variables(refilled))

    def only_shows(self) -> bool:
        """Return whether it is a function that prints, and neither returns nor changes anything."""
        has_result = any(isinstance(n, ast.Return | ast.Yield) and n.value for n in self.nodes)
        writes = any(not isinstance(n, ast.Name) for n in _with_context(ast.Store, self.node))
        return "print" in self.mentions and not (has_result or writes or self.stores())

    def key(self, node: ast.AST) -> str | None:
        """Return the key of the variable that `node` is, or None if it is not one."""
        match node:
            case ast.Name(id=name) if name not in self._locals:
                return name
            case ast.Attribute(value=ast.Name(id=name) as owner, attr=attribute):
                if name not in self._locals and inspect.ismodule(self.value_of(owner)):
                    return attribute  # `config.mark` is `mark` in config.py.
                return f".{attribute}"
            case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=str(item))):
                return None if name in self._locals else f"{name}[{item!r}]"
        return None

    def value_of(self, node: ast.AST) -> Any:
        """Return the value of a variable now. It is `...` if that cannot be known."""
        namespace = vars(self.module)
        match node:
            case ast.Name(id=name) if name not in self._locals:
                return namespace.get(name, getattr(builtins, name, ABSENT))
            case ast.Attribute(value=ast.Name(id=name) as owner, attr=attribute):
                # `self` may be any of the file's objects.
                owners = list(namespace.values()) if name == "self" else [self.value_of(owner)]
                parts = (getattr(each, "__dict__", {}) for each in owners)
                return next((part[attribute] for part in parts if attribute in part), ...)
            case ast.Subscript(value=owner, slice=ast.Constant(value=item)):
                table = self.value_of(owner)
                return table.get(item) if isinstance(table, dict) else ...
        return ...

    def _renewed_in(self, node: ast.Assign | ast.If) -> set[str]:
        old = node.value if isinstance(node, ast.Assign) else node.test
        loaded = self._variables(_with_context(ast.Load, old))
        return loaded.keys() & self._variables(_with_context(ast.Store, node)).keys()

    def _variables(self, nodes: Iterable[ast.expr]) -> Variables:
        return {key: node for node in nodes if (key := self.key(node))}


def scopes_of(parent: ast.Module | ast.ClassDef, module: ModuleType) -> Iterator[Scope]:
    for statement in parent.body:
        if isinstance(statement, ast.ClassDef):
            yield from (scope for scope in scopes_of(statement, module) if scope.is_function)
        else:
            yield Scope(statement, module, owner=getattr(parent, "name", ""))


def _with_context(context: type[ast.expr_context], part: ast.AST) -> Iterator[ast.expr]:
    for node in ast.walk(part):
        if isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", None), context):
            yield node
