"""Runs a file one top-level statement at a time, so that a game which it starts can be skipped."""

import __future__

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, ModuleType

from .abandon import AskedForInput, attempt
from .source import Parts


def run_statements(parts: Parts, module: ModuleType, import_: Callable[..., object]) -> None:
    """Run a file in `module`. A statement that asks for input is abandoned, and the rest runs."""
    vars(module)["__builtins__"] = {
        **vars(builtins),
        **{name: _Builtin(name) for name in ("input", "open", "print")},
        "__import__": import_,
        # Python's own two would close `sys.stdin`, and a notebook has neither.
        "exit": sys.exit,
        "quit": sys.exit,
    }
    if module.__file__ not in parts:  # It is a notebook, where this needs no import.
        vars(module)["__builtins__"]["display"] = print
    game_was_skipped = False
    # All are compiled first, so that a file with a syntax error runs no line.
    for statement in list(_compile(parts)):
        try:
            attempt(partial(exec, statement, vars(module)))
        except AskedForInput:
            game_was_skipped = True
        except (ImportError, SyntaxError):
            raise
        except (Exception, SystemExit):
            # The code after a game often needs the game's result, or calls `exit()`.
            if not game_was_skipped:
                raise


class _Builtin:
    """Looks its name up at each call, since tests replace `input` and `print` after the load.

    It is no function and no `partial`, because `say = print` in a class would make those methods.
    """

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return getattr(builtins, self.__name__)(*arguments, **keywords)


def _compile(parts: Parts) -> Iterator[CodeType]:
    flags = 0
    statements = [(name, statement) for name, tree in parts.items() for statement in tree.body]
    for number, (name, statement) in enumerate(statements):
        alone = ast.Module([statement], type_ignores=[])
        if number == 0 or ast.get_docstring(alone) is None:  # A later string would set `__doc__`.
            code = compile(alone, name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            yield code
