"""The ways in which a function might have to be called, the likeliest first."""

import ast
import builtins
import contextlib
import importlib.util
import inspect
import itertools
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple

from ..call import Call, Given
from ..conventions import LAYOUTS
from ..flags import NUMBERINGS, Flags
from ..own_arguments import varies
from ..parameters import Parameter, parameters_to_fill
from ..program import Program

# What a parameter may be given, by its role. Each depth is meant to give a full search.
_OPTIONS: dict[str, list[Any]] = {
    "alpha": [-math.inf],
    "beta": [math.inf],
    "board": [Given.BOARD],
    "depth": [0, Given.EMPTIES, 9],
    "flag": [True, False],
    "other": [Given.OTHER],
    "mark": [Given.MARK, Given.OTHER],
    "unknown": [Given.BOARD, Given.MARK, Given.OTHER, 0, Given.EMPTIES, True],
}
_MOST_CALLS = 12
_BLANK = re.compile(r"[ 　]{0,3}| ?[-_.*#?+~・□＿－] ?")
_SYMBOL = re.compile(r" ?[^\s1-9|:,/()\[\]=] ?")
_CIRCLES = "Oo0○〇◯⭕●Ｏｏ"
_CROSSES = "Xx×✕✗❌Ｘｘ"


class Candidate(NamedTuple):
    """One way to call the function. With no flags, it is given a `Position`."""

    flags: Flags = Flags()
    call: Call | None = None  # None if the user wrote the call.
    is_told_its_mark: bool = False

    @property
    def kind_of_board(self) -> str:
        return repr((self.flags.layout, self.flags.cells))


def candidates(program: Program, *, as_arrays: bool) -> Iterator[Candidate]:
    """Yield the candidates on lists and dicts, or those on a NumPy array."""
    if not as_arrays:
        yield from _on([name for name in LAYOUTS if name != "array"], program)
    elif "numpy" in sys.modules or importlib.util.find_spec("numpy"):
        yield from _on(["array"], program)


def varying_parameter(program: Program, flags: Flags, call: Call | None) -> str:
    """Return a parameter, such as a depth, for which `call` has not the game's only value."""
    if call is None:
        return ""
    parameters = parameters_to_fill(program.function, has_global=bool(flags.variable))
    filled = zip(parameters, call.arguments, strict=False)
    for parameter, argument in filled:
        is_a_setting = argument.value not in (Given.BOARD, Given.MARK, Given.OTHER)
        if is_a_setting and varies(parameter.name, program.passed.get(parameter.name, [])):
            return parameter.name
    return program.varying_option(flags)


def _on(layouts: list[str], program: Program) -> Iterator[Candidate]:
    all_cells = _cells(program)
    for variable in [None, *_global_boards(program)]:
        for call in _calls(program, variable):
            is_told = any(map((call or program.expression).passes, (Given.MARK, Given.OTHER)))
            for (empty, first, second), layout in itertools.product(all_cells, layouts):
                sides: list[tuple[Any, str | None]] = [((empty, first, second), None)]
                # Pass the mark whose turn it really is, because another could hide a bug.
                if not is_told:
                    sides += [((empty, first, second), "O"), ((empty, first, second), "X")]
                    sides += [((empty, second, first), None)]
                for cells, plays in sides:
                    yield Candidate(Flags(layout, cells, plays, variable), call, is_told)


def _calls(program: Program, variable: str | None) -> list[Call | None]:
    if program.function is None:
        return [None] if variable or program.expression.passes(Given.BOARD) else []
    parameters = parameters_to_fill(program.function, has_global=bool(variable))[:7]
    options = [_options(each, program.passed.get(each.name, [])) for each in parameters]
    roles = [
        each.role if values is _OPTIONS[each.role] else "constant"
        for each, values in zip(parameters, options, strict=True)
    ]
    # Any parameter that is not known to be something else may be the mark, so one must get it.
    takes_a_mark = "mark" in roles or roles.count("unknown") > (0 if "board" in roles else 1)

    def fits(arguments: tuple[Any, ...]) -> bool:
        boards, marks, others = map(arguments.count, (Given.BOARD, Given.MARK, Given.OTHER))
        has_board = boards == 1 or (boards == 0 and variable is not None)
        has_mark = marks == 1 or (marks == 0 and not takes_a_mark)
        # Alone, `other` could stand in for the mark, so the parameter's name must ask for it.
        may_have_other = marks == 1 or "other" in roles
        return has_board and has_mark and (others == 0 or (others == 1 and may_have_other))

    fitting = filter(fits, itertools.product(*options))
    return [
        program.call_with(
            tuple(map(Parameter.given, parameters, arguments)), Flags(variable=variable)
        )
        for arguments in itertools.islice(fitting, _MOST_CALLS)
    ]


