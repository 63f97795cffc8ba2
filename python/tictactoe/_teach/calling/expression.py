"""What the user wrote after the colon of a bot's name. It is the only text that is evaluated."""

import ast
import builtins
from typing import Any

from ..._text.display import quoted
from ..loading.no_verdict import not_loaded
from .call import Given, Values
from .own_game import last_name


class Expression:
    """Python that sees a file's `namespace`. In a call, it also sees the names of `Values`."""

    def __init__(self, text: str, namespace: dict[str, Any], *, is_call: bool) -> None:
        parameters = Values._fields if is_call else ()
        self._tree = ast.parse(text, mode="eval")
        nodes = list(ast.walk(self._tree))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        self.names = {last_name(node) or "" for node in nodes}
        self._parameters = [(node, node.id) for node in names if node.id in parameters]

        known = {*parameters, *namespace, *vars(builtins)}
        known |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        known |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
        for node in names:
            if node.id not in known:
                raise not_loaded(f"the name {node.id!r} is not defined there")

        source = f"lambda {', '.join(parameters)}: ({ast.unparse(self._tree)})"
        # Compile under this file's name, so that error reports skip these lines.
        self.evaluate = eval(compile(source, __file__, "eval"), namespace)

    def make(self, values: Values) -> Any:
        return self.evaluate(*values)

    def show(self, values: Values) -> str:
        for node, name in self._parameters:
            node.id = quoted(getattr(values, name))
        return ast.unparse(self._tree)

    def passes(self, given: Given) -> bool:
        return any(name == given.value for _, name in self._parameters)
