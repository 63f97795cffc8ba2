"""The programs that a beginner copies first: the README's, and two examples."""

import json
import re
import subprocess
import sys

import pytest

from support import ROOT, TIMEOUT, environment, run
from support.programs import (
    EVERY_SQUARE,
    X_TAKES_THE_TOP_ROW,
    assert_the_computer_played,
    blocks,
    output_of,
)

EXAMPLES = ROOT / "examples"


def test_the_readme_shows_the_real_game():
    (shown,) = blocks("README.md", "text")
    answers = re.findall(r"\(0-2\): (\d\n)", shown)
    without_answers = re.sub(r"(\(0-2\): )\d\n", r"\1", shown)
    printed = run(typed="".join(answers)).out
    assert without_answers in re.sub(r" +\n", "\n", printed)


def test_the_readme_example_prints_what_its_comments_say():
    (code,) = blocks("README.md", "python")
    promised = re.findall(r"^print.*  # (.*)", code, re.M)
    assert output_of(code, X_TAKES_THE_TOP_ROW).splitlines()[:3] == promised


def test_the_readme_example_plays_a_whole_game():
    (code,) = blocks("README.md", "python")
    assert output_of(code, X_TAKES_THE_TOP_ROW).endswith("X wins!\n")


def against_computer(typed):
    return run(EXAMPLES / "against_computer.py", command=[sys.executable], typed=typed).out


def test_the_example_plays_against_the_computer():
    assert_the_computer_played(against_computer(EVERY_SQUARE))


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ("x\n", "Please enter a number."),
        ("-1\n0\n", "Please enter a number from 0 to 2."),
        ("0\n0\n", "That square is already taken."),
    ],
    ids=["word", "range", "taken"],
)
def test_the_example_asks_again_after_a_slip(slip, complaint):
    assert f"{complaint}\nRow (0-2): " in against_computer(slip + EVERY_SQUARE)


# Tk runs in a child process, because it aborts if another test's thread collects its objects.
PRESS_BUTTONS = """
import json, runpy, sys

window = runpy.run_path(sys.argv[1])["Window"]()
window.level.set("perfect")
squares = list(window.buttons.values())
for press in sys.argv[2]:
    button = {"n": window.restart, "h": window.hint}.get(press) or squares[int(press)]
    button.invoke()
    window.update()
cells = "".join(button["text"] for button in squares)
painted = [number for number, button in enumerate(squares) if button["bg"] != "white"]
print(json.dumps({"cells": cells, "painted": painted, "status": window.status["text"]}))
window.destroy()
"""


@pytest.fixture(scope="module")
def window_after():
    """Presses the squares 0 to 8, "n" for a new game or "h" for a hint. Returns what is shown."""
    probe = [sys.executable, "-c", "import tkinter; tkinter.Tk().destroy()"]
    if subprocess.run(probe, capture_output=True, env=environment(), timeout=TIMEOUT).returncode:
        pytest.skip("needs tkinter and a display")

    def press(buttons):
        command = [sys.executable, "-c", PRESS_BUTTONS]
        return json.loads(run(EXAMPLES / "window.py", buttons, command=command).out)

    return press


def test_the_window_answers_a_click(window_after):
    assert window_after("0")["cells"] == "X   O    "


def test_the_window_ignores_a_taken_square(window_after):
    assert window_after("004")["cells"] == "X   O    "


def test_the_window_names_the_winner(window_after):
    shown = window_after("013h")
    assert (shown["status"], shown["painted"]) == ("O wins!", [2, 4, 6])


def test_the_window_gives_a_hint_until_the_next_move(window_after):
    shown = window_after("01h")
    assert (shown["status"], shown["painted"]) == ("The green square draws", [6])
    assert window_after("01h6")["painted"] == []


def test_the_window_announces_a_draw(window_after):
    assert window_after("016578")["status"] == "It's a draw!"


def test_the_window_ignores_clicks_after_the_end(window_after):
    assert window_after("0138")["cells"] == "XXOXO O  "


def test_the_window_starts_a_new_game(window_after):
    shown = window_after("013n")
    assert shown["cells"] == " " * 9
    assert shown["status"] == "Your turn: you are X"
