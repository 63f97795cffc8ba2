"""What a file's own game would do to its bot. The game is never run, so this reads the source."""

import ast
import functools
from collections.abc import Callable, Iterator, Sized
from types import ModuleType
from typing import Any

from .scopes import ABSENT, Scope, scopes_of


class OwnGame:
    """Separates a program's game from its bot, which is all that `bot_names` lead to."""

    def __init__(self, trees: dict[ModuleType, ast.Module], bot_names: set[str]) -> None:
        self.scopes = [scope for module in trees for scope in scopes_of(trees[module], module)]
        self._roots = [scope for scope in self.scopes if scope.names & bot_names]

    @functools.cached_property
    def interactive(self) -> list[Scope]:
        """The scopes that ask for input or call one that does, and any main guard."""
        asking = [s for s in self.scopes if "input" in s.mentions or _is_main_guard(s.node)]
        return self._reach(asking, lambda known, s: known.is_function and s.mentions & known.names)

    @functools.cached_property
    def bot(self) -> list[Scope]:
        return self._reach(
            self._roots, lambda known, s: s.names & known.mentions and s not in self.interactive
        )

    @functools.cached_property
    def game(self) -> list[Scope]:
        """The interactive scopes and their helpers. The bot may use some of the helpers too."""

        def is_helper(known: Scope, scope: Scope) -> object:
            is_method_or_function = hasattr(scope.node, "name") and not scope.is_init
            return (
                is_method_or_function and scope.names & known.mentions and scope not in self._roots
            )

        return self._reach([s for s in self.interactive if s not in self._roots], is_helper)

    @functools.cached_property
    def others(self) -> list[Scope]:
        """Every scope but the bot's functions."""
        return [scope for scope in self.scopes if not (scope.is_function and scope in self.bot)]

    def calls_of(self, name: str) -> Iterator[tuple[ast.Call, Scope]]:
        """Yield the calls of the function `name`, except those that the bot makes itself."""
        for scope in self.others:
            for node in scope.nodes:
                if isinstance(node, ast.Call) and name == last_name(node.func):
                    yield node, scope

    def sets(self, name: str | None) -> bool:
        return any(name in scope.stores() for scope in self.others)

    def only_counts_in(self, name: str) -> bool:
        """Return whether the bot adds to a variable or attribute, and at most prints it."""
        keys = {name, f".{name}"}
        is_used = any(keys & scope.uses().keys() for scope in self.bot)
        return not is_used and any(keys & scope.accumulates() for scope in self.bot)

    def variable_in_doubt(self, board: object, *, is_unbeatable: bool) -> str | None:
        """Return a variable that the bot reads, and that would differ in a real game."""
        # One that grows with each move can make a bot look better too, and not only worse.
        game_only = [scope for scope in self.game if scope not in self.bot]
        changing = {key for scope in game_only for key in scope.accumulates()}
        if not is_unbeatable:
            changing |= {key for scope in self.game for key in scope.updates()}
        for key, name, value in self._reads(Scope.uses):
            is_stale = key in changing and isinstance(value, int | Sized)
            if (is_stale or self._is_replaced_at_the_start(key, value)) and value is not board:
                return name
        if is_unbeatable:
            return None
        # A missing variable's NameError is noticed when it happens, unless the bot catches it.
        catches = any(isinstance(node, ast.Try) for scope in self.bot for node in scope.nodes)
        for key, name, value in self._reads(Scope.loads):
            if (_is_blank(value) and key in self._settings) or (
                value is ABSENT and catches and self.sets(key)
            ):
                return name
        return None

    def settings(self) -> dict[str, Any]:
        """Return the simple variables that the bot uses, and that a menu or the game may assign."""
        return {
            name: value
            for key, name, value in self._reads(Scope.uses)
            if key in self._settings and isinstance(value, int | str | None)
        }

    def _is_replaced_at_the_start(self, key: str, value: object) -> bool:
        """Return whether the main guard always gives a variable another value than it has now."""
        first, later = {repr(value)}, set[str]()
        for scope in self.scopes:
            is_guard = _is_main_guard(scope.node)
            for node in getattr(scope.node, "body", []) if is_guard else [scope.node]:
                if isinstance(node, ast.Assign) and key in map(scope.key, node.targets):
                    (later if is_guard else first).add(ast.unparse(node.value))
        return bool(later - first) and not (value is ABSENT or _is_blank(value))

    @functools.cached_property
    def _settings(self) -> set[str]:
        # A plain `EMPTY = None` has run, and so has `self.mark = None` in an `__init__`.
        has_run = (ast.Assign, ast.AnnAssign)
        setters = [s for s in self.others if not (isinstance(s.node, has_run) or s.is_init)]
        return {key for scope in [*setters, *self.game] for key in scope.stores()}

    def _reads(
        self, variables: Callable[[Scope], dict[str, Any]]
    ) -> Iterator[tuple[str, str, Any]]:
        """Yield the key, the spelling and the value of each that the bot does not set itself."""
        functions = [s for s in self.bot if s.is_function and s not in self.game]
        own = {key for scope in functions if not scope.is_init for key in scope.replaces()}
        for scope in self.bot:
            if scope in self._roots or not scope.only_shows():
                for key, node in variables(scope).items():
                    if key not in own:
                        yield key, ast.unparse(node), scope.value_of(node)

    def _reach(self, start: list[Scope], leads_to: Callable[[Scope, Scope], object]) -> list[Scope]:
        found = list(start)
        for known in found:  # The list grows as the loop runs.
            found += [s for s in self.scopes if s not in found and leads_to(known, s)]
        return found


def last_name(node: ast.AST) -> str | None:
    """Return `f` for both `f` and `module.f`."""
    return getattr(node, "id", getattr(node, "attr", None))


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
