"""A user's loaded file, and the bot that a name and some flags make of it."""

import functools
import inspect
from types import ModuleType
from typing import Any

from ..._functions import accepts
from ..._players import Bot
from ..loading.failures import NoVerdict, not_loaded
from ..loading.statements import cell_error
from .board_bot import Adapter
from .call import Call, CallWithGlobal
from .flags import Flags
from .parameters import usual_arguments
from .target import Target


class Program:
    """The function or the call that `target` names in `module`."""

    def __init__(self, target: Target, module: ModuleType) -> None:
        self.module = module
        self._name = target.function
        # None if the user wrote the whole call.
        self.function: Any = None if target.is_call else self._find_function()

    def bot(self, flags: Flags) -> Bot:
        """With no flags, the function is a bot as it is."""
        if not any(flags):
            return self.function  # type: ignore[no-any-return]
        call, convention = self.call(flags), flags.convention()
        if flags.variable is None:
            return Adapter(call, convention)
        return Adapter(CallWithGlobal(call, *self.global_board(flags)), convention)

    def call(self, flags: Flags) -> Call:
        """Return the user's own call, or else the one that the function's signature asks for."""
        if self.function is None:
            return Call(self._name, vars(self.module))
        name = f"({self._name})" if ":" in self._name else self._name  # A lambda needs brackets.
        if flags.takes_board:
            if not accepts(self.function, 2):
                raise not_loaded("it does not take (board, symbol), as --takes-board says")
            return Call.of(self.function, name, ["board", "mark"])
        arguments = usual_arguments(self.function, has_global=bool(flags.variable))
        if arguments is None:
            raise NoVerdict(
                "unsure",
                "it does not take (board, mark): name a global board with --global, "
                'or write the whole call, as in "game.py:best_move(board, 2)"',
            )
        return Call.of(self.function, name, arguments)

    def global_board(self, flags: Flags) -> tuple[object, str]:
        """Return the module or object that holds `board` or `game.board`, and the last name."""
        *steps, name = str(flags.variable).split(".")
        owner = functools.reduce(getattr, steps, self.module)
        if callable(getattr(owner, name, None)):
            raise not_loaded(f"--global {flags.variable}: that is a function, not a board")
        return owner, name

    def _find_function(self) -> Any:
        names = vars(self.module)
        if self._name.isidentifier() and self._name not in names:
            if error := cell_error(self.module):
                raise error
            functions = [name for name, value in names.items() if inspect.isfunction(value)]
            has = f"; the file has {', '.join(functions)}" if functions else ""
            raise not_loaded(f"the module has no attribute {self._name!r}{has}")
        function = eval(compile(self._name, __file__, "eval"), names)
        if not callable(function):
            raise not_loaded(f"it is not a function, but of type {type(function).__name__}")
        if inspect.isfunction(function) and function.__code__.co_varnames[:1] == ("self",):
            raise not_loaded("it is a method, which needs an object, as in file.py:Player().move")
        return function
