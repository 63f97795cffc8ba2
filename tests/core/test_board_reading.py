"""Boards as people write them: read as they were meant, or refused, and never misread."""

import contextlib
import io
import itertools
import json
import random
from pathlib import Path

import pytest

from reference import GRIDS, NAMES, rows
from support.extras import generated, need, needs, numpy_cases
from tictactoe import Board, Player, Position, a1, display_board, positions

CASES = json.loads((Path(__file__).parents[1] / "cases" / "boards.json").read_text("utf-8"))
BOARD = Board("XO./.X./..O")
# Sparse boards are the easiest to misread, so all of them are here.
SAMPLE = [cells for cells in GRIDS if cells.count(" ") >= 7] + random.Random(0).sample(GRIDS, 300)


def printed(show, value):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        show(value)
    return out.getvalue()


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.split("\n"))


def drawn(template, cells, empty=" "):
    """`template` with a cell for each `?`. `empty` is one spelling, or one for each square."""
    spellings = empty * 9 if len(empty) == 1 else empty
    shown = (spellings[n] if cell == " " else cell for n, cell in enumerate(cells))
    return template.replace("?", "{}").format(*shown)


def thrice(row, between="\n"):
    return between.join([row] * 3)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["form"])
def test_the_collected_cases(case):
    if case["means"]:
        assert Board(case["text"]) == Board(case["means"])
    else:
        with pytest.raises(ValueError, match=r"board text|stand for"):
            Board(case["text"])


PRINTED = {
    "first tutorial": lambda position: printed(display_board, position),
    "second tutorial": lambda position: printed(a1.display_board, position),
    "str": str,
    "repr": repr,
    "repr of a Board": lambda position: repr(Board(position)),
    "labelled": lambda p: drawn("  1 2 3\nA ? ? ?\nB ? ? ?\nC ? ? ?\n", p.cells, "."),
    "tolist": lambda position: printed(print, position.tolist()),
    "rows": lambda position: "".join(printed(print, row) for row in Board(position)),
    "json": lambda position: json.dumps(position.tolist(), indent=2),
    "array": lambda position: str(need("numpy").array(position.tolist())),
    "repr of an array": lambda position: repr(need("numpy").array(position.tolist())),
}


@pytest.mark.parametrize("form", PRINTED)
def test_every_position_reads_back_from_what_is_printed(form):
    for position in positions():
        text = PRINTED[form](position)
        for variant in (text, trimmed(text), text.strip()):
            assert Position(variant) is Position(variant.replace("\n", "\r\n")) is position


