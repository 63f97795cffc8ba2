"""What the package ships, and what importing it costs."""

import ast
import graphlib
import importlib
import inspect
import itertools
import re
import sys
from collections import Counter
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

import pytest

import tictactoe
from support import python, run
from support.extras import needs
from tictactoe._text import checklist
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


@pytest.mark.parametrize(
    ("english", "japanese"),
    [(English, Japanese), (checklist.EnglishChecklist, checklist.JapaneseChecklist)],
)
def test_every_message_exists_in_both_languages_with_the_same_fields(english, japanese):
    def fields(language):
        return {
            name: [*text] if isinstance(text, dict) else set(re.findall(r"{(\w+)", str(text)))
            for name, text in vars(language).items()
            if not name.startswith("_")
        }

    assert fields(japanese) == fields(english)


@pytest.mark.parametrize(
    "words", [["-c", "import tictactoe"], ["-m", "tictactoe"], ["-m", "tictactoe", "play", "easy"]]
)
def test_playing_loads_neither_the_audit_nor_the_teachers_tools(words):
    imports = run("-X", "importtime", *words, command=[sys.executable], typed="b2\n").err
    assert "tictactoe._core" in imports
    assert not re.search(r"_teach|_bots\.(audit|loading|own_board)", imports)


def test_the_bots_library_loads_none_of_the_teachers_tools():
    loaded = python("import sys, tictactoe.bots; print(*sys.modules)")
    assert "tictactoe._bots.audit" in loaded
    assert "_teach" not in loaded


# A part imports only from those before it.
PARTS = """
    _core _text _types _bots/__init__ _bots/wrapping _bots/players _hints _classic _a1 a1
    _game _play arrays env _bots/loading _bots/own_board _bots/audit bots _exits _console
    _teach/__init__ _teach/host _teach/calling _teach/grading _teach/courses _teach/whole_game
    _teach/commands _cli __main__ __init__
""".split()  # noqa: SIM905
PACKAGE = files(tictactoe)
SOURCES = sorted(path.relative_to(PACKAGE).with_suffix("") for path in PACKAGE.rglob("*.py"))


def place_of(names):
    return PARTS.index("/".join(names[:2]) if names[0] in ("_bots", "_teach") else names[0])


def imports_of(source):
    """The dotted name of all that a file takes from the package, under TYPE_CHECKING too."""
    package = source.parent.parts
    for node in ast.walk(ast.parse((PACKAGE / f"{source}.py").read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = [*package[: len(package) + 1 - node.level], *(node.module or "").split(".")]
            yield from ([*filter(None, base), alias.name] for alias in node.names)


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.as_posix())
def test_imports_go_one_way_and_take_no_private_name(source):
    for names in imports_of(source):
        assert place_of(names) <= place_of(source.parts), names
        assert not re.match("_[a-z]", names[-1], re.I) or len(names) == 1, names


def test_a_class_name_has_one_meaning():
    texts = [path.read_text("utf-8") for path in PACKAGE.rglob("*.py")]
    texts.append((PACKAGE / "_core.pyi").read_text("utf-8"))
    names = Counter(re.findall(r"^class ([A-Z]\w*)", "\n".join(texts), re.M))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_files_import_each_other():
    def modules(names):
        return {name for name in map(Path, itertools.accumulate(names, join)) if name in SOURCES}

    def join(folder, name):
        return f"{folder}/{name}"

    needs = {source: set().union(*map(modules, imports_of(source))) for source in SOURCES}
    assert len(list(graphlib.TopologicalSorter(needs).static_order())) == len(SOURCES)


# These hold words that are matched or run, and not shown.
NOT_MESSAGES = {
    "_teach/calling/parameters": "the words in parameters' names",
    "_teach/host/lifeline": "a command for the shell",
    "_teach/host/process": "the source that starts a child",
}


def strings_in(tree):
    """Every string that is not a docstring, a regular expression or an assertion's message."""
    for node in ast.iter_child_nodes(tree):
        is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_a_pattern = isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re.")
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif not (is_a_docstring or is_a_pattern or isinstance(node, ast.Assert)):
            yield from strings_in(node)


def test_the_teachers_tools_write_no_sentence_of_their_own():
    """All that they say is in `_text`, where another test demands both languages."""
    sentences = []
    for source in SOURCES:
        if source.parts[0] == "_teach" and source.as_posix() not in NOT_MESSAGES:
            tree = ast.parse((PACKAGE / f"{source}.py").read_text("utf-8"))
            sentences += [text for text in strings_in(tree) if re.search("[a-z]{2} [a-z]{2}", text)]
    assert sentences == []
