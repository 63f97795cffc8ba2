import copy
import gc
import pickle
import weakref

import pytest

from tictactoe import Board, Player, make_move


class Named(Player):
    def __init__(self, name, *, plays):
        super().__init__(plays)
        self.name = name


class Numbered(Player):
    def __new__(cls, number):
        return super().__new__(cls)

    def __getnewargs__(self):
        return (self.symbol,)


def test_the_symbol_is_an_ordinary_attribute():
    player = Player(symbol="X")
    assert vars(player) == {"symbol": "X"}
    assert repr(player) == "Player('X')"
    player.symbol = "O"
    board = Board()
    make_move(board, 0, 0, player)
    assert board["A1"] == "O"
    del player.symbol
    assert repr(player) == "Player()"
    with pytest.raises(AttributeError, match="symbol"):
        make_move(board, 1, 1, player)


@pytest.mark.parametrize("arguments", [(), ("X", "O")])
def test_it_takes_one_argument(arguments):
    with pytest.raises(TypeError):
        Player(*arguments)


def test_equality_and_hash_go_by_identity():
    one, other = Player("X"), Player("X")
    assert one != other
    assert one != "X"
    assert len({one, other, one}) == 2


def test_a_player_in_a_cycle_is_collected():
    player = Player("X")
    player.rival = player
    reference = weakref.ref(player)
    assert reference() is player
    del player
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy]
    + [lambda player, n=n: pickle.loads(pickle.dumps(player, n)) for n in range(6)],
)
@pytest.mark.parametrize("player", [Player("○"), Named("first", plays="X"), Numbered(1)])
def test_copies_keep_the_class_and_the_attributes(duplicate, player):
    twin = duplicate(player)
    assert twin is not player
    assert type(twin) is type(player)
    assert vars(twin) == vars(player)