BOX = "┌───┬───┬───┐\n{}\n└───┴───┴───┘"
PADDED = "     |     |     \n  ?  |  ?  |  ?  \n"
FRAMED = "|     |     |     |\n|  ?  |  ?  |  ?  |\n"
# Each is read with any spelling of an empty square, and with its line ends trimmed.
CLEAR = [
    thrice("?|?|?"),
    thrice("?,?,?"),
    thrice("?; ?; ?"),
    thrice("?|?|?", "\n-+-+-\n"),
    thrice("\t\t? | ? | ?", "\n\t\t=========\n"),
    thrice("| ? | ? | ? |", "\n\n"),
    thrice("[?][?][?]"),
    thrice("[?, ?, ?]"),
    thrice('"?","?","?"'),
    thrice(PADDED + "     |     |     ", "\n-----------------\n"),
    BOX.format(thrice("│ ? │ ? │ ? │", "\n├───┼───┼───┤\n")),
    "/---+---+---\\\n" + thrice("| ? | ? | ? |") + "\n\\---+---+---/",
    "---------\n" + thrice("| ? ? ? |") + "\n---------",
    "    1   2   3\n" + BOX.format("A │ ? │ ? │ ? │\nB │ ? │ ? │ ? │\nC │ ? │ ? │ ? │"),
    "3 | ? | ? | ? |\n2 | ? | ? | ? |\n1 | ? | ? | ? |\n    a   b   c",
    "   0   1   2\n0  ? | ? | ?\n  ---+---+---\n1  ? | ? | ?\n  ---+---+---\n2  ? | ? | ?",
    "A | ? | ? | ?\nB | ? | ? | ?\nC | ? | ? | ?",
    ",0,1,2\n0,?,?,?\n1,?,?,?\n2,?,?,?",
    "+-+-+-+-+\n| |1|2|3|\n+-+-+-+-+\n|A|?|?|?|\n|B|?|?|?|\n|C|?|?|?|\n+-+-+-+-+",
    "| | | |\n|:-:|:-:|:-:|\n" + thrice("|?|?|?|"),
    "| |1|2|3|\n|-|-|-|-|\n|A|?|?|?|\n|B|?|?|?|\n|C|?|?|?|",
    "| ? | ? | ? |\n|---|---|---|\n| ? | ? | ? |\n| ? | ? | ? |",
    "```\n" + thrice("? | ? | ?") + "\n```",
    "?,?,?,?,?,?,?,?,?",
]
# In these, some boards look like others.
DOUBTFUL = [
    thrice("? ? ?"),
    thrice("? ? ? "),
    thrice(" ?  ?  ? "),
    thrice("    ? ? ?"),
    thrice("?   ?   ?"),
    thrice("? ? ?", "\n- - -\n"),
    thrice("? ? ?", "\n-----\n"),
    thrice("?\t?\t?"),
    thrice("\t? ? ?"),
    thrice("?|?|?", "\n-|-|-\n"),
    thrice("?  |?  |?  "),
    thrice("? |? |? "),
    thrice("|???|"),
    thrice("|? ? ?|"),
    thrice("    | ? ? ? |"),
    thrice("| ?  ?  ? |"),
    thrice("? | ? | ? |"),
    thrice("| ? | ? | ? "),
    thrice("  | ? | ? | ? "),
    thrice(PADDED, "_____|_____|_____\n") + "     |     |     ",
    "_?_|_?_|_?_\n_?_|_?_|_?_\n ? | ? | ? ",
    " _ _ _\n" + thrice("|?|?|?|"),
    "| | | |\n|-|-|-|\n" + thrice("|?|?|?|"),
    "  1 2 3\nA ? ? ?\nB ? ? ?\nC ? ? ?",
    "  123\nA ???\nB ???\nC ???",
    "a b c\n" + thrice("? ? ?"),
    "   0  1  2\n0  ?  ?  ?\n1  ?  ?  ?\n2  ?  ?  ?",
    "\t1\t2\t3\nA\t?\t?\t?\nB\t?\t?\t?\nC\t?\t?\t?",
    "1  ? | ? | ? |\n2  ? | ? | ? |\n3  ? | ? | ? |",
]
EMPTIES = [" ", ".", "-", "_", "b", "□", "012345678", "123456789", "789456123"]


@pytest.mark.slow
@pytest.mark.parametrize("template", CLEAR)
def test_a_clear_drawing_is_read(template):
    for empty in EMPTIES:
        for cells in SAMPLE:
            text = drawn(template, cells, empty)
            assert Board(text) == Board(trimmed(text)) == rows(cells), text


@pytest.mark.slow
@pytest.mark.parametrize("template", DOUBTFUL)
def test_a_doubtful_drawing_is_read_rightly_or_refused(template):
    read = 0
    for empty in EMPTIES:
        for cells in SAMPLE:
            whole = drawn(template, cells, empty)
            for text in (whole, trimmed(whole)):
                if [len(line) for line in text.strip("\n").split("\n")] in ([3, 3, 3], [9]):
                    continue  # The strict notation, in which each space is a cell.
                with contextlib.suppress(ValueError):
                    assert Board(text) == rows(cells), text
                    read += 1
    assert read > len(SAMPLE) * len(EMPTIES)


@pytest.mark.parametrize(
    ("template", "empty"),
    [
        (thrice(PADDED, "_____|_____|_____\n") + "     |     |     ", "-"),
        (thrice(PADDED, "_____|_____|_____\n") + "     |     |     ", "_"),
        (thrice(PADDED + "     |     |     ", "\n_____|_____|_____\n"), "-"),
        (thrice(FRAMED, "|_____|_____|_____|\n") + "|     |     |     |", "-"),
        (" _____ _____ _____\n" + thrice(FRAMED + "|_____|_____|_____|"), "_"),
        (thrice(" ? | ? | ? ", "\n___|___|___\n"), "-"),
        (thrice("?|?|?", "\n_|_|_\n"), "-"),
        (thrice("?|?|?", "\n-|-|-\n"), "_"),
        (thrice("? ? ?", "\n- - -\n"), "_"),
    ],
)
def test_rules_and_empty_squares_may_both_be_strokes(template, empty):
    for position in positions():
        text = drawn(template, position.cells, empty)
        assert Position(text) is position, text
        assert Position(trimmed(text)) is position, text


def ruled(width, side):
    """Yield a template with rules of underscores for each kind of padding, top and bottom."""
    row, padding, rule = (
        side + "|".join([cell] * 3) + side for cell in ("?".center(width), " " * width, "_" * width)
    )
    bands = [[row], [padding, row], [row, padding], [padding, row, padding]]
    tops = [[], [rule], [rule.replace("|", " ")], ["_" * len(rule)]]
    bottoms = [[], [rule], [padding]]
    for band, top, bottom in itertools.product(bands, tops, bottoms):
        yield "\n".join([*top, *band, rule, *band, rule, *band, *bottom])


