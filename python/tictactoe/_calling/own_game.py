"""What a file's own game does, read from its source: that game is never run.

The source is split into scopes: each function, and each top-level statement. A scope is part of
the game if it asks for input, calls something that does, or is under `if __name__ == "__main__":`.
"""

import ast
import builtins
import functools
import inspect
from collections.abc import Iterator, Sized
from types import ModuleType
from typing import Any

from .._loader.source import Definition

_CHANGING_METHODS = {"append", "add", "remove", "discard", "pop", "insert", "extend", "update"}
_ABSENT = object()


class Scope:
    """A function or a top-level statement, and the module that it is in."""

    def __init__(self, node: ast.stmt, module: ModuleType, owner: str = "") -> None:
        self.node, self.module = node, module
        self.is_function = isinstance(node, Definition)
        self.nodes = list(ast.walk(node))
        stored = {
            each.id
            for each in self.nodes
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
        }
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
        self.mentions = {
            each.id for each in self.nodes if isinstance(each, ast.Name)
        } - self._locals
        self.mentions |= {each.attr for each in self.nodes if isinstance(each, ast.Attribute)}

    def variables(self, context: type[ast.expr_context]) -> set[str]:
        """Return the globals, such as `mark` or `settings.mark`, that it loads or stores."""
        return self._globals_in(self.node, context)

    def counters(self) -> set[str]:
        """Return the globals that it changes with `+=` or the like."""
        targets = (each.target for each in self.nodes if isinstance(each, ast.AugAssign))
        return set(filter(None, map(self._global_name, targets)))

    def switches(self) -> set[str]:
        """Return the globals whose new value depends on the old one, as in `turn = not turn`."""
        found = set()
        for node in self.nodes:
            if isinstance(node, ast.Assign | ast.If):
                old = node.value if isinstance(node, ast.Assign) else node.test
                found |= self._globals_in(old, ast.Load) & self._globals_in(node, ast.Store)
        return found

    def changed_containers(self) -> set[str]:
        """Return the global lists, dicts and sets that it changes in place."""
        changed = []
        for node in self.nodes:
            if isinstance(node, ast.Attribute) and node.attr in _CHANGING_METHODS:
                changed.append(node.value)
            elif isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
                row = node.value
                changed.append(row.value if isinstance(row, ast.Subscript) else row)
        return set(filter(None, map(self._global_name, changed)))

    def value_of(self, variable: str) -> Any:
        name, _, attribute = variable.partition(".")
        value = vars(self.module).get(name, getattr(builtins, name, _ABSENT))
        return getattr(value, "__dict__", {}).get(attribute, ...) if attribute else value

    def name_in_its_module(self, variable: str) -> str:
        """Return `mark` for `config.mark`, if `config` is a module."""
        owner, _, attribute = variable.partition(".")
        return attribute if attribute and inspect.ismodule(self.value_of(owner)) else variable

    def _globals_in(self, part: ast.AST, context: type[ast.expr_context]) -> set[str]:
        nodes = (each for each in ast.walk(part) if isinstance(getattr(each, "ctx", None), context))
        return set(filter(None, map(self._global_name, nodes)))

    def _global_name(self, node: ast.AST) -> str | None:
        match node:
            case ast.Name(id=name) | ast.Attribute(value=ast.Name(id=name)):
                return None if name in self._locals else ast.unparse(node)
        return None


class OwnGame:
    """Separates a program's game from its bot, which is all that `bot_names` lead to."""

    def __init__(self, trees: dict[ModuleType, ast.Module], bot_names: set[str]) -> None:
        self.scopes = [scope for module in trees for scope in _scopes(trees[module], module)]
        self._bot_names = bot_names

    @functools.cached_property
    def game(self) -> list[Scope]:
        found = [s for s in self.scopes if "input" in s.mentions or _is_main_guard(s.node)]
        for scope in found:  # The list grows as the loop runs.
            callers = (s for s in self.scopes if scope.is_function and s.mentions & scope.names)
            found += [caller for caller in callers if caller not in found]
        return found

    @functools.cached_property
    def bot(self) -> list[Scope]:
        found = [scope for scope in self.scopes if scope.names & self._bot_names]
        for scope in found:  # The list grows as the loop runs.
            used = (s for s in self.scopes if s.names & scope.mentions and s not in self.game)
            found += [each for each in used if each not in found]
        return found

    def calls_of(self, name: str) -> Iterator[tuple[ast.Call, Scope]]:
        """Yield the calls of the function `name`, except those that the bot makes itself."""
        for scope in self.scopes:
            if not (scope.is_function and scope in self.bot):
                for node in scope.nodes:
                    function = getattr(node, "func", None)
                    if name == getattr(function, "id", getattr(function, "attr", None)):
                        assert isinstance(node, ast.Call)
                        yield node, scope

    def sets(self, variable: str | None) -> bool:
        """Return whether anything but the bot assigns a global variable."""
        return any(variable in scope.variables(ast.Store) for scope in self._others())

    def variable_in_doubt(
        self, board_name: str, board: object, *, is_unbeatable: bool
    ) -> str | None:
        """Return a global that the bot reads, and that would have another value in a real game."""
        game = [scope for scope in self.game if scope not in self.bot]
        counters = {name for scope in game for name in scope.counters()}
        changing = {name for each in game for name in each.changed_containers() | each.switches()}
        for scope in self.bot:
            for name in sorted(scope.variables(ast.Load) - {board_name}):
                # A counter that stands still can make a bot look better, and not only worse.
                if name in counters and isinstance(scope.value_of(name), int):
                    return name
                is_stale = name in changing and _is_data(scope.value_of(name), but=board)
                if not is_unbeatable and (is_stale or self._is_unset(name, scope)):
                    return name
        return None

    def settings(self) -> dict[str, object]:
        """Return the globals that the bot only reads, and that a menu or the game may assign."""
        own = {name for s in self.bot if s.is_function for name in s.variables(ast.Store)}
        # A plain `EMPTY = None` has run, and gave the variable its real value.
        setters = [s for s in self._others() if not isinstance(s.node, ast.Assign | ast.AnnAssign)]
        assigned = {name for scope in setters for name in scope.variables(ast.Store)} - own
        read = {name: scope for scope in self.bot for name in sorted(scope.variables(ast.Load))}
        return {
            name: scope.value_of(name)
            for name, scope in read.items()
            if {name, scope.name_in_its_module(name)} & assigned
        }

    def _is_unset(self, name: str, scope: Scope) -> bool:
        value = scope.value_of(name)
        if value is _ABSENT:  # Its NameError is noticed when it happens, unless the bot catches it.
            catches = any(isinstance(node, ast.Try) for each in self.bot for node in each.nodes)
            return catches and self.sets(name)
        is_blank = value is None or (isinstance(value, str) and not value)
        return is_blank and name in self.settings()

    def _others(self) -> list[Scope]:
        return [s for s in self.scopes if not (s.is_function and s in self.bot)]


def _scopes(parent: ast.Module | ast.ClassDef, module: ModuleType) -> Iterator[Scope]:
    for statement in parent.body:
        if isinstance(statement, ast.ClassDef):
            yield from (scope for scope in _scopes(statement, module) if scope.is_function)
        else:
            yield Scope(statement, module, owner=getattr(parent, "name", ""))


def _is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)


def _is_data(value: object, but: object) -> bool:
    return isinstance(value, int | Sized) and value is not but
