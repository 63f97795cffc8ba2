"""A user's loaded file, and the bot that a name and some flags make of it."""

import ast
import contextlib
import functools
import importlib
import inspect
import os
import sys
from types import ModuleType
from typing import Any

from .. import bots
from .._adapters.board_bot import Adapter, BoardBot
from .._adapters.call import Argument, Call, Given
from .._adapters.conventions import Convention
from .._adapters.functions import accepts
from .._loader.folder import Folder, file_of
from .._loader.source import assigned_globals, list_functions, parse_file
from .expression import Expression
from .flags import Flags
from .global_board import with_global_board
from .no_verdict import not_loaded
from .parameters import parameters_to_fill, usual_arguments
from .target import Target


class Program:
    """Loads `target`, and lets its exceptions through. `cleanup` later undoes the load."""

    def __init__(self, target: Target, cleanup: contextlib.ExitStack) -> None:
        self.target = target
        self.module = _load(target, cleanup)
        if target.function.isidentifier() and not hasattr(self.module, target.function):
            has = list_functions(file_of(self.module))
            raise not_loaded(f"the module has no attribute {target.function!r}{has}")
        self.expression = Expression(target.function, vars(self.module), is_call=target.is_call)
        # None if the user wrote the whole call.
        self.function: Any = None if target.is_call else _checked(self.expression.evaluate())

    @functools.cached_property
    def trees(self) -> list[ast.Module]:
        """The syntax trees of the file, and of the neighbours that it has imported."""
        main = file_of(self.module)
        files = map(file_of, list(sys.modules.values()))
        near = [file for file in files if os.path.dirname(file) == os.path.dirname(main)]
        return [parse_file(file) for file in dict.fromkeys([main, *near])]

    @functools.cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for tree in self.trees for node in ast.walk(tree)]

    def plainly_takes_a_position(self) -> bool:
        """Judge this by the source alone, because a call could change what the bot remembers."""
        if isinstance(self.function, bots.Weighted | BoardBot):
            return True
        if not accepts(self.function, 1):
            return False
        names = [parameter.name for parameter in parameters_to_fill(self.function)[:1]]
        return any(
            node.attr in ("legal_moves", "best_moves") and getattr(node.value, "id", "") in names
            for node in self.nodes
            if isinstance(node, ast.Attribute)
        )

    def is_set_by_its_game(self, name: str | None) -> bool:
        return any(name in assigned_globals(tree) for tree in self.trees)

    def bot(self, flags: Flags, call: Call | None) -> bots.Bot:
        if self.function is None or any(flags):
            return BoardBot(self.adapter(flags, call))
        return self.function  # type: ignore[no-any-return]

    def adapter(self, flags: Flags, call: Call | None) -> Adapter:
        """Make the user's own call if there is one, or else `call`, or else the usual call."""
        convention = Convention.checked(*flags.convention())
        if self.function is None:
            adapter = Adapter(self.expression.make, self.expression.show, convention)
        else:
            call = call or self.usual_call(flags)
            adapter = Adapter(functools.partial(call.make, self.function), call.show, convention)
        if flags.variable:
            return with_global_board(adapter, self._owner_of(flags.variable), flags.variable)
        return adapter

    def call_with(self, arguments: tuple[Argument, ...]) -> Call:
        name = self.target.function
        return Call(f"({name})" if ":" in name else name, arguments)  # A lambda needs brackets.

    def usual_call(self, flags: Flags) -> Call:
        """Return the call that the flags stand for."""
        if not flags.takes_board:
            name, has_global = self.target.function, bool(flags.variable)
            return self.call_with(usual_arguments(self.function, name, has_global=has_global))
        if not accepts(self.function, 2):
            raise not_loaded("it does not take (board, symbol), as --takes-board says")
        return self.call_with((Argument(Given.BOARD), Argument(Given.MARK)))

    def _owner_of(self, variable: str) -> object:
        """Return the module or object that holds a variable such as `board` or `game.board`."""
        *steps, name = variable.split(".")
        owner: object = self.module
        for step in steps:
            owner = getattr(owner, step, None)
        # The game that was skipped may be what creates the board, so a mention is enough.
        mentioned = (node.id for node in self.nodes if isinstance(node, ast.Name))
        if not hasattr(owner, name) and (steps or name not in mentioned):
            raise not_loaded(f"--global {variable}: the file has no such variable")
        if callable(getattr(owner, name, None)):
            raise not_loaded(f"--global {variable}: that is a function, not a board")
        return owner


def _load(target: Target, cleanup: contextlib.ExitStack) -> ModuleType:
    path = target.source if target.is_file else f"{target.source}.py"
    if target.is_file or (target.source.isidentifier() and os.path.isfile(path)):
        return cleanup.enter_context(Folder(path, is_alone=True)).load()
    sys.path.insert(0, os.getcwd())
    return importlib.import_module(target.source)


def _checked(function: object) -> object:
    if not callable(function):
        raise not_loaded(f"it is not a function, but of type {type(function).__name__}")
    if inspect.isfunction(function) and function.__code__.co_varnames[:1] == ("self",):
        raise not_loaded(
            "it is a method, which needs an object: name one, as in file.py:Player().move, "
            "or write an adapter (see docs/teachers.md)"
        )
    return function
