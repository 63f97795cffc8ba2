"""What the package ships, and what importing it costs."""

import ast
import importlib
import inspect
import re
from importlib.metadata import version
from importlib.resources import files
from string import Formatter

import pytest

import tictactoe
from support import python, run
from support.extras import needs
from tictactoe._text.english import English
from tictactoe._text.japanese import Japanese

MODULES = [
    "tictactoe",
    "tictactoe.a1",
    "tictactoe.bots",
    pytest.param("tictactoe.arrays", marks=needs("numpy")),
    pytest.param("tictactoe.env", marks=needs("gymnasium")),
]


def test_it_ships_its_types_and_one_version():
    assert (files(tictactoe) / "py.typed").is_file()
    assert (files(tictactoe) / "_core.pyi").is_file()
    assert tictactoe.__version__ == version("tictactoe-rs")


def has_own_docstring(item):
    # A dataclass with none is given its signature instead.
    return bool(item.__doc__) and not item.__doc__.startswith(f"{getattr(item, '__name__', '')}(")


@pytest.mark.parametrize("module_name", MODULES)
def test_public_names_are_documented_and_classes_live_where_they_are_imported(module_name):
    module = importlib.import_module(module_name)
    assert module.__doc__
    for name in module.__all__:
        item = getattr(module, name)
        assert has_own_docstring(item), name
        if inspect.isclass(item):
            assert item.__module__ == module.__name__
            fields = getattr(item, "__dataclass_fields__", {})
            assert all(field in item.__doc__ for field in fields if field[0] != "_"), name
            public = {key for key in vars(item) if not key.startswith("_")} - {*fields, "metadata"}
            assert all(vars(item)[key].__doc__ for key in public), name


def test_importing_loads_nothing_but_the_package():
    loaded = python(
        "import sys; old = set(sys.modules); import tictactoe.a1; print(*set(sys.modules) - old)"
    )
    assert {name.partition(".")[0] for name in loaded.split()} == {"tictactoe"}


@pytest.mark.parametrize(
    "words", [[], ["--style", "a1"], ["play"], ["analyze"], ["audit", "perfect"]]
)
def test_only_the_screen_imports_prompt_toolkit(words):
    imports = run(*words, PYTHONPROFILEIMPORTTIME="1").err
    assert "tictactoe._cli" in imports
    assert "prompt_toolkit" not in imports
    assert "numpy" not in imports


@pytest.mark.parametrize("name", ["a1", "bots"])
def test_a_submodule_loads_when_it_is_first_used(name):
    assert python(f"import tictactoe; print(tictactoe.{name}.__name__)") == f"tictactoe.{name}\n"


def test_every_message_exists_in_both_languages_with_the_same_fields():
    def fields(language):
        return {
            name: {field for _, field, _, _ in Formatter().parse(text) if field}
            for name, text in vars(language).items()
            if not name.startswith("_")
        }

    assert fields(Japanese) == fields(English)


# A part imports only from those before it.
PARTS = """
    _core _text _types _hints _classic _a1 a1 arrays _functions _players _exits _console _teach bots
    _game _picture env _play _cli __main__ __init__
""".split()  # noqa: SIM905


def imports_of(path):
    """The dotted name of all that a source file takes from the package when it runs."""
    package = path.relative_to(files(tictactoe)).parent.parts
    tree = ast.parse(path.read_text("utf-8"))
    tree.body = [
        node
        for node in tree.body
        if "TYPE_CHECKING" not in ast.unparse(getattr(node, "test", ast.Pass()))
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = [*package[: len(package) + 1 - node.level], *(node.module or "").split(".")]
            yield from ([*filter(None, base), alias.name] for alias in node.names)


SOURCES = sorted(files(tictactoe).rglob("*.py"))
each_source = pytest.mark.parametrize(
    "path", SOURCES, ids=lambda path: path.relative_to(files(tictactoe)).as_posix()
)


@each_source
def test_imports_go_one_way_and_take_no_private_name(path):
    own = path.relative_to(files(tictactoe)).parts[0].removesuffix(".py")
    assert own in PARTS
    for part, *names in imports_of(path):
        assert own == "_teach" or PARTS.index(part) <= PARTS.index(own), part
        assert not any(re.match("_[a-z]", name, re.I) for name in names), names
