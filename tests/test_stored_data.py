"""What users may have stored must open for ever. Add to these values; never change one."""

import pickle

from tictactoe import Board, Player


class Labelled(Board):
    pass


def test_board_text():
    assert Board("XO./.X./..O") == [["X", "O", " "], [" ", "X", " "], [" ", " ", "O"]]


def test_a_pickled_board():
    stored = b"ctictactoe\nBoard\np0\n(VXO./.X./..O\np1\ntp2\nRp3\n."
    assert pickle.loads(stored) == Board("XO./.X./..O")
    assert pickle.dumps(Board("XO./.X./..O"), 0) == stored


def test_a_pickled_subclass_of_board():
    board = pickle.loads(
        b"ccopy_reg\n_reconstructor\n(ctest_stored_data\nLabelled\nctictactoe\nBoard\n"
        b"VXO./.X./..O\ntR(dVlabel\nVmine\nsb."
    )
    assert (type(board), board, board.label) == (Labelled, Board("XO./.X./..O"), "mine")


def test_a_pickled_player():
    player = pickle.loads(b"ccopy_reg\n__newobj__\n(ctictactoe\nPlayer\ntR(dVsymbol\nVX\nsb.")
    assert (type(player), vars(player)) == (Player, {"symbol": "X"})
