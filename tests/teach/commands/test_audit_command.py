"""`tictactoe audit`, and the loading of a user's bot."""

import json
import os
import sysconfig
from collections import Counter
from pathlib import Path

import pytest

from support import CASES, TIMEOUT, interrupt, posix_only, run, start
from tictactoe import bots

pytestmark = pytest.mark.slow

PERFECT = "def bot(position): return position.best_moves[0]\n"


def as_json(report):
    return report.to_dict() | {"convention": []}


@pytest.mark.parametrize(("level", "status"), [("easy", 1), ("medium", 1), ("perfect", 0)])
def test_the_levels(level, status):
    report = bots.audit(getattr(bots, level), seats="O")
    done = run("audit", level, "--seats", "O", "--json")
    assert done.status == status
    assert json.loads(done.out) == as_json(report)
    assert done.err == ""
    for lang in ("en", "ja"):
        assert (
            run("audit", level, "--seats", "O", "--lang", lang).out == report.explain(lang) + "\n"
        )


def test_a_function_in_the_tutorials_style(bot_file):
    name = bot_file(
        "from tictactoe import Position\n"
        "def bot(board, symbol): return divmod(Position(board).best_moves[0], 3)"
    )
    assert run("audit", name, "--takes-board").status == 0
    assert run("audit", name).status == 0


@pytest.mark.parametrize("name", ["mine.py", "tictactoe.py", "random.py", "私の bot.py"])
def test_a_file_may_have_any_name_and_import_its_neighbours(bot_file, name):
    bot_file(PERFECT, "neighbour.py")
    source = (
        "\ufefffrom __future__ import annotations\r\nimport dataclasses, tictactoe, random\r\n"
        "from neighbour import bot\r\ntictactoe.Position, random.choice, __file__\r\n"
        "@dataclasses.dataclass\r\nclass Settings: depth: int\r\n"
        "if __name__ == '__main__': input()\r\n"
    )
    assert run("audit", bot_file(source, name)).status == 0


def test_the_script_finds_a_module_in_the_working_directory(bot_file, tmp_path):
    bot_file(PERFECT)
    script = [Path(sysconfig.get_path("scripts"), "tictactoe")]
    assert run("audit", "mine:bot", cwd=tmp_path, command=script).status == 0


def test_nothing_that_a_bot_prints_reaches_the_json(bot_file):
    name = bot_file(
        "import atexit, os, sys\n"
        "print('loading'); os.system('echo child'); atexit.register(print, 'leaving')\n"
        "def bot(position):\n"
        "    print('thinking', end=''); os.write(1, b'raw'); sys.__stdout__.write('original')\n"
        "    return position.best_moves[0]"
    )
    done = run("audit", name, "--json")
    assert json.loads(done.out)["unbeatable"]
    for word in ("loading", "child", "thinking", "raw", "leaving"):
        assert word in done.err


def test_a_fault_is_shown_with_its_position_in_any_encoding(bot_file):
    done = run(
        "audit", bot_file("def bot(position): raise ValueError('駄目')"), PYTHONIOENCODING="ascii"
    )
    assert done.status == 1
    assert "Its first fault as X, in .../.../...: ValueError: \\u99c4\\u76ee" in done.out


def test_the_fault_that_ends_the_drawn_game_is_shown(bot_file):
    name = bot_file("def bot(p): return p.best_moves[0] if len(p.legal_moves) != 6 else 1 / 0")
    assert "The fault that ends that game, in XX./.O./...: Zero" in run("audit", name).out


def test_a_closed_standard_error_is_no_fault_of_a_bot_that_prints(bot_file):
    with start("audit", bot_file("def bot(p): print('hmm'); return p.best_moves[0]")) as process:
        process.stderr.close()
        assert process.wait(TIMEOUT) == 0


def test_a_bot_that_asks_for_input_is_at_fault(bot_file):
    assert (
        "EOFError" in run("audit", bot_file("def bot(position): return input()"), typed="B2\n").out
    )


