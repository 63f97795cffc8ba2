"""`tictactoe.play`, through `input` and `print`."""

import pytest

import tictactoe
from support import run
from tictactoe import Position, bots


@pytest.fixture
def typing(monkeypatch):
    def type_lines(lines):
        remaining = iter(lines.split())
        monkeypatch.setattr("builtins.input", lambda: next(remaining))

    return type_lines


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_it_is_the_line_mode(typing, capsys, lang):
    lines = "hint a1 a1 undo a1 a2 b1"
    typing(lines)
    assert tictactoe.play(lang=lang) == Position("XXO/XO./O..")
    assert (
        capsys.readouterr().out == run("play", "--lang", lang, typed=lines.replace(" ", "\n")).out
    )


def test_quit_returns_the_position_so_far(typing):
    typing("b2 quit")
    assert tictactoe.play("human", lambda position: "A1") == Position("O../.X./...")


def test_a_seed_gives_the_commands_game(capsys):
    tictactoe.play("easy", bots.medium, lang="en", seed=3)
    assert capsys.readouterr().out == run("play", "--x", "easy", "--o", "medium", "--seed", "3").out


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"x": "hard"}, ValueError, "'hard'"),
        ({"o": 3}, TypeError, "callable"),
        ({"o": lambda board, mark: 0}, TypeError, "from_board"),
        ({"lang": "fr"}, ValueError, "'fr'"),
        ({"x": lambda position: 1 / 0}, ZeroDivisionError, "zero"),
    ],
)
def test_errors_reach_the_caller(arguments, error, cause):
    with pytest.raises(error, match=cause):
        tictactoe.play(**arguments)
