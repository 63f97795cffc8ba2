"""Runs code one top-level statement at a time, so that a game which it starts can be skipped."""

import __future__

import ast
import builtins
import functools
from types import CodeType, ModuleType

from .abandon import AskedForInput, attempt

_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class Statements:
    """The code of a file or of a cell."""

    def __init__(self, source: str, name: str) -> None:
        self.line_reached = 1  # Where the latest statement to be run begins.
        self.has_skipped_a_game = False
        self._source = source
        self._name = name

    def run(self, module: ModuleType) -> None:
        """A statement that asks for input is abandoned, and the rest still runs."""
        variables = vars(module)
        # An earlier cell of a notebook may have run `from __future__ import annotations`.
        has_lazy_annotations = variables.get("annotations") is __future__.annotations
        for line, statement in _compile_statements(self._source, self._name, has_lazy_annotations):
            self.line_reached = line
            try:
                attempt(functools.partial(exec, statement, variables))
            except AskedForInput:
                self.has_skipped_a_game = True
            except (ImportError, SyntaxError):
                raise
            except (Exception, SystemExit):
                # The code after a game often needs the game's result, or calls `exit()`.
                if not self.has_skipped_a_game:
                    raise
            _share_new_builtins(module)


@functools.lru_cache  # A command may load a file hundreds of times.
def _compile_statements(
    source: str, name: str, has_lazy_annotations: bool
) -> list[tuple[int, CodeType]]:
    """Compile all of them before any runs, so that a syntax error lets no line run."""
    flags = _LAZY_ANNOTATIONS if has_lazy_annotations else 0
    compiled = []
    for number, statement in enumerate(ast.parse(source, name).body):
        alone = ast.Module([statement], type_ignores=[])
        if number > 0 and ast.get_docstring(alone) is not None:
            continue  # Compiled alone, a string would replace the module's docstring.
        code = compile(alone, name, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & _LAZY_ANNOTATIONS
        compiled.append((statement.lineno, code))
    return compiled


def _share_new_builtins(module: ModuleType) -> None:
    """If `module` has builtins of its own, add any that are new, such as the `_` of `gettext`."""
    own = vars(module)["__builtins__"]
    if own is not builtins:
        for name in vars(builtins).keys() - own.keys():
            own[name] = getattr(builtins, name)
