"""The mistakes that beginners make with the names written in Rust: each error says what to do."""

import re
import sys

import pytest

import tictactoe
from reference import NAMES, named, rows
from support.extras import need
from tictactoe import Board, IllegalMoveError, Position

EMPTY = " " * 9
BUILD = '[[" "] * 3 for _ in range(3)]'


def run(code, **names):
    exec(code, vars(tictactoe) | names)


def says(advice):
    return re.escape(advice)


@pytest.mark.parametrize("kind", [rows, named, Board])
@pytest.mark.parametrize(
    ("code", "error", "advice"),
    [
        ("make_move(board, '0', 0, 'X')", TypeError, "convert a str with int(...)"),
        ("make_move(board, 0, '１', 'X')", TypeError, "the column must be an integer"),
        ("make_move(board, 4 / 3, 0, 'X')", TypeError, "convert a float with int(...)"),
        ("make_move(board, 'b3', 0, 'X')", TypeError, "B3 is row 1, column 2"),
        ("make_move(board, 'B', 2, 'X')", TypeError, "numbered 0 to 2"),
        ("make_move(board, (1, 1), 0, 'X')", TypeError, "row, col = move"),
        ("make_move(board, None, 0, 'X')", TypeError, "must be an integer, not None"),
        ("make_move(board, 'X', 0, 0)", TypeError, "the symbol comes last"),
        ("make_move(board, Player('Z'), 0, 0)", TypeError, "the symbol comes last"),
        ("make_move(0, 0, '○', board)", TypeError, "make_move(board, row, col, 'X')"),
        ("make_move(board, 3, 3, 'X')", IndexError, "subtract 1"),
        ("make_move(board, 8, 0, 'X')", IndexError, "divmod(square, 3)"),
        ("make_move(board, 0, -4, 'X')", IndexError, "0 to 2 for each, not -4"),
        ("check_winner('X', board)", TypeError, "the board is the first argument"),
        ("choose_move(Player('X'), board)", TypeError, "the board is the first argument"),
        ("is_full(make_move(board, 0, 0, 'X'))", TypeError, "do not assign its result"),
    ],
)
def test_a_slip_in_the_arguments(kind, code, error, advice):
    with pytest.raises(error, match=says(advice)):
        run(code, board=kind(EMPTY))


each_function = pytest.mark.parametrize(
    "code",
    [
        "make_move(board, 0, 0, 'X')",
        "check_winner(board, 'X')",
        "choose_move(board, 'X')",
        "is_full(board)",
        "display_board(board)",
    ],
)


@each_function
@pytest.mark.parametrize(
    ("board", "error", "advice"),
    [
        ([" "] * 9, ValueError, "three rows of three cells, or read the nine cells with Board("),
        ([" "] * 10, ValueError, BUILD),
        ([" "] * 3, ValueError, BUILD),
        ([[], [], []], ValueError, BUILD),
        ([0, 0, 0], TypeError, BUILD),
        (Board, TypeError, "as in Board()"),
        (Position, TypeError, "as in Position()"),
        (rows, TypeError, "as in rows()"),
        (None, TypeError, "returns it"),
        (EMPTY, TypeError, "Board(text)"),
    ],
)
def test_something_else_in_place_of_a_board(code, board, error, advice):
    with pytest.raises(error, match=says(advice)):
        run(code, board=board)


@pytest.mark.parametrize(
    ("code", "error", "advice"),
    [
        ("Board(3)", TypeError, "Board() makes an empty one"),
        ("Board()[4]", IndexError, "board[row][col] takes 0 to 2"),
        ("Board()[4] = 'X'", IndexError, "divmod(square, 3)"),
        ("Board()[0] = 'X'", ValueError, "use board[row][col]"),
        ("Board()[0] = Player('X')", TypeError, "use board[row][col]"),
        ("Board()[1.0]", TypeError, "int(...)"),
        ("Board()[0][3]", IndexError, "subtract 1"),
        ("Board()[0]['1']", TypeError, "int(...)"),
        ("Board()[0, 1, 2]", TypeError, "board[row, col]"),
        ("Board().make_move('1', '1', 'X')", TypeError, "int(...)"),
        ("Board().make_move(1, 1, Player)", ValueError, "Player('X')"),
        ("make_move(Board(), 0, 0, 'x')", ValueError, "write 'X' or 'O'"),
        ("make_move(Board(), 0, 0, '○')", ValueError, "write 'X' or 'O'"),
        ("make_move(Board(), 0, 0, Player('x'))", ValueError, "write 'X' or 'O'"),
        ("make_move(Board(), 0, 0, 'Z')", ValueError, "'Z'; plain lists take any symbol"),
        ("choose_move(Board(), Player)", ValueError, "Player('X')"),
        ("make_move(['   '] * 3, 0, 0, 'X')", TypeError, "[list(row) for row in board]"),
        ("make_move(Position(), 0, 0, 'X')", TypeError, "position.play(move)"),
        ("Position().play('4')", IllegalMoveError, "so use int('4')"),
        ("Position().play('1,1')", IllegalMoveError, "a pair (row, col)"),
        ("Position().play('2B')", IllegalMoveError, "a name such as 'B2'"),
        ("Position().play('X')", IllegalMoveError, "a name such as 'B2'"),
        ("Position().play('1 1'.split())", TypeError, "int(...)"),
        ("Position().play(4.0)", TypeError, "a number 0-8"),
    ],
)
def test_a_slip_with_a_class(code, error, advice):
    with pytest.raises(error, match=says(advice)):
        run(code)


@pytest.mark.parametrize(
    ("code", "error", "wrong_lead"),
    [
        ("Position().play('4')", IllegalMoveError, "off the board"),
        ("Position().play('1,1')", IllegalMoveError, "off the board"),
        ("Position().play('9')", IllegalMoveError, "int("),
        ("check_winner('X', Board())", TypeError, "Board(text)"),
    ],
)
def test_an_error_gives_no_wrong_lead(code, error, wrong_lead):
    with pytest.raises(error) as caught:
        run(code)
    assert wrong_lead not in str(caught.value)


@pytest.mark.parametrize("code", ["Batch('8')", "Batch(1e3)", "Batch(1).step(['4'])"])
def test_a_slip_with_a_batch(code):
    need("numpy")
    with pytest.raises(TypeError, match=says("int(...)")):
        run(f"from tictactoe.arrays import Batch; {code}")


@each_function
@pytest.mark.parametrize("keys", [range(1, 10), [name.lower() for name in NAMES]])
def test_a_dict_with_other_keys(code, keys):
    with pytest.raises(KeyError) as caught:
        run(code, board=dict.fromkeys(keys, " "))
    assert caught.value.args == ("A1",)
    if sys.version_info >= (3, 11):
        assert "the keys 'A1' to 'C3'" in caught.value.__notes__[0]


@pytest.mark.parametrize("name", ["b2", "4"])
def test_a_wrong_name_on_a_board(name):
    with pytest.raises(KeyError) as caught:
        Board()[name]
    assert caught.value.args == (name,)
    if sys.version_info >= (3, 11):
        assert "named 'A1' to 'C3'" in caught.value.__notes__[0]


def test_an_error_in_the_callers_own_index_method_is_kept():
    class Broken:
        def __index__(self):
            raise TypeError("my own")

    with pytest.raises(TypeError, match="my own"):
        Board()[Broken()]


def test_display_board_says_how_to_show_a_board_of_none():
    with pytest.raises(TypeError, match=r"Board\(board\)"):
        tictactoe.display_board([[None] * 3] * 3)
