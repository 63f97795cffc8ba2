"""Plays and audits in a real Jupyter kernel."""

from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from support import CASES, TIMEOUT, environment
from support.extras import need

need("ipykernel")
from jupyter_client import manager

pytestmark = pytest.mark.filterwarnings("ignore")  # Jupyter's own.


@pytest.fixture(scope="module")
def cell():
    kernel, client = manager.start_new_kernel(env=environment(), startup_timeout=TIMEOUT)

    def run(code, typed=""):
        lines, result = iter(typed.split()), SimpleNamespace(text="", shown=[])

        def collect(message):
            result.text += message["content"].get("text", "")
            result.shown += [message["content"]["data"]] if "data" in message["content"] else []

        reply = client.execute_interactive(
            code,
            timeout=TIMEOUT,
            allow_stdin=True,
            output_hook=collect,
            stdin_hook=lambda request: client.input(next(lines)),
        )
        assert reply["content"]["status"] == "ok", reply["content"]
        return result

    run("import builtins, sys, tictactoe; streams = sys.stdin, sys.stdout, sys.stderr")
    yield run
    client.stop_channels()
    kernel.shutdown_kernel(now=True)


def test_play_draws_each_board(cell):
    result = cell("last = tictactoe.play(lang='en')", typed="a1 a2 b1")
    assert result.text.endswith("O wins!\n")
    pictures = [ElementTree.fromstring(shown["image/svg+xml"]) for shown in result.shown]
    assert [len(picture.findall(".//*[@class='x']")) for picture in pictures] == [0, 1, 2, 3]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "typed", "ending"),
    [
        ("", "0 0 1 0 0 1 1 1 0 2", "X wins!\n"),
        ("play", "a1 a2 b1", "O wins!\n"),
        ("analyze XXX/OO./...", "", "X wins!\n"),
        (f"audit {CASES.as_posix()}/always_o.py:best_move --plays O", "", "sets them: known.\n"),
        ("grade perfect --csv", "", "0.0,0.0,\r\n"),
    ],
)
def test_a_command_runs_and_leaves_the_streams_alone(cell, words, typed, ending):
    assert cell(f"%run -m tictactoe {words}", typed).text.endswith(ending)
    assert cell("print(streams == (sys.stdin, sys.stdout, sys.stderr))").text == "True\n"


def test_a_whole_program_loads_without_asking_and_its_report_has_pictures(cell):
    result = cell(f"""
from tictactoe import bots
student = bots.load({str(CASES / "whole_program.py")!r})
def adapter(board, mark):
    student.board = board
    return student.computer_move()
bots.audit(bots.from_board(adapter, layout="list10", plays="O"))
""")
    assert result.shown[0]["text/html"].count("<svg") == 7


def test_the_last_board_is_drawn_once_and_later_cells_still_show_it(cell):
    assert len(cell("tictactoe.play(lang='en')", typed="a1 a2 b1").shown) == 4
    assert len(cell("tictactoe.Position('XXO/XO./O..')").shown) == 1
    assert len(cell("tictactoe.play(lang='en').play(8)", typed="a1 q").shown) == 3
