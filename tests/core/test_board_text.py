import pytest

from reference import GRIDS, rows
from support.extras import generated
from tictactoe import Board


def test_every_grid_reads_back_from_every_form():
    for cells in GRIDS:
        board = Board(rows(cells))
        assert eval(repr(board)) == Board(str(board)) == Board(cells) == board
        assert Board("\n".join(map("".join, rows(cells)))) == board


@pytest.mark.parametrize(
    "text",
    [
        "XO./.X./..O",
        "xo-_x_--o",
        "XO  X   O",
        "XO / X /  O",
        "\n\nXO  X   O\n",
        "XO \r\n X \r\n  O\r\n",
        "XO.\r.X.\r..O",
        "XO \r X \r  O",
        "XO./.X.\n..O",
        "X O . / . X . / . . O",
        "X O . . X . . . O",
        "\n    X O .\n\n    . X .\n    . . O\n    ",
        "ＸＯ．／－ｘ＿／．．ｏ",
        "ＸＯ　　Ｘ　　　Ｏ",
    ],
)
def test_the_ways_to_write_a_board(text):
    assert Board(text) == rows("XO  X   O")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("XO./.0./..O", "'0'"),
        ("X|O|.", "9 cells, found 3"),
        ("XO.\a.X...O", "U\\+0007"),
        ("△........", "'△'"),
        ("\udc80........", "udc80"),
        ("", "9 cells, found 0"),
        ("XO..X...", "9 cells, found 8"),
        ("XO  X   O ", "9 cells, found 4"),
        ("XO./.X.", "3 rows, found 2"),
        ("XO./.X./..O/", "3 rows, found 4"),
        ("XO/.X./..O.", "row 1 .* 3 cells, found 2"),
    ],
)
def test_an_error_names_the_character_or_the_count(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board(text)


@generated(lambda st: [st.text() | st.text("XOxo.-_ /\r\nＸ　", min_size=9, max_size=12)])
def test_any_text_is_a_board_or_a_value_error(text):
    try:
        board = Board(text)
    except ValueError:
        return
    assert str(board).count("X") == sum(map(text.count, "XxＸｘ"))
