"""make_move, check_winner, is_full and display_board, on every kind of board."""

import collections
import enum
import inspect
import pickle
import types

import pytest

import tictactoe
from reference import GRIDS, NAMES, lines_of, named, put, rows
from support.extras import generated, numpy_cases
from tictactoe import Board, Player, a1, check_winner, display_board, is_full, make_move

EMPTY = " " * 9
each_kind = pytest.mark.parametrize(
    "kind", [rows, named, lambda cells: Board(rows(cells))], ids=["list", "dict", "Board"]
)
each_plain_kind = pytest.mark.parametrize("kind", [rows, named])
each_function = pytest.mark.parametrize(
    "call",
    [
        lambda board: make_move(board, 0, 0, "X"),
        lambda board: check_winner(board, "X"),
        lambda board: a1.check_winner(board, "X"),
        is_full,
        display_board,
        a1.display_board,
        Board,
    ],
)


@each_kind
def test_every_grid_is_judged_like_the_reference(kind):
    for cells in GRIDS:
        board = kind(cells)
        assert is_full(board) is (" " not in cells)
        for symbol in "XO ":
            assert check_winner(board, symbol) is bool(lines_of(cells, symbol))
            assert a1.check_winner(board, symbol) is bool(lines_of(cells, symbol))


@each_kind
def test_every_move_on_every_grid(kind):
    for number, cells in enumerate(GRIDS):
        for square in range(9):
            board, mark, free = kind(cells), "XO"[number % 2], cells[square] == " "
            assert make_move(board, *divmod(square, 3), mark) is free
            assert board == kind(put(cells, square, mark) if free else cells)


@pytest.mark.parametrize(
    ("function", "signature"),
    [
        (Player, ["symbol"]),
        (make_move, ["board", "row", "col", "symbol"]),
        (check_winner, ["board", "symbol"]),
        (is_full, ["board"]),
        (display_board, ["board"]),
        (tictactoe.main, []),
        (a1.check_winner, ["board", "player"]),
        (a1.display_board, ["board"]),
        (a1.main, []),
    ],
)
def test_signatures_are_the_tutorials(function, signature):
    parameters = inspect.signature(function).parameters.values()
    assert [parameter.name for parameter in parameters] == signature
    assert all(p.kind is p.POSITIONAL_OR_KEYWORD and p.default is p.empty for p in parameters)


@each_kind
def test_display(kind, capsys):
    display_board(kind("XO  X   O"))
    a1.display_board(kind("XO  X   O"))
    assert capsys.readouterr().out == (
        "X | O |  \n----------\n  | X |  \n----------\n  |   | O\n----------\n"
        "\n X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O \n\n"
    )


@each_kind
@pytest.mark.parametrize(
    ("row", "col", "square"),
    [(-1, -1, 8), (-3, 2, 2), (True, False, 3), *numpy_cases(lambda np: [(np.uint8(2), 1, 7)], 3)],
)
def test_indices_are_read_as_a_list_reads_them(kind, row, col, square):
    board = kind(EMPTY)
    assert make_move(board=board, row=row, col=col, symbol="X")
    assert board == kind(put(EMPTY, square, "X"))


@each_kind
@pytest.mark.parametrize(
    ("index", "error"),
    [(n, IndexError) for n in (3, -4, 2**32, 2**63, 10**30, -(10**30))]
    + [(other, TypeError) for other in ("1", 1.0, None, slice(1))],
)
def test_a_bad_index_changes_nothing(kind, index, error):
    board = kind(EMPTY)
    for row, col in ((index, 0), (0, index)):
        with pytest.raises(error):
            make_move(board, row, col, "X")
    assert board == kind(EMPTY)


class Mark(str, enum.Enum):
    CROSS = "X"


@each_plain_kind
@pytest.mark.parametrize("symbol", ["○", "🐙", "XX", "", "\udc80", Mark.CROSS, 1, None, ()])
def test_any_symbol_works_on_a_plain_board(kind, symbol):
    board = kind(EMPTY)
    for col in range(3):
        assert not check_winner(board, symbol)
        assert make_move(board, 0, col, symbol)
    assert check_winner(board, symbol)
    assert not make_move(board, 0, 0, "O")
    assert (board["A1"] if kind is named else board[0][0]) is symbol


ODD_CELLS = [" ", "X", Mark.CROSS, "○", 0, 0.0, float("nan")]


