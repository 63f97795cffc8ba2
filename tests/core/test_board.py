import copy
import gc
import itertools
import operator
import pickle
import weakref
from collections.abc import Mapping, Sequence
from xml.etree import ElementTree

import pytest

from reference import GRIDS, NAMES, lines_of, named, put, rows
from tictactoe import Board, MoveAnalysis, Player, Position, check_winner, make_move

TEXT, CELLS = "XO./.X./..O", "XO  X   O"


class Labelled(Board):
    def __init__(self, label):
        super().__init__(TEXT)
        self.label = label


@pytest.fixture
def board():
    return Board(TEXT)


def test_it_copies_any_board(board):
    assert Board() == rows(" " * 9)
    for source in (rows(CELLS), named(CELLS), board):
        duplicate = Board(source=source)
        assert duplicate == rows(CELLS)
        duplicate[2, 0] = "X"
        assert Board(source) == rows(CELLS)


@pytest.mark.parametrize("square", range(9))
@pytest.mark.parametrize("symbol", "XO ")
def test_the_three_ways_to_reach_a_cell(square, symbol):
    (row, col), name = divmod(square, 3), NAMES[square]
    boards = [Board(TEXT) for _ in range(3)]
    boards[0][row][col] = boards[1][row, col] = boards[2][name] = symbol
    for board in boards:
        assert board == rows(put(CELLS, square, symbol))
        assert board[row][col] == board[row - 3, col - 3] == board[name] == symbol
        assert name in board


@pytest.mark.parametrize("name", ["b2", "D1", "X", "", "Ｂ２", "\udc80"])
def test_other_names_are_not_in_it(board, name):
    assert name not in board
    with pytest.raises(KeyError):
        board[name]
    with pytest.raises(KeyError):
        board[name] = "X"


@pytest.mark.parametrize(
    ("key", "error"),
    [
        (3, IndexError),
        (-4, IndexError),
        ((0, 10**30), IndexError),
        (1.0, TypeError),
        ((0,), TypeError),
    ],
)
def test_bad_keys(board, key, error):
    with pytest.raises(error):
        board[key]


@pytest.mark.parametrize(
    ("symbol", "advice"),
    [(mark, "plain lists") for mark in ("○", "x", "\udc80", 1, Player("Z"))]
    + [(empty, "write ' ' to empty a cell$") for empty in (".", "", None, 0)],
)
def test_another_symbol_is_refused_and_has_not_won(board, symbol, advice):
    for write in (
        lambda: make_move(board, 0, 0, symbol),
        lambda: board.make_move(2, 0, symbol),
        lambda: board.__setitem__("C1", symbol),
        lambda: board[2].__setitem__(0, symbol),
        lambda: board.__setitem__(2, ["X", "X", symbol]),
    ):
        with pytest.raises(ValueError, match=advice):
            write()
    assert board == rows(CELLS)
    assert check_winner(board, symbol) is False


def test_the_methods_are_the_functions():
    board = Board("XX./OOX/XOO")
    assert board.check_winner("X") is False
    assert board.is_full() is False
    assert board.make_move(row=0, col=2, symbol="X")
    assert not board.make_move(0, 2, "O")
    assert board.check_winner(symbol="X") is True
    assert board.is_full() is True


def test_it_works_with_numpy(board, np):
    assert np.array(board).tolist() == rows(CELLS)
    assert Board().make_move(row=0, col=2, symbol=np.str_("X"))


def test_it_is_a_sequence_of_rows(board):
    assert len(board) == 3
    assert list(board) == rows(CELLS)
    assert list(reversed(board)) == board[::-1] == rows(CELLS)[::-1]
    assert [" ", "X", " "] in board
    assert not isinstance(board, Mapping)


def test_boards_and_rows_keep_the_promises_of_a_sequence(board):
    assert isinstance(board, Sequence)
    assert isinstance(board[0], Sequence)
    assert board.count(rows(CELLS)[1]) == 1
    assert board.index(board[2]) == 2
    assert board.count("X") == 0
    assert list(reversed(board[0])) == [" ", "O", "X"]
    with pytest.raises(ValueError, match="not in list"):
        board.index(board[0], 1)