@pytest.mark.parametrize(
    "game",
    [
        "import tictactoe; tictactoe.main()",
        "while True:\n    try: input('Move: ')\n    except: pass",
        "import sys\nwhile not sys.stdin.readline(): pass",
    ],
)
def test_a_file_that_starts_its_own_game(bot_file, game):
    assert run("audit", bot_file(f"{game}\n{PERFECT}")).status == 0


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ("def bot(:", [], "SyntaxError"),
        ("\ndef bot(:", [], "mine.py, line 2)"),
        ("\n\n1 / 0", [], "mine.py, line 3)"),
        ("import nothing_like_it", [], "nothing_like_it"),
        ("raise SystemExit(0)", [], "SystemExit"),
        ("raise OSError('two\\nlines')", [], "two lines"),
        ("", [], "no attribute 'bot'"),
        ("bot = 3", [], "not a function"),
        ("class A:\n    def move(self): pass\nbot = A.move", [], "needs an object"),
        (PERFECT, ["--takes-board"], "(board, symbol)"),
    ],
)
def test_a_file_that_gives_no_bot(bot_file, source, options, cause):
    done = run("audit", bot_file(source), *options)
    assert done.status == 2
    assert done.out == ""
    assert done.err.count("\n") == 1
    assert cause in done.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["audit", "hard"], "easy, medium, perfect"),
        (["audit", "mine.py"], "file.py:function"),
        (["audit", "absent.py:bot"], "No such file"),
        (["audit", "absent:bot"], "No module"),
        (["audit", "easy", "--samples", "0"], "--samples"),
        (["audit", "easy", "--timeout", "nan"], "--timeout"),
        (["audit", "C:\\bots\\a.py"], "a.py is not a bot"),
        (["audit", f"{CASES / 'signs.py'}:bot"], "the file has has_line, search"),
        (["--style", "a1", "audit", "easy"], "--style"),
    ],
)
def test_bad_arguments(words, cause):
    done = run(*words)
    assert done.status == 2
    assert done.out == ""
    assert cause in done.err


def test_a_tictactoe_py_in_the_working_directory_does_not_hide_the_package(bot_file, tmp_path):
    bot_file("SIZE = 3", "tictactoe.py")
    bot_file(f"from tictactoe import Position\n{PERFECT}")
    script = [Path(sysconfig.get_path("scripts"), "tictactoe")]
    assert run("audit", "mine.py:bot", cwd=tmp_path, command=script).status == 0


def test_a_neighbour_is_one_module_however_it_is_imported(bot_file):
    bot_file("class Model: pass\ninput()\nready = True", "model.py")
    name = bot_file(
        "import importlib, model, pickle\nassert importlib.import_module('model') is model\n"
        f"assert model.ready and pickle.loads(b'cmodel\\nModel\\n.') is model.Model\n{PERFECT}"
    )
    assert run("audit", name).status == 0


def test_a_neighbour_called_tictactoe_can_be_imported(bot_file):
    bot_file(PERFECT, "tictactoe.py")
    assert run("audit", bot_file("from tictactoe import bot")).status == 0


def test_samples_reach_the_bot(bot_file):
    name = bot_file("def bot(p): print(p.text, end=' '); return p.best_moves[0]")
    assert set(Counter(run("audit", name, "--samples", "3").err.split()).values()) == {3}


def test_a_weighted_bot_in_a_file_gets_the_report_that_the_library_gives(bot_file):
    done = run("audit", bot_file("from tictactoe.bots import medium as bot"), "--json")
    assert json.loads(done.out) == as_json(bots.audit(bots.medium))


def test_output_closed_early(bot_file):
    with start("audit", bot_file(PERFECT)) as process:
        process.stdout.close()
        assert process.wait(TIMEOUT) == 141
        assert process.stderr.read() == b""


@posix_only
def test_a_slow_audit_shows_progress_on_a_terminal_and_ctrl_c_stops_it(bot_file):
    name = bot_file(
        "import threading\ndef bot(p): threading.Event().wait(0.1); return p.best_moves[0]"
    )
    screen, terminal = os.openpty()
    with start("audit", name, stderr=terminal) as process, open(screen, "rb") as shown:
        os.close(terminal)
        assert shown.read(10) == b"\rAuditing:"
        assert interrupt(process) == 130
        assert process.stdout.read() == b""


def test_only_the_first_100_lines_that_a_bot_prints_are_shown(bot_file):
    done = run("audit", bot_file("def bot(p): print('hmm'); return p.best_moves[0]"))
    assert done.status == 0
    assert done.err.splitlines() == [
        *["hmm"] * 100,
        "tictactoe: only the first 100 lines that the bot prints are shown",
    ]


def test_a_line_that_never_ends_is_cut_too(bot_file):
    done = run("audit", bot_file("def bot(p): print('hmm' * 999, end=''); return p.best_moves[0]"))
    assert len(done.err) < 101_000