def _options(parameter: Parameter, passed: list[Any]) -> list[Any]:
    """Return what to try for a parameter. A constant that the file's game passes settles it."""
    constants = [value for value in passed if isinstance(value, int | float | str)]
    if not constants or parameter.role in ("board", "mark", "other"):
        return _OPTIONS[parameter.role]
    if parameter.role == "unknown" and not isinstance(constants[0], bool):
        if isinstance(constants[0], str) and len(constants[0].strip()) == 1:
            return _OPTIONS["mark"]
        if constants[0] in (-1, 0, 1, 2):  # It may be a mark or a depth.
            return [Given.MARK, *constants]
    return constants


def _cells(program: Program) -> list[tuple[Any, Any, Any]]:
    """Return the likely values of an empty square and the marks, from the file's own constants."""
    constants = Counter(node.value for node in program.nodes if isinstance(node, ast.Constant))
    texts = [value for value, _ in constants.most_common() if isinstance(value, str)]
    blanks = [text for text in texts if _BLANK.fullmatch(text)][:5]
    symbols = [text for text in texts if _SYMBOL.fullmatch(text) and text not in blanks]
    crosses = [text for text in symbols if text.strip() in _CROSSES]
    circles = [text for text in symbols if text.strip() in _CIRCLES]
    # Other symbols are mostly the answers to a prompt, so they count only where these are missing.
    pairs = [*itertools.product(crosses, circles)] or [*itertools.combinations(symbols[:3], 2)]
    # A function that is told its mark may never spell one out.
    pairs = [*pairs[:4], ("X", "O")] if crosses and circles else [("X", "O"), *pairs[:4]]

    empties = [*blanks, None, 0, *NUMBERINGS.values(), *(b for b in (" ", "") if b not in blanks)]
    # Many functions only look for marks, so the quiz cannot tell. The file's own board can.
    filled_with = [_leaves(node) for node in program.nodes if isinstance(node, ast.List)]
    empties.sort(key=lambda empty: empty in filled_with, reverse=True)
    cells: list[tuple[Any, Any, Any]] = [
        (empty, *pair) for pair in dict.fromkeys(pairs) for empty in empties
    ]
    cells += [(0, 1, -1), (0, 1, 2), (None, 1, -1), (None, 1, 2), (None, 0, 1), (-1, 0, 1)]
    # The mark "0" cannot go with a square that shows "0".
    return [each for each in cells if each[0] != NUMBERINGS["'0'..'8'"] or "0" not in each]


def _leaves(node: ast.AST) -> list[object]:
    return [leaf.value for leaf in ast.walk(node) if isinstance(leaf, ast.Constant)]


def _global_boards(program: Program) -> list[str]:
    """Return the globals that functions use as a board. A skipped game may not have made it yet."""
    indexed = Counter(
        getattr(node.value, "id", "") for node in program.nodes if isinstance(node, ast.Subscript)
    )
    namespace = vars(program.module)
    functions = [value for value in namespace.values() if inspect.isfunction(value)]
    used = {name for function in functions for name in _global_names(function.__code__)}
    boards = [
        name
        for name in sorted(used)
        if _is_board(namespace.get(name)) or (name in indexed and _is_unset(name, namespace))
    ]
    return sorted(boards, key=lambda name: -indexed[name])[:3]


def _global_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _global_names(inner)


def _is_unset(name: str, namespace: dict[str, Any]) -> bool:
    value = namespace.get(name, getattr(builtins, name, None))
    return value is None or (isinstance(value, list) and not value)


def _is_board(value: Any) -> bool:
    if not (isinstance(value, list | dict) or type(value).__name__ == "ndarray"):
        return False
    for layout in LAYOUTS.values():
        with contextlib.suppress(LookupError, TypeError):
            cells = layout.cells(value)
            is_flat = all(isinstance(cell, str) or not hasattr(cell, "__len__") for cell in cells)
            if is_flat and len(value) in ((3,) if layout.keys is None else (9, 10)):
                return True
    return False
