"""Runs a file one top-level statement at a time, so that a game which it starts can be skipped."""

import __future__

import ast
import builtins
import functools
from types import CodeType, ModuleType
from typing import NamedTuple, NoReturn

from ..._text.language import messages
from .abandon import AskedForInput, attempt
from .source import is_a_notebook, read_cells, read_source

_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


def run_file(path: str, module: ModuleType) -> None:
    """Run a file in `module`. In a notebook, the cells after one that fails still run."""
    if not is_a_notebook(path):
        run_source(read_source(path), path, module)
        return
    for name, cell in read_cells(path).items():
        try:
            run_source(cell, name, module)
        except (Exception, SystemExit) as error:
            vars(module).setdefault("__getattr__", _FailedCell(error))


def cell_error(module: ModuleType) -> BaseException | None:
    """Return the first error in a notebook, which may be why a function is missing."""
    found = vars(module).get("__getattr__")
    return found.error if isinstance(found, _FailedCell) else None


def run_source(source: str, name: str, module: ModuleType) -> None:
    """Run `source`. A statement that asks for input is abandoned, and the rest still runs."""
    variables = vars(module)
    # An earlier cell of a notebook may have run `from __future__ import annotations`.
    has_lazy_annotations = variables.get("annotations") is __future__.annotations
    game_was_skipped = False
    for statement in _compile_statements(source, name, has_lazy_annotations):
        try:
            attempt(functools.partial(exec, statement, variables))
        except AskedForInput:
            game_was_skipped = True
        except (ImportError, SyntaxError):
            raise
        except (Exception, SystemExit):
            # The code after a game often needs the game's result, or calls `exit()`.
            if not game_was_skipped:
                raise
        _share_new_builtins(module)


@functools.lru_cache  # A command may load a file hundreds of times.
def _compile_statements(source: str, name: str, has_lazy_annotations: bool) -> list[CodeType]:
    """Compile all of them before any runs, so that a syntax error lets no line run."""
    flags = _LAZY_ANNOTATIONS if has_lazy_annotations else 0
    compiled = []
    for number, statement in enumerate(ast.parse(source, name).body):
        alone = ast.Module([statement], type_ignores=[])
        if number > 0 and ast.get_docstring(alone) is not None:
            continue  # Compiled alone, a string would replace the module's docstring.
        code = compile(alone, name, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & _LAZY_ANNOTATIONS
        compiled.append(code)
    return compiled


def _share_new_builtins(module: ModuleType) -> None:
    """If `module` has builtins of its own, add any that are new, such as the `_` of `gettext`."""
    own = vars(module)["__builtins__"]
    if own is not builtins:
        for name in vars(builtins).keys() - own.keys():
            own[name] = getattr(builtins, name)


class _FailedCell(NamedTuple):
    """A notebook's `__getattr__`, which shows the error for a name that is missing."""

    error: BaseException

    def __call__(self, name: str) -> NoReturn:
        reason = messages().cell_failed.format(name=repr(name))
        raise AttributeError(reason) from self.error
