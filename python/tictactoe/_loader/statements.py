"""Runs a file one top-level statement at a time, so that a game which it starts can be skipped."""

import __future__

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, ModuleType

from .abandon import AskedForInput, attempt


def run_statements(tree: ast.Module, module: ModuleType, import_: Callable[..., object]) -> None:
    """Run `tree` in `module`. A statement that asks for input is abandoned, and the rest runs."""
    vars(module)["__builtins__"] = {
        **vars(builtins),
        **{name: partial(_call_builtin, name) for name in ("input", "open", "print")},
        "__import__": import_,
        # Python's own two would close `sys.stdin`, and a notebook has neither.
        "exit": sys.exit,
        "quit": sys.exit,
    }
    game_was_skipped = False
    # All are compiled first, so that a file with a syntax error runs no line.
    for statement in list(_compile(tree, str(module.__file__))):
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


def _call_builtin(name: str, /, *args: object, **kwargs: object) -> object:
    """Look the name up at each call, since it may be replaced later, as tests do with `input`."""
    return getattr(builtins, name)(*args, **kwargs)


def _compile(tree: ast.Module, path: str) -> Iterator[CodeType]:
    flags = 0
    for number, statement in enumerate(tree.body):
        alone = ast.Module([statement], type_ignores=[])
        if number == 0 or ast.get_docstring(alone) is None:  # A later string would set `__doc__`.
            code = compile(alone, path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            yield code
