"""Code that runs in the middle of a call: threads, `__index__`, `__eq__` and the collector."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from reference import named, rows
from support import python
from tictactoe import Board, check_winner, is_full, make_move


class Meddler:
    """An index 0 and a symbol, which runs `action` whenever it is looked at."""

    def __init__(self, action, symbol=" "):
        self.action, self.symbol = action, symbol

    def __index__(self):
        self.action()
        return 0

    def __eq__(self, other):
        self.action()
        return other == self.symbol


@pytest.fixture
def eager_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.usefixtures("eager_threads")
def test_threads_take_each_square_exactly_once():
    boards, together = [Board() for _ in range(2000)], threading.Barrier(4)

    def fill(mark):
        symbol = Meddler(lambda: None, mark)  # Its Python code lets another thread in mid-call.
        together.wait()
        return sum(make_move(board, n // 3, n % 3, symbol) for board in boards for n in range(9))

    with ThreadPoolExecutor(4) as pool:
        taken = list(pool.map(fill, "XXOO"))
    marks = "".join(map(str, boards))
    assert [marks.count("X"), marks.count("O")] == [sum(taken[:2]), sum(taken[2:])]
    assert sum(taken) == 9 * len(boards)


@pytest.mark.parametrize("board", [Board(), rows(" " * 9), named(" " * 9)])
def test_an_index_that_takes_the_square_first(board):
    assert not make_move(board, Meddler(lambda: make_move(board, 0, 0, "O")), 0, "X")
    assert Board(board) == Board("O........")


@pytest.mark.parametrize(
    "write",
    [
        lambda board, symbol: board[0].__setitem__(0, symbol),
        lambda board, symbol: board[0].__setitem__(slice(1), [symbol]),
        lambda board, symbol: board.__setitem__(0, [symbol, " ", "O"]),
        lambda board, symbol: board.__setitem__(slice(1), [[symbol, " ", "O"]]),
    ],
)
def test_a_symbol_that_writes_to_the_board_loses_neither_write(write):
    board = Board()
    write(board, Meddler(lambda: [board.make_move(row, 2, "O") for row in (0, 2)], "X"))
    assert board == Board("X.O/.../..O")


def test_an_index_that_empties_the_list():
    board = rows(" " * 9)
    with pytest.raises(ValueError, match="length 0"):
        make_move(board, 0, Meddler(board.clear), "X")


@pytest.mark.parametrize(
    ("call", "symbol"),
    [
        (is_full, "X"),
        (lambda board: check_winner(board, "X"), " "),
        (lambda board: make_move(board, 0, 0, "X"), " "),
        (Board, " "),
    ],
)
def test_a_cell_that_empties_its_row(call, symbol):
    board = rows(" " * 9)
    board[0][0] = Meddler(board[0].clear, symbol)
    with pytest.raises(IndexError):
        call(board)


def test_a_symbol_that_empties_the_dict():
    board = named(" " * 9)
    with pytest.raises(KeyError, match="A2"):
        check_winner(board, Meddler(board.clear))


@pytest.mark.parametrize("board", [Board(), rows(" " * 9), named(" " * 9)])
def test_an_exception_in_either_hook_reaches_the_caller(board):
    with pytest.raises(ZeroDivisionError):
        check_winner(board, Meddler(lambda: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        make_move(board, Meddler(lambda: 1 / 0), 0, "X")


def test_positions_asked_for_while_they_are_being_made_are_the_same_objects():
    # Up to Python 3.11, the collector can run when a tuple of moves is allocated.
    same = python("""
import gc
from tictactoe import positions
inner = []
gc.callbacks.append(lambda *_: inner or inner.extend(positions()))
gc.set_threshold(1)
outer = positions()
gc.collect()
print(sum(a is b for a, b in zip(inner, outer)))
""")
    assert int(same) == 5478
