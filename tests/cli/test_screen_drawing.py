"""The screen's controls and drawing, which need no terminal."""

import random

import pytest
from prompt_toolkit.utils import get_cwidth

from tictactoe import bots
from tictactoe._cli.play import drawing
from tictactoe._cli.play.controls import Controls
from tictactoe._game.match import Match, Side
from tictactoe._text.english import English
from tictactoe._text.japanese import Japanese

LONG_NAMED = Side("とても長い名前のボット" * 3, lambda position, rng: bots.easy(position, rng))


@pytest.fixture
def controls():
    return Controls(Match(Side("human"), Side("human"), random.Random(0)), English)


def squares_with_the_cursor(controls):
    spans = [span for line in drawing.draw(controls, drawing.UNICODE, 80, 24) for span in line]
    return [span.square for span in spans if span.text in tuple("┏┓┗┛")]


@pytest.mark.parametrize(
    ("down", "right", "square"), [(0, 0, 4), (-1, 0, 1), (1, 0, 7), (0, -1, 3), (0, 1, 5)]
)
def test_the_cursor_is_drawn_and_stops_at_the_edge(controls, down, right, square):
    for _ in range(3):
        controls.move_cursor(down, right)
    assert squares_with_the_cursor(controls) == [square] * 4


def test_enter_does_not_play_during_a_half_typed_name(controls):
    controls.type("A")
    controls.confirm()
    assert controls.match.last_move is None
    assert controls.notice == English.not_a_square
    controls.confirm()
    assert controls.match.last_move == 4


@pytest.mark.slow
@pytest.mark.parametrize("messages", [English, Japanese])
@pytest.mark.parametrize("glyphs", [drawing.UNICODE, drawing.ASCII], ids=["unicode", "ascii"])
@pytest.mark.parametrize("side", [LONG_NAMED, Side.of_level("easy")], ids=["long", "level"])
def test_the_screen_always_fits_40_by_20_and_the_board_is_aligned(messages, glyphs, side):
    rng = random.Random(0)
    match = Match(Side(messages.human), side, rng)
    controls = Controls(match, messages)
    for key in rng.choices("ABC123HUNLS?", weights=[9] * 6 + [6] + [1] * 5, k=2000):
        controls.type(key)
        lines = drawing.draw(controls, glyphs, 40, 20)
        widths = [get_cwidth("".join(span.text for span in line)) for line in lines]
        assert len(lines) == 20
        assert max(widths) <= 40
        assert set(widths[2:15]) == {35, 37}
        if match.bot_to_move and rng.random() < 0.5:
            controls.play_bot_move(match.ask_bot())


def test_only_the_enter_straight_after_a_name_does_nothing(controls):
    for notice in ("", "B2 is already taken."):
        controls.type("B")
        controls.type("2")
        controls.confirm()
        assert (controls.match.position.text, controls.notice) == (".../.X./...", notice)
    controls.type("A")
    controls.type("1")
    controls.move_cursor(0, 1)
    controls.confirm()
    assert controls.match.position.text == "OX./.X./..."