# Only a board with an empty row has a row that looks like a rule or like padding.
WITH_AN_EMPTY_ROW = [cells for cells in SAMPLE if "   " in (cells[:3], cells[3:6], cells[6:])] + [
    "".join(order)
    for top in ("XOX", "   ")
    for order in itertools.permutations([top, "OXO", "   "])
]


@pytest.mark.slow
@pytest.mark.parametrize("side", ["", "|"])
@pytest.mark.parametrize("width", [3, 5])
@pytest.mark.parametrize("empty", " .-_")
def test_evenly_spaced_rows_are_told_from_rules_and_padding(empty, width, side):
    for template in ruled(width, side):
        for cells in WITH_AN_EMPTY_ROW:
            text = drawn(template, cells, empty)
            assert Board(text) == rows(cells), text
            assert Board(trimmed(text)) == rows(cells), text


@pytest.mark.parametrize("side", ["", "|"])
@pytest.mark.parametrize("empty", " .-_")
def test_a_narrow_ruled_drawing_is_read_rightly_or_refused(empty, side):
    for template in ruled(1, side):
        for cells in WITH_AN_EMPTY_ROW:
            text = drawn(template, cells, empty)
            with contextlib.suppress(ValueError):
                assert Board(text) == rows(cells), text


@pytest.mark.parametrize("row", ["? ? ?", "? ? ? ", " ? ? ? ", "|???|", "|? ? ?|"])
def test_the_width_of_whole_rows_shows_their_empty_squares(row):
    for cells in SAMPLE:
        if " " in cells[2::3]:  # A space at the end shows that the rows were not trimmed.
            assert Board(drawn(thrice(row), cells)) == rows(cells), cells


@pytest.mark.parametrize("row", ["? ? ?", "?   ?   ?", "    ? ? ?", " ?  ?  ? "])
def test_marks_in_all_three_columns_show_the_empty_squares(row):
    for cells in SAMPLE:
        if all(cells[column::3].strip() for column in range(3)):
            text = drawn(thrice(row), cells)
            if all(line.strip() for line in text.split("\n")):
                assert Board(text) == Board(trimmed(text)) == rows(cells), text


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffXO./.X./..O",
        "❌\ufe0f⭕\ufe0f⬜\n⬜❌⬜\n⬜⬜⭕\ufe0f",
        "❌⭕3\ufe0f\u20e3/4❌6/78⭕",
        "×○　/　×　/　　○",
        "Ｘ｜Ｏ｜３\n４｜Ｘ｜６\n７｜８｜Ｏ",
        "XO\u00a0/\u00a0X\u00a0/\u202f\u202fO",
        "xobbxbbbo",
        "XO.|.X.|..O",
        "X|O| / |X| / | |O",
        "```csv\nX,O,\n,X,\n,,O\n```\n",
        "X O\n  X\n    O",
        "X\tO\n\tX\n\t\tO",
        "['XO ', ' X ', '  O']",
        'board = [\n  ["X", "O", ""],\n  [null, "X", " "],\n  ["-", "-", "O",],\n];',
        "('X', 'O', 3, 4, 'X', 6, 7, 8, 'O')",
    ],
)
def test_other_ways_to_write_a_board(text):
    assert Board(text) == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0X./.../...", "'0' may stand for a mark"),
        ("X|O|3\n4|X|6\n7| |O", "every empty square shows its own"),
        ("X|O|2\n4|X|6\n7|8|O", "every empty square shows its own"),
        ("120010002", "numbers may stand for marks"),
        ("[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [ 0.  0. -1.]]", "numbers may stand for marks"),
        ("X\n  O\nX", "ambiguous.* write \\. for each"),
        ("❌⭕\n  ❌\n❌", "ambiguous"),
        (" ❌⭕❌\n   ❌\n ⭕", "ambiguous"),
        ("X O    X\n  X     \nO       ", "ambiguous"),
        ("X O    X\n  X\nO", "ambiguous"),
        ("-----\n  |X  |\n  |   |\n  |O  |\n-----", "ambiguous.* two ways"),
        ("X\tO\n\tX\nO", "row 1 .* found 2"),
        ("X\tO\t.\n.\tX\n.\t.\tO", "row 2 .* found 2"),
        ("X\tO\tX\n\tX\t\nO", "row 3 .* found 1"),
        ("   |X  |\n   |   |\n   |O  |", "ambiguous.* two ways"),
        ("  | X |   |\n  |   | O |\n  |   |   |", "ambiguous.* two ways"),
        ("| | | |\n|-|-|-|\n|X|O|X|\n|-|-|-|\n|O|X|O|", "ambiguous.* two ways"),
        ("XX|O|.\n.|.|.\n.|.|.", "more than one character"),
        ("X|O|.\n.|X\n.|.|O", "row 2 .* found 2"),
        ("  1 2 3\nA X O .\nB . X\nC . . O", "row 2 .* found 2"),
        ("X|O|.\n.|X|.", "3 rows, found 2"),
        (" X | O | X ", "9 cells, found 3"),
        ("x,o,b,b,x,b,b,b,o,true", "'t'"),
        ("X|O|.\n.|Z|.\n.|.|O", "'Z'"),
        ("[['X', 'O', ' '], 'X', [' ', ' ', 'O']]", "outside the rows"),
        ("X ['X', 'O', 3, 4, 5, 6, 7, 8, 9]", "'X' outside the rows"),
        ("a|b ['X', 'O', 3, 4, 5, 6, 7, 8, 9]", "'\\|' outside the rows"),
        ("['X', 'O', 'X']", "9 cells, found 3"),
        ("[['X', 'O',], ['X', 'O',], ['O', 'X',]]", "row 1 .* found 2"),
    ],
)
def test_an_error_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Board(text)


