"""Exact lists and dicts take a fast path. A subclass takes the general one, and both must agree."""

import sys

import pytest

from reference import GRIDS, NAMES, rows
from tictactoe import Player, a1, check_winner, is_full, make_move


class Rows(list):
    pass


class Named(dict):
    pass


def test_reading_agrees_on_every_grid():
    literals = list(map(sys.intern, NAMES))
    for cells in GRIDS:
        lists, named = rows(cells), dict(zip(literals, cells, strict=True))
        assert is_full(lists) is is_full(Rows(lists))
        for symbol in "XO ":
            assert check_winner(lists, symbol) is check_winner(Rows(lists), symbol)
            assert a1.check_winner(named, symbol) is a1.check_winner(Named(named), symbol)


def test_moving_agrees_on_every_grid():
    for cells in GRIDS:
        for square in range(9):
            fast, general = rows(cells), Rows(rows(cells))
            move = *divmod(square, 3), "XO"[square % 2]
            assert make_move(fast, *move) is make_move(general, *move)
            assert fast == general


@pytest.mark.parametrize("square", range(3))
def test_one_unusual_cell_is_left_to_the_general_path(square):
    board = rows("XXXOO    ")
    board[0][square] = Player("X")
    assert check_winner(board, "X")
    assert a1.check_winner(dict(zip(map(sys.intern, NAMES), sum(board, []), strict=True)), "X")  # noqa: RUF017


def test_a_dict_in_another_order_is_read_by_its_keys():
    board = dict.fromkeys(["A1", "A2", "B1"], "X")
    board |= dict.fromkeys(["A3", "B2", "B3", "C1", "C2", "C3"], " ")
    assert not a1.check_winner(board, "X")