@generated(lambda st: [st.lists(st.sampled_from(ODD_CELLS), min_size=9, max_size=9)])
def test_cells_are_compared_as_python_compares_them(cells):
    assert is_full(rows(cells)) is all(cell != " " for cell in cells)
    for symbol in cells:
        assert check_winner(rows(cells), symbol) is bool(lines_of(cells, symbol))


@pytest.mark.parametrize(
    "board",
    [
        ("X  ", "X  ", "X  "),
        [tuple("X  ")] * 3,
        types.MappingProxyType(named("X  " * 3)),
        *numpy_cases(lambda np: [np.broadcast_to(np.array(list("X  ")), (3, 3))]),
    ],
)
def test_a_read_only_board_is_read_but_not_written(board):
    assert check_winner(board, "X")
    assert not make_move(board, 0, 0, "O")
    with pytest.raises(TypeError):
        make_move(board, 1, 1, "O")


@pytest.mark.parametrize(
    "board",
    [
        tuple(rows("XX" + 7 * " ")),
        *numpy_cases(lambda np: [np.array(rows("XX" + 7 * " "), kind) for kind in (str, object)]),
        list(Board("XX.......")),
        collections.UserDict(named("XX" + 7 * " ")),
        collections.defaultdict(lambda: " ", A1="X", A2="X"),
    ],
)
def test_other_containers_are_written_in_place(board):
    assert make_move(board, 0, 2, "X")
    assert Board(board) == Board("XXX......")


@each_function
@pytest.mark.parametrize("board", [None, 3, b"XO.", {1, 2, 3}, iter([]), [1, 2, 3]])
def test_what_is_no_board_is_a_type_error(call, board):
    with pytest.raises(TypeError):
        call(board)


def test_what_only_the_constructors_read_is_not_for_the_functions():
    assert is_full([[None] * 3] * 3)
    with pytest.raises(ValueError, match="length 9"):
        is_full([" "] * 9)


def test_the_second_check_winner_pickles_by_its_public_name():
    assert pickle.dumps(a1.check_winner, 0) == b"ctictactoe.a1\ncheck_winner\np0\n."
    assert a1.check_winner(board=named("XXX" + 6 * " "), player="X")


def test_board_text_is_pointed_to_board():
    with pytest.raises(TypeError, match=r"Board\(text\)"):
        is_full("XO./.../...")


class TestDifferencesFromTheTutorials:
    @each_kind
    def test_a_player_as_the_symbol_means_its_symbol(self, kind):
        board = kind("XX" + 7 * " ")
        assert make_move(board, 0, 2, Player("X"))
        assert board == kind("XXX" + 6 * " ")
        assert check_winner(board, Player("X"))

    @each_plain_kind
    def test_a_player_in_a_cell_means_its_symbol(self, kind, capsys):
        board = kind([Player("X"), "X", Player("X"), Player(" "), *"OOXOO"])
        assert check_winner(board, "X")
        assert not is_full(board)
        assert Board(board) == Board("XXX/.OO/XOO")
        display_board(board)
        assert capsys.readouterr().out.startswith("X | X | X\n")

    @pytest.mark.parametrize("picks", [(0, 0, 0), (0, 0, 1), (0, 1, 0), (0, 1, 1)])
    def test_rows_that_are_one_list(self, picks):
        distinct = rows(EMPTY)
        board = [distinct[pick] for pick in picks]
        with pytest.raises(ValueError, match=r"one list.*for _ in range\(3\)"):
            make_move(board, 0, 0, "X")
        assert board == rows(EMPTY)
        assert not is_full(board)

    @each_function
    @pytest.mark.parametrize(
        ("board", "found"),
        [
            ([], "length 0"),
            ([" "] * 8, "length 8"),
            ([[" "] * 4 for _ in range(4)], "length 4"),
            (["   ", "  ", "    "], "3 rows of 3, 2 and 4 cells"),
            *numpy_cases(lambda np: [(np.zeros((3, 3, 2)), r"\(3, 3, 2\)")], 2),
        ],
    )
    def test_not_three_by_three(self, call, board, found):
        with pytest.raises(ValueError, match=found):
            call(board)

    @each_function
    @pytest.mark.parametrize("missing", NAMES)
    def test_a_mapping_that_lacks_a_square(self, call, missing):
        board = named(EMPTY)
        del board[missing]
        with pytest.raises(KeyError, match=missing):
            call(board)
        assert set(board.values()) == {" "}

    def test_an_empty_mapping_board_is_not_full(self):
        assert not is_full(named(EMPTY))