@pytest.mark.parametrize("padding", [" ", "　"])
def test_the_longest_text(padding):
    text = "XO..X...O".ljust(65_536, padding)
    assert Board(text) == BOARD
    with pytest.raises(ValueError, match="longer than 65,536 characters"):
        Board(text + padding)


@pytest.mark.parametrize(
    "cells",
    [
        list("XO  X   O"),
        ["x", "○", None, "", Player("×"), ".", "b", "・", " O "],
        ["X", "O", 3, 4, "X", "6", 7, 8, "O"],
        *numpy_cases(lambda np: [["X", "O", 3, 4, "X", "6", np.int8(7), 8, "O"]]),
    ],
)
@pytest.mark.parametrize("as_array", [False, pytest.param(True, marks=needs("numpy"))])
def test_containers(cells, as_array):
    nested = [cells[:3], cells[3:6], cells[6:]]
    named = dict(zip(NAMES, cells, strict=True))
    sources = (
        [need("numpy").array(cells, object)] if as_array else [cells, tuple(cells), nested, named]
    )
    for source in sources:
        assert Board(source) == Board(Position(source)) == BOARD


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([1, 2, 0, 0, 1, 0, 0, 0, 2], "'1' may stand for a mark"),
        (["X", "O", 0, 0, 0, 0, 0, 0, 0], "'0' may stand for a mark"),
        *numpy_cases(lambda np: [(np.zeros((3, 3)), "numbers may stand for marks")], 2),
        *(
            ([other, *[None] * 8], "cannot read .* as a cell")
            for other in ("Z", "XO", "\udc80", True, float("nan"), [], b"X")
        ),
        ([10**5000] * 9, "cannot read that"),
        ([None] * 10, "length 10"),
    ],
)
def test_containers_that_are_refused(cells, cause):
    with pytest.raises(ValueError, match=cause):
        Board(cells)


PIECES = [*"XO.-_|,/[]()'\t\n 0123Ab○│─\ufe0f", "---", " | ", "None", "\r\n"]


@generated(lambda st: [st.sampled_from(CLEAR + DOUBTFUL), st.sampled_from(SAMPLE), st.data()])
def test_a_damaged_drawing_is_refused_or_keeps_its_marks_in_order(template, cells, data):
    st = need("hypothesis").strategies
    characters = list(drawn(template, cells))
    for _ in range(data.draw(st.integers(1, 4))):
        place = data.draw(st.integers(0, len(characters) - 1))
        characters[place] = data.draw(st.sampled_from(["", *PIECES]))
    text = "".join(characters).replace("○", "O")
    with contextlib.suppress(ValueError):
        assert [c for c in str(Board(text)) if c in "XO"] == [c for c in text if c in "XO"]


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3\nX O O\n---\nX O X\n---\n_ _ _",
        "0 1 2\nO X O\n\n     \n\nX O X",
        ", X, O, \n, , , \n, , , ",
        "| X| O| \n| | | \n| | | ",
        "1,,X,O,\n2,,,,\n3,,,,",
    ],
)
def test_a_header_or_a_separator_that_could_shift_the_marks_is_refused(text):
    with pytest.raises(ValueError, match="read"):
        Board(text)
