"""A user's loaded file, and the bot that a name and some flags make of it."""

import ast
import functools
import inspect
from types import ModuleType
from typing import Any

from ..._functions import accepts
from ..._players import Bot, Weighted
from ..loading.folder import Folder, file_of
from ..loading.no_verdict import not_loaded
from ..loading.source import list_functions, parse_file
from .board_bot import Adapter, BoardBot
from .call import Argument, Call, Given
from .conventions import Convention
from .expression import Expression
from .flags import Flags
from .global_board import with_global_board
from .own_arguments import VARIES, Passed, passed_to, varies
from .own_game import OwnGame
from .parameters import optional_settings, parameters_to_fill, usual_arguments
from .target import Target


class Program:
    """The function or the call that `target` names in `module`, which came from `folder`."""

    def __init__(self, target: Target, module: ModuleType, folder: Folder) -> None:
        self.target = target
        self.module = module
        self._folder = folder
        if target.function.isidentifier() and not hasattr(self.module, target.function):
            has = list_functions(file_of(self.module))
            raise not_loaded(f"the module has no attribute {target.function!r}{has}")
        self.expression = Expression(target.function, vars(self.module), is_call=target.is_call)
        # None if the user wrote the whole call.
        self.function: Any = None if target.is_call else _checked(self.expression.evaluate())

    @functools.cached_property
    def modules(self) -> list[ModuleType]:
        """The file, and the neighbours that it has imported."""
        return list(dict.fromkeys([self.module, *self._folder.modules()]))

    @functools.cached_property
    def _trees(self) -> dict[ModuleType, ast.Module]:
        return {module: parse_file(file_of(module)) for module in self.modules}

    @functools.cached_property
    def own_game(self) -> OwnGame:
        return OwnGame(self._trees, self.expression.names | {self.function_name})

    @functools.cached_property
    def nodes(self) -> list[ast.AST]:
        return [node for tree in self._trees.values() for node in ast.walk(tree)]

    @functools.cached_property
    def passed(self) -> Passed:
        return passed_to(self.function, self.function_name, self.own_game)

    def own_options(self, flags: Flags) -> Passed:
        """Return the optional parameters, such as a depth, that the file's game sets."""
        defaults = optional_settings(self.function, has_global=bool(flags.variable))
        passed = {name: self.passed.get(name, []) for name in defaults}
        return {
            name: values for name, values in passed.items() if values not in ([], [defaults[name]])
        }

    def varying_option(self, flags: Flags) -> str:
        """Return one of those for which the game passes no single constant, or ""."""
        options = {} if self.function is None or flags.takes_board else self.own_options(flags)
        return next((name for name, values in options.items() if varies(name, values)), "")

    @property
    def function_name(self) -> str:
        """The name under which the file itself would call the function."""
        return getattr(self.function, "__name__", self.target.function)

    def plainly_takes_a_position(self) -> bool:
        """Return whether the source shows that. A trial call could change the bot's memory."""
        if isinstance(self.function, Weighted | BoardBot):
            return True
        if not accepts(self.function, 1):
            return False
        names = [
            parameter.name for parameter in parameters_to_fill(self.function, has_global=False)[:1]
        ]
        return any(
            node.attr in ("legal_moves", "best_moves") and getattr(node.value, "id", "") in names
            for node in self.nodes
            if isinstance(node, ast.Attribute)
        )

    def tells_the_mark(self, flags: Flags, call: Call | None) -> bool:
        """Return whether the bot learns its side, from an argument or from a `Position`."""
        if self.function is not None and not any(flags):
            return True
        made = self.expression if self.function is None else call or self.usual_call(flags)
        return made.passes(Given.MARK) or made.passes(Given.OTHER)

    def variable_in_doubt(self, flags: Flags, *, is_unbeatable: bool) -> str | None:
        board = None
        if flags.variable:
            board = getattr(self._owner_of(flags.variable), flags.variable.split(".")[-1], None)
        return self.own_game.variable_in_doubt(board, is_unbeatable=is_unbeatable)

    def bot(self, flags: Flags, call: Call | None) -> Bot:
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

    def call_with(self, arguments: tuple[Argument, ...], flags: Flags) -> Call:
        """Return a call with these arguments, and the optional ones that the file's game gives."""
        name = self.target.function
        for key, values in self.own_options(flags).items():
            default = inspect.signature(self.function).parameters[key].default
            arguments += (Argument(default if values[0] is VARIES else values[0], key),)
        return Call(f"({name})" if ":" in name else name, arguments)  # A lambda needs brackets.

    def usual_call(self, flags: Flags) -> Call:
        """Return the call that the flags stand for."""
        if not flags.takes_board:
            name, has_global = self.target.function, bool(flags.variable)
            arguments = usual_arguments(self.function, name, has_global=has_global)
            return self.call_with(arguments, flags)
        if not accepts(self.function, 2):
            raise not_loaded("it does not take (board, symbol), as --takes-board says")
        return Call(self.target.function, (Argument(Given.BOARD), Argument(Given.MARK)))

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


def _checked(function: object) -> object:
    if not callable(function):
        raise not_loaded(f"it is not a function, but of type {type(function).__name__}")
    if inspect.isfunction(function) and function.__code__.co_varnames[:1] == ("self",):
        raise not_loaded(
            "it is a method, which needs an object: name one, as in file.py:Player().move, "
            "or write an adapter (see docs/teachers.md)"
        )
    return function
