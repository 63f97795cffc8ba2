"""The function or the call that a user has named, once its file is loaded."""

import functools
import inspect
from types import ModuleType
from typing import Any

from ..._bots.loading.failures import TYPED_CODE
from ..._bots.loading.notebook import failed_cells
from ..._bots.own_board.adapter import Adapter
from ..._bots.own_board.call import Call, CallWithGlobal, FunctionCall, WrittenCall
from ..._bots.players import Bot
from ..._bots.wrapping import accepts
from ..._text.language import messages
from ..host.blame import cell_to_blame, may_be_due_to_the_surroundings
from ..host.no_verdict import NoVerdict, not_loaded
from ..host.worker import Worker
from .flags import Flags
from .parameters import method_call, usual_call
from .target import Target


class LoadedBot:
    """What `target` names in `module`. With flags that say how to call it, it becomes a bot."""

    def __init__(self, target: Target, module: ModuleType, worker: Worker) -> None:
        self.module = module
        self._name = target.function
        self._source = target.source
        self._worker = worker
        # It is None if the user wrote the whole call.
        self.function: Any = None if target.is_call else self._find_function()

    def bot(self, flags: Flags) -> Bot:
        if flags.are_empty:  # The function takes a `Position`, so it is a bot as it is.
            return self.function  # type: ignore[no-any-return]
        return self.adapter(flags)

    def adapter(self, flags: Flags) -> Adapter:
        call = self.call(flags)
        if flags.variable is not None:
            owner, name = self.global_board(flags.variable)
            call = CallWithGlobal(call, owner, name)
        return Adapter(call, flags.convention())

    def call(self, flags: Flags) -> Call:
        """Return the user's own call, or else the one that the function's signature asks for."""
        if self.function is None:
            return WrittenCall(self._name, vars(self.module))
        name = f"({self._name})" if ":" in self._name else self._name  # A lambda needs brackets.
        if flags.takes_board:
            if not accepts(self.function, 2):
                raise not_loaded(messages().not_as_takes_board_says)
            return FunctionCall(self.function, name, ["board", "mark"], {})
        call = usual_call(self.function, name, has_global=flags.variable is not None)
        if call is None:
            raise NoVerdict("unsure", messages().unknown_parameters)
        return call

    def global_board(self, variable: str) -> tuple[object, str]:
        """For `board` or `game.board`, return the module or object that has it, and "board"."""
        *owners, name = variable.split(".")
        try:
            owner = functools.reduce(getattr, owners, self.module)
        except AttributeError:
            raise not_loaded(messages().no_such_global.format(name=variable)) from None
        if callable(getattr(owner, name, None)):
            raise not_loaded(messages().global_is_a_function.format(name=variable))
        return owner, name

    def _find_function(self) -> Any:
        variables = vars(self.module)
        if self._name.isidentifier() and self._name not in variables:
            raise self._why_it_is_missing()
        function = eval(compile(self._name, TYPED_CODE, "eval"), variables)
        if not callable(function):
            raise not_loaded(messages().not_a_function.format(type=type(function).__name__))
        if inspect.isfunction(function) and function.__code__.co_varnames[:1] == ("self",):
            raise self._call_to_write(self._name) or not_loaded(messages().needs_an_object)
        return function

    def _why_it_is_missing(self) -> BaseException:
        if is_a_method := self._call_to_write(self._name):
            return is_a_method
        failed = failed_cells(self.module)
        if not failed:
            return self._no_such_function()
        cell = cell_to_blame(failed, self._name) or failed[0]
        if may_be_due_to_the_surroundings(cell.error):
            return NoVerdict("unsure", self._worker.cell_failed(cell))
        return cell.error

    def _call_to_write(self, name: str) -> NoVerdict | None:
        """For `move` or `Player.move`, return a message with the call for each class that fits."""
        class_name, _, method = name.rpartition(".")
        calls = []
        for found, value in vars(self.module).items():
            is_own_class = inspect.isclass(value) and value.__module__ == self.module.__name__
            if (
                is_own_class
                and class_name in ("", found)
                and callable(getattr(value, method, None))
            ):
                calls.append(f'"{self._source}:{method_call(found, value, method)}"')
        if not calls:
            return None
        return not_loaded(messages().is_a_method.format(calls=messages().or_.join(calls)))

    def _no_such_function(self) -> NoVerdict:
        reason = messages().no_such_function.format(name=repr(self._name))
        functions = [name for name, value in vars(self.module).items() if inspect.isfunction(value)]
        if functions:
            reason += messages().its_functions.format(names=messages().comma.join(functions))
        return not_loaded(reason)
