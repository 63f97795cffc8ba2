"""Help in the editor: the docstrings, their examples, the source and the type hints."""

import ast
import doctest
import importlib
import inspect
import io
import pydoc
import typing
from importlib.resources import files

import pytest

import tictactoe
from support.extras import is_installed, need, needs
from tictactoe import _core

EXTRAS = {".arrays": "numpy", ".env": "gymnasium"}
INSTALLED = ["", ".a1", ".bots", *(name for name in EXTRAS if is_installed(EXTRAS[name]))]
MODULES = [importlib.import_module(f"tictactoe{name}") for name in INSTALLED]
PUBLIC = {
    f"{module.__name__}.{name}": (module, name) for module in MODULES for name in module.__all__
}
# The errors, the records, the levels and the type aliases, and the games that wait for a person.
NEED_NO_EXAMPLE = """
    SQUARES IllegalMoveError IllegalPositionError MoveAnalysis Step Tables
    Fault Mistake Odds SeatReport easy medium perfect Bot Move main
""".split()  # noqa: SIM905


def each_public(keep):
    kept = {key: pair for key, pair in PUBLIC.items() if keep(pair[1], getattr(*pair))}
    cases = [pytest.param(*pair, id=key) for key, pair in kept.items()]
    for name in sorted(EXTRAS.keys() - INSTALLED):
        cases.append(pytest.param(None, None, marks=needs(EXTRAS[name]), id=name))
    return pytest.mark.parametrize(("module", "name"), cases)


def is_written_in_python(name, item):
    in_rust = any(item is value for value in vars(_core).values())
    return not in_rust and name not in ("Bot", "Move")


@each_public(lambda name, item: name not in NEED_NO_EXAMPLE)
def test_the_example_runs(module, name):
    if name == "from_table":
        need("numpy")
    names = vars(tictactoe) | {key: getattr(module, key) for key in module.__all__}
    example = doctest.DocTestParser().get_doctest(names[name].__doc__, names, name, None, 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    results = runner.run(example)
    assert results.attempted
    assert not results.failed


def test_help_begins_with_the_five_names_and_main_in_use(monkeypatch):
    start = "\n".join(pydoc.render_doc(tictactoe, renderer=pydoc.plaintext).splitlines()[:30])
    for name in ("Board", "Player", "make_move", "check_winner", "is_full", "main"):
        assert f" {name}(" in start
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join("0010011102")))
    example = doctest.DocTestParser().get_doctest(tictactoe.__doc__, {}, "tictactoe", None, 0)
    example.examples[-1].want = "...X wins!\n"
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example).failed


@each_public(is_written_in_python)
def test_tools_find_the_source_and_the_types(module, name):
    item = getattr(module, name)
    # `inspect` looks for a class in the module that pickles name, and these are defined below it.
    if not (inspect.isclass(item) and module is tictactoe.bots):
        assert f" {name}" in inspect.getsource(item)
    if inspect.isclass(item):
        if name != "TicTacToeEnv":  # Gymnasium's base class has hints that do not resolve.
            typing.get_type_hints(item)
        own = [member for key, member in vars(item).items() if key == "__call__" or key[0] != "_"]
        functions = list(filter(inspect.isfunction, own))
    else:
        functions = [item]
    assert all("return" in typing.get_type_hints(function) for function in functions)


def documented(body, owner):
    """Each public definition in a part of the stub, with its twin in the binary."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            yield node, getattr(owner, node.name)
            yield from documented(node.body, getattr(owner, node.name))


def test_the_stub_has_the_binarys_docstrings():
    stub = ast.parse((files(tictactoe) / "_core.pyi").read_text("utf-8"))
    pairs = list(documented(stub.body, _core))
    assert len(pairs) > 50
    for node, twin in pairs:
        assert ast.get_docstring(node) == inspect.cleandoc(twin.__doc__), node.name
