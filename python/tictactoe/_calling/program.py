"""A user's loaded file, and the bot that a name and some flags make of it."""

import ast
import builtins
import functools
import importlib
import inspect
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from .. import bots
from .._adapters.board_bot import Adapter, Arguments, BoardBot, literal
from .._adapters.conventions import Convention
from .._adapters.functions import accepts
from .._loader.load import load_as_only_file
from .._loader.source import global_assignments, list_functions, parse_file
from .flags import Flags
from .global_board import lending
from .parameters import parameters_to_fill, usual_arguments
from .target import LoadError, Target


class Program:
    """Loads `target`. Whatever its code raises reaches the caller."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.module = _load(target)
        self.function: Any = None if target.is_call else self._find_function()

    @functools.cached_property
    def trees(self) -> list[ast.Module]:
        """The syntax of the file, and of the neighbours that it has imported."""
        main = vars(self.module).get("__file__")
        files = (getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values())
        folder = os.path.dirname(main or "")
        near = (file for file in files if file and os.path.dirname(file) == folder)
        return [parse_file(file) for file in dict.fromkeys([main, *near]) if file]

    @functools.cached_property
    def syntax(self) -> list[ast.AST]:
        return [node for tree in self.trees for node in ast.walk(tree)]

    def plainly_takes_a_position(self) -> bool:
        """Return whether that shows without a call, which would leave a trace in the bot."""
        if isinstance(self.function, bots.Weighted | BoardBot):
            return True
        if self.target.is_call or not accepts(self.function, 1):
            return False
        names = [parameter.name for parameter in parameters_to_fill(self.function)[:1]]
        return any(
            node.attr in ("legal_moves", "best_moves") and getattr(node.value, "id", "") in names
            for node in self.syntax
            if isinstance(node, ast.Attribute)
        )

    def skipped_variable(self, error: NameError) -> bool:
        """Return whether `error` is about a variable that the file's own game would have set."""
        return type(error) is NameError and error.name in global_assignments(self.trees)

    def bot(self, flags: Flags) -> bots.Bot:
        if self.target.is_call or any(flags):
            return BoardBot(self.adapter(flags))
        return self.function  # type: ignore[no-any-return]

    def adapter(self, flags: Flags, arguments: str | None = None) -> Adapter:
        """Call the function with `arguments`, such as "board, 0", or as its signature asks."""
        if self.target.is_call:
            function, template = self._compile(self.target.function, None)
        else:
            listed = self.arguments_for(flags) if arguments is None else arguments
            function, template = self._compile(f"_function_({listed})", self.target.function)
        if flags.variable:
            function = self._with_global(flags.variable, function)
            template = f"{flags.variable} = {{board}}; {template}"
        return Adapter(function, Convention.checked(*flags.convention()), template)

    def arguments_for(self, flags: Flags) -> str:
        """Return the arguments that the flags give to a bare name."""
        if flags.takes_board:
            if not accepts(self.function, 2):
                raise LoadError("it does not take (board, symbol), as --takes-board says")
            return "board, mark"
        return usual_arguments(self.function, self.target.function, has_global=bool(flags.variable))

    def _find_function(self) -> Any:
        name = self.target.function
        if name.isidentifier() and not hasattr(self.module, name):
            has = list_functions(vars(self.module).get("__file__") or "")
            raise LoadError(f"the module has no attribute {name!r}{has}")
        self._check_names(self.target.expression())
        function = eval(self._code(name), vars(self.module))
        if not callable(function):
            raise LoadError(f"it is not a function, but of type {type(function).__name__}")
        if inspect.isfunction(function) and function.__code__.co_varnames[:1] == ("self",):
            raise LoadError(
                "it is a method, which needs an object: name one, as in file.py:Player().move, "
                "or write an adapter (see docs/teachers.md)"
            )
        return function

    @functools.cache  # noqa: B019 (A process has one program.)
    def _compile(self, call: str, name: str | None) -> tuple[Callable[[Arguments], Any], str]:
        """Return `call` as a function, and as a template. In it `_function_` is called `name`."""
        tree = ast.parse(call, mode="eval")
        names = [*Arguments._fields, "_function_"]
        self._check_names(tree, *names)
        source = f"lambda {', '.join(names)}: ({ast.unparse(tree)})"
        function = eval(self._code(source), vars(self.module))
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id in Arguments._fields:
                node.id = f"\0{node.id}\1"
        text = literal(ast.unparse(tree).replace("_function_", name or ""))
        template = text.replace("\0", "{").replace("\1", "}")
        return lambda arguments: function(*arguments, self.function), template

    def _code(self, source: str) -> Any:
        return compile(source, __file__, "eval")  # As ours, so that a fault names no line of it.

    def _check_names(self, tree: ast.AST, *given: str) -> None:
        nodes = list(ast.walk(tree))
        used = [node for node in nodes if isinstance(node, ast.Name)]
        known = {*given, *vars(self.module), *vars(builtins)}
        known |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        known |= {node.id for node in used if isinstance(node.ctx, ast.Store)}
        if unknown := [node.id for node in used if node.id not in known]:
            raise LoadError(f"the name {unknown[0]!r} is not defined there")

    def _with_global(
        self, path: str, function: Callable[[Arguments], Any]
    ) -> Callable[[Arguments], Any]:
        *steps, name = path.split(".")
        owner: object = self.module
        for step in steps:
            owner = getattr(owner, step, None)
        # A game that was skipped may never have made its board, so a mention is enough.
        mentioned = (node.id for node in self.syntax if isinstance(node, ast.Name))
        if not hasattr(owner, name) and (steps or name not in mentioned):
            raise LoadError(f"--global {path}: the file has no such variable")
        if callable(getattr(owner, name, None)):
            raise LoadError(f"--global {path}: that is a function, not a board")

        def call(arguments: Arguments) -> Any:
            with lending(owner, name, arguments.board) as board:
                return function(arguments._replace(board=board))

        return call


def _load(target: Target) -> ModuleType:
    path = target.source if target.is_file else f"{target.source}.py"
    if not (target.is_file or (target.source.isidentifier() and os.path.isfile(path))):
        sys.path.insert(0, os.getcwd())
        return importlib.import_module(target.source)
    return load_as_only_file(path)