def test_boards_rows_and_analyses_can_be_matched(board):
    match board, Position("XX./OO./...").analyze()[0]:
        case [["X", second, _], *_, [*_, last]], MoveAnalysis(move, value, plies, reason):
            assert second == "O"
            assert last == "O"
            assert move == 2
            assert value == 1
            assert plies == 1
            assert reason == "win"
        case _:
            pytest.fail("no match")


def test_adding_to_a_row_gives_a_list(board):
    top, middle, bottom = board
    for joined in (top + middle + bottom, [*top] + middle + [*bottom], sum(board, [])):  # noqa: RUF005, RUF017
        assert type(joined) is list
        assert joined == list(CELLS)
    for other in ("X", ("X",), 1):
        with pytest.raises(TypeError):
            top + other
        with pytest.raises(TypeError):
            other + top


def test_a_row_outlives_its_board_and_follows_a_second_init(board):
    row = board[0]
    board.__init__("OOO......")
    assert row == ["O"] * 3
    assert Board(TEXT)[1] == [" ", "X", " "]


def test_a_deep_copy_keeps_what_is_shared_and_copies_attributes(board):
    first, second = copy.deepcopy([board, board])
    assert first is second is not board
    labelled = Labelled([])
    labelled.label.append(labelled)
    twin = copy.deepcopy(labelled)
    assert twin.label[0] is twin is not labelled


@pytest.mark.parametrize(
    "call",
    [
        lambda board, value: board[value],
        lambda board, value: board.index(value),
        lambda board, value: board[0].index(value),
        lambda board, value: board.make_move(2, 0, value),
        lambda board, value: Board([value] * 9),
        lambda board, value: Board([[value]] * 9),
    ],
)
def test_an_error_cuts_a_long_value_short(board, call):
    with pytest.raises((KeyError, ValueError)) as caught:
        call(board, "Z" * 100_000)
    assert len(str(caught.value)) < 200


def test_a_row_reads_like_a_list(board):
    row = board[1]
    assert row == [" ", "X", " "] == row[:] == row.copy()
    assert row == Board(TEXT)[1] != board[0]
    assert row != (" ", "X", " ")
    assert len(row) == 3
    assert row.count(" ") == 2
    assert row.index("X") == 1
    assert row.index(" ", 1) == 2
    assert "X" in row
    assert "O" not in row
    assert row[-2] == "X"
    assert " | ".join(row) == "  | X |  "
    assert repr(row) == "[' ', 'X', ' ']"
    with pytest.raises(ValueError, match="not in list"):
        row.index("O")


def test_a_list_is_still_extended_in_place_by_a_row(board):
    for _ in range(100):  # Often enough for Python to specialise the instructions.
        cells = same = []
        joined = cells + board[1]
        cells += board[0]
        assert cells is same
        assert cells == ["X", "O", " "]
        assert joined == [" ", "X", " "]


def test_rows_are_live_and_their_copies_are_not(board):
    row = board[2]
    cells = iter(row)
    copies = [row[:], row.copy(), copy.copy(row), board[:][2], board.tolist()[2]]
    board["C1"] = "X"
    assert row[0] == next(cells) == "X"
    assert all(type(plain) is list and plain == [" ", " ", "O"] for plain in copies)


def test_rows_and_slices_are_written_whole(board):
    board[0] = ["O", Player("O"), " "]
    board[1][:2] = "XX"
    board[2:] = [board[0]]
    assert board == Board("OO./XX./OO.")
    for target, key, value in ((board, 0, "XX"), (board, slice(1), []), (board[0], slice(1), "XX")):
        with pytest.raises(ValueError, match="found"):
            target[key] = value
        with pytest.raises(TypeError, match="always 3 x 3"):
            del target[key]
    assert board == Board("OO./XX./OO.")


