import json

import pytest

from support import run
from support.in_process import run_here
from tictactoe import Position


def test_moves_are_listed_in_words():
    assert run_here("analyze", "XX./OO./...").out == (
        "  1 2 3\nA X X .\nB O O .\nC . . .\n\nX to move:\n"
        "  A3  wins in 1   win\n  B3  draws       block\n"
        "  C1  loses in 2\n  C2  loses in 2\n  C3  loses in 2\n"
    )


@pytest.mark.parametrize(
    ("text", "result"), [("XXXOO....", "X wins!"), ("XOXXOOOXX", "It's a draw!")]
)
def test_a_finished_game(text, result):
    assert run_here("analyze", text).out.endswith(f"\n\n{result}\n")
    assert json.loads(run_here("analyze", text, "--json").out)["moves"] == []


@pytest.mark.parametrize(
    "text", ["---/-X-/---", "---------", "--xo-----", "-x- -o- ---", "-O-X-----"]
)
def test_board_text_that_looks_like_an_option(text):
    for words in ([text, "--json"], ["--json", text], ["--json", "--", text]):
        assert json.loads(run_here("analyze", *words).out)["position"] == Position(text).text


def test_the_default_is_the_start():
    assert run_here("analyze") == run_here("analyze", ".../.../...")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input(encoding):
    typed = "X  \r\n Ｏ \r\n   \r\n".encode(encoding)
    assert run("analyze", "-", typed=typed) == run("analyze", "X../.O./...")


@pytest.mark.parametrize(
    ("text", "typed", "cause"),
    [
        ("OO.......", "", "O moved twice"),
        ("--Z/---/---", "", "'Z'"),
        ("", "", "found 0"),
        ("-", "", "found 0"),
        ("-", b"\xff........", "U+FFFD"),
        pytest.param("-", "\n" * 70_000, "65,536", id="many lines"),
        pytest.param("-", "." * 70_000, "65,536", id="long line"),
    ],
)
def test_a_bad_position(text, typed, cause):
    done = run("analyze", text, typed=typed)
    assert done.status == 2
    assert done.out == ""
    assert done.err.count("\n") == 1
    assert cause in done.err


def test_the_language_is_chosen_as_for_play_and_json_is_never_translated():
    assert "A3  1手で勝ち  3つ並ぶ\n" in run("analyze", "XX./OO./...", LANG="ja_JP.UTF-8").out
    assert run("analyze", "--json", "--lang", "ja") == run("analyze", "--json")


@pytest.mark.parametrize("text", ["...", "X..", "XO.", "XX./OO./...", "XXX/OO./..."])
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_game_that_o_began_keeps_its_marks(text, form):
    text, swap = text.ljust(9, "."), str.maketrans("XO", "OX")
    expected = run_here("analyze", text, *form).out.translate(swap)
    assert run_here("analyze", text.translate(swap), "--first", "O", *form).out == expected
    if text.count("X") > text.count("O"):
        assert run_here("analyze", text.translate(swap), *form).out == expected


@pytest.mark.parametrize(("first", "text"), [("O", "X../.../..."), ("X", "O../.../...")])
def test_first_is_never_overruled(first, text):
    done = run_here("analyze", text, "--first", first)
    assert done.status == 2
    assert done.err.endswith(f"{text}: {text[0]} started, but {first} moves first\n")


def test_a_drawn_board():
    drawn = " X | O |\r\n---+---+---\r\n   | X |\r\n---+---+---\r\n   |   | O\r\n"
    assert run("analyze", "-", typed=drawn) == run("analyze", "XO./.X./..O")
