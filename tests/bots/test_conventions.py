"""`bots.from_board`: every kind of board, and every way to name a move."""

import pickle
import sys

import pytest

from reference import NAMES
from tictactoe import Position, bots

POSITION = Position("X../.O./..X")  # O is to move.
CELLS = list(POSITION.cells)


def given(position=POSITION, **convention):
    seen = []
    bot = bots.from_board(lambda *arguments: seen.extend(arguments) or 1 / 0, **convention)
    with pytest.raises(ZeroDivisionError):
        bot(position)
    return seen


@bots.from_board
def decorated(board, mark):
    return 0, 1


@pytest.mark.parametrize(
    ("layout", "board", "key"),
    [
        ("rows", POSITION.tolist(), (1, 2)),
        ("list9", CELLS, 5),
        ("list10", [" ", *CELLS], 6),
        ("dict9", dict(enumerate(CELLS, 1)), 6),
        ("a1", dict(zip(NAMES, CELLS, strict=True)), "B3"),
    ],
)
def test_layouts(layout, board, key):
    def write(board, mark):
        (board[key[0]] if layout == "rows" else board)[key[1] if layout == "rows" else key] = mark

    assert given(layout=layout) == [board, "O"]
    for function in (lambda board, mark: key, write):
        move = bots.from_board(function, layout=layout)(POSITION)
        assert POSITION.play(move) == POSITION.play(5)


@pytest.mark.parametrize("cells", [(0, 1, -1), ("", "X", "O"), (0, "X", "O"), (None, 1, 2)])
def test_an_array_holds_its_cells_as_they_are(cells, np):
    board, mark = given(Position(), layout="array", cells=cells)
    board[0, 0] = mark
    assert type(board) is np.ndarray
    assert board.tolist()[0] == [cells[1], cells[0], cells[0]]


def test_numbered_squares():
    assert given(layout="list10", cells=(range(1, 10), "x", "o")) == [
        [0, "x", 2, 3, 4, "o", 6, 7, 8, "x"],
        "o",
    ]
    assert given(layout="list9", cells=(list("123456789"), "x", "o"))[0] == list("x234o678x")


@pytest.mark.parametrize("position", [POSITION, POSITION.play(1)])
@pytest.mark.parametrize(("plays", "own"), [("X", 1), ("O", 2)])
def test_a_function_that_always_plays_one_side(position, plays, own):
    board, mark = given(position, layout="list9", cells=(0, 1, 2), plays=plays)
    assert mark == own
    assert [cell == own for cell in board] == [cell == position.turn for cell in position.cells]


@pytest.mark.parametrize("ending", [lambda: None, lambda: True, lambda: "done", sys.exit])
def test_a_written_move_stands_however_the_function_ends(ending):
    def write(board, mark):
        board[3] = mark
        return ending()

    assert bots.from_board(write, layout="list9")(POSITION) == 3


@pytest.mark.parametrize(("layout", "key"), [("list9", 3), ("list10", 4)])
def test_a_function_that_marks_one_square_must_return_that_one(layout, key):
    def write(board, mark):
        board[key] = mark
        return returned

    bot, returned = bots.from_board(write, layout=layout), key
    assert bot(POSITION) == 3
    returned = key - 1
    for use in (lambda: bot(POSITION), lambda: bots.audit(bot)):
        with pytest.raises(TypeError, match="returns another number"):
            use()


@pytest.mark.parametrize("changes", [{}, {1: "O", 2: "O"}, {0: "O"}, {1: "X"}, {1: "O", 0: " "}])
def test_any_other_change_is_no_move(changes):
    def write(board, mark):
        for square, cell in changes.items():
            board[square] = cell

    with pytest.raises(TypeError, match="0 to 8 here, not None"):
        bots.from_board(write, layout="list9")(POSITION)


@pytest.mark.parametrize(
    ("layout", "move"),
    [("list9", -1), ("list9", 9), ("list9", "B2"), ("list10", 0), ("dict9", True), ("a1", 4)],
)
def test_a_move_of_another_layout_is_a_fault(layout, move):
    report = bots.audit(bots.from_board(lambda board, mark: move, layout=layout), seats="X")
    assert report.seats["X"].faults[0].message.endswith(f"here, not {move!r}")


def test_a_mistake_is_shown_as_the_call_that_made_it():
    def lazy(board, mark):
        return board.index(None)

    report = bots.audit(bots.from_board(lazy, layout="list9", cells=(None, "X", "O")), seats="O")
    for twin in (report, pickle.loads(pickle.dumps(report))):
        assert f"\n  lazy({['X'] + [None] * 8}, 'O') returned 1\n" in twin.explain("en")


@pytest.mark.parametrize(
    ("convention", "cause"),
    [
        ({"layout": "list"}, "layout"),
        ({"plays": "x"}, "plays"),
        ({"cells": ("X", "O")}, "three"),
        ({"cells": (0, 1, 1)}, "differ"),
        ({"cells": (range(9), 1, 2)}, "differ"),
        ({"cells": (range(10), "X", "O")}, "9 numbers"),
    ],
)
def test_a_bad_convention(convention, cause):
    with pytest.raises(ValueError, match=cause):
        bots.from_board(lambda board, mark: 0, **convention)


def test_a_decorated_function_pickles_by_its_name():
    assert pickle.loads(pickle.dumps(decorated)) is decorated