def test_slices_take_any_iterable(board):
    board[:] = zip(*board, strict=True)
    assert board == Board("X../OX./..O")
    board[:] = reversed(board)
    assert board == Board("..O/OX./X..")
    with pytest.raises(ValueError, match="expected 3 cells, found more"):
        board[0] = itertools.repeat("X")


def test_equality_goes_by_cells_and_there_is_no_hash(board):
    assert board == Board(TEXT) == rows(CELLS) == board
    assert all(board != other for other in (Board(), TEXT, named(CELLS), [], None))
    for unhashable in (board, board[0]):
        with pytest.raises(TypeError, match="unhashable"):
            hash(unhashable)


@pytest.mark.parametrize(
    "duplicate",
    [Board.copy, copy.copy, copy.deepcopy]
    + [lambda board, n=n: pickle.loads(pickle.dumps(board, n)) for n in range(6)],
)
def test_copies_are_independent_and_keep_their_class(duplicate):
    for original in (Board(TEXT), Labelled("mine")):
        twin = duplicate(original)
        assert type(twin) is type(original)
        assert twin == original
        assert getattr(twin, "label", None) == getattr(original, "label", None)
        twin["C1"] = "X"
        assert original == rows(CELLS)


def test_a_subclass_that_keeps_its_own_row_is_collected():
    board = Labelled("mine")
    board.label = board[0]
    reference = weakref.ref(board)
    del board
    gc.collect()
    assert reference() is None


def test_repr_and_str(board):
    assert repr(board) == "Board('XO./.X./..O')"
    assert str(board) == "X O .\n. X .\n. . O"


def test_the_picture_shows_the_marks_and_the_smallest_winning_line():
    for cells in GRIDS:
        picture = ElementTree.fromstring(Board(cells)._repr_svg_())
        assert len(picture.findall("*[@class='x']")) == cells.count("X")
        assert len(picture.findall("*[@class='o']")) == cells.count("O")
        lines = sorted(lines_of(cells, "X") + lines_of(cells, "O"))[:1]
        assert [stroke.get("points") for stroke in picture.findall("*[@class='win']")] == [
            " ".join(f"{25 + 50 * (n % 3)},{25 + 50 * (n // 3)}" for n in line) for line in lines
        ]


@pytest.mark.parametrize("kind", [Board, Position])
@pytest.mark.parametrize(
    ("text", "winners", "losers"),
    [("×××/○○./...", "XxＸ×✕❌", "OoＯ○〇⭕"), ("○○○/××./×..", "OoＯ○〇⭕", "XxＸ×✕❌")],
)
def test_check_winner_takes_the_spellings_of_board_text(kind, text, winners, losers):
    for symbol in winners:
        assert check_winner(kind(text), symbol)
        assert check_winner(kind(text), Player(symbol + "\ufe0f"))
        assert Board(text).check_winner(symbol)
    for symbol in [*losers, ".", "", "XX", "OO", "0"]:
        assert not check_winner(kind(text), symbol)


def test_spellings_differ_on_a_plain_board():
    assert not check_winner(["OOO", "XX ", "   "], "○")
    assert not check_winner(["○○○", "×× ", "   "], "O")


def test_adding_to_a_board_gives_a_list(board):
    columns = list(zip(*board, strict=True))
    assert type(board + columns) is list
    assert board + columns == rows(CELLS) + columns
    assert columns + board == columns + rows(CELLS)
    assert board + board == rows(CELLS) * 2


@pytest.mark.parametrize("other", ["X", ("X",), 1])
def test_only_a_list_or_a_board_can_be_added_to_a_board(board, other):
    with pytest.raises(TypeError):
        board + other
    with pytest.raises(TypeError):
        other + board


def test_a_list_is_extended_in_place_by_the_live_rows(board):
    for _ in range(100):  # Often enough for Python to specialise the instruction.
        lines = same = []
        lines += board
        assert lines is same
        assert lines[0] is board[0]


def test_operator_iadd_gives_a_new_list(board):
    cells = []
    assert operator.iadd(cells, board[0]) == ["X", "O", " "]
    assert cells == []
