"""`bots.load`."""

import builtins
import pickle
import sys

import pytest

import tictactoe
from tictactoe import bots


@pytest.fixture
def load(tmp_path):
    def write_and_load(source, folder="a", name="tictactoe.py", **neighbours):
        files = {name: source} | {f"{stem}.py": text for stem, text in neighbours.items()}
        for file, text in files.items():
            (tmp_path / folder / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / file).write_text(text, "utf-8")
        return bots.load(tmp_path / folder / name)

    return write_and_load


def test_a_file_called_tictactoe_hides_nothing_and_changes_nothing(load):
    path, argv, stdin, ask, trace = [*sys.path], sys.argv, sys.stdin, builtins.input, sys.gettrace()
    module = load('"""Mine."""\nimport tictactoe\ninput()\n"Not mine."\ndef f(): pass')
    assert module.tictactoe == tictactoe
    assert sys.modules["tictactoe"] == tictactoe
    assert module.__doc__ == "Mine."
    assert pickle.loads(pickle.dumps(module.f)) == module.f
    assert sys.path == path
    assert sys.argv == argv
    assert sys.stdin is stdin
    assert builtins.input is ask
    assert sys.gettrace() is trace


@pytest.mark.parametrize(
    "source",
    [
        "import helper\ndef who(): return helper.name",
        "def who():\n    from helper import name\n    return name",
        "import importlib\nname = importlib.import_module('helper').name\ndef who(): return name",
        "import pickle\nname = pickle.loads(b'chelper\\nname\\n.')\ndef who(): return name",
        "import kit.inner\ndef who(): return kit.inner.name",
    ],
)
def test_two_files_never_share_a_neighbour(load, source):
    inner = {"kit/inner": "from helper import name"}
    modules = [load(source, name, helper=f"name = {name!r}", **inner) for name in "ab"]
    assert [module.who() for module in modules] == ["a", "b"]
    assert "helper" not in sys.modules


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from tictactoe import Board as got", "theirs"),
        ("import tictactoe as ttt\ngot = ttt.Board", "theirs"),
        ("from tictactoe import Position as got", tictactoe.Position),
        ("import tictactoe.bots\ngot = tictactoe.bots", bots),
    ],
)
def test_a_neighbour_called_tictactoe(load, source, expected):
    assert load(source, name="ai.py", tictactoe="Board = 'theirs'").got == expected


@pytest.mark.parametrize(
    "game",
    [
        "name = input('Name? ')\nprint('Hello', name)",
        "while True:\n    try: input()\n    except: pass",
        "def ask():\n    while True:\n        try: return input()\n        except: pass\n"
        "while True:\n    try: ask()\n    except BaseException: pass",
        "import sys\nfor line in sys.stdin: pass\nsys.exit('Goodbye')",
        "import game",
    ],
)
def test_a_statement_that_asks_for_input_is_abandoned(load, game):
    module = load(f"before = 1\n{game}\ndef after(): return 2", game="while True: input()")
    assert module.before == 1
    assert module.after() == 2


def test_afterwards_its_game_can_be_played(load, monkeypatch):
    module = load("def main(): return input()\nmain()")
    monkeypatch.setattr("builtins.input", lambda: "B2")
    assert module.main() == "B2"


def test_an_autograder_can_patch_print(load, monkeypatch):
    module, printed = load("def greet(): print('hello')"), []
    monkeypatch.setattr("builtins.print", printed.append)
    module.greet()
    assert printed == ["hello"]


def test_print_in_a_class_is_not_a_method(load, capsys):
    load("class Game:\n    say = print\nGame().say('hello')")
    assert capsys.readouterr().out == "hello\n"


def test_future_annotations_hold_for_the_whole_file(load):
    assert load("from __future__ import annotations\ndef f(board: Later): return 1").f(0) == 1


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("1 / 0", ZeroDivisionError),
        ("print 'hello'", SyntaxError),
        ("input()\nimport nothing_like_it", ImportError),
        ("raise SystemExit", ImportError),
    ],
)
def test_other_errors_reach_the_caller(load, source, error):
    with pytest.raises(error):
        load(source)


@pytest.mark.parametrize(
    "neighbour", ["# Position\nSIZE = 3", "def f(Position): pass", "def f():\n    Position = 1"]
)
def test_only_what_a_neighbour_called_tictactoe_defines_counts(load, neighbour):
    module = load("from tictactoe import Position", name="ai.py", tictactoe=neighbour)
    assert module.Position is tictactoe.Position


def test_a_broken_neighbour_called_tictactoe_is_not_replaced_by_the_package(load):
    with pytest.raises(SyntaxError):
        load("from tictactoe import is_full", name="ai.py", tictactoe="def is_full(:")


def test_a_builtin_that_the_file_installs(load, monkeypatch):
    monkeypatch.setattr(builtins, "translate", None, raising=False)
    monkeypatch.delattr(builtins, "translate")
    assert load("import builtins\nbuiltins.translate = str.upper\nA = translate('a')").A == "A"
