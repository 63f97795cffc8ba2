"""The built-in bots and the two wrappers."""

import inspect
import math
import pickle
import random
from collections import Counter
from fractions import Fraction

import pytest

import reference
from support.extras import numpy_cases
from tictactoe import Board, IllegalMoveError, Position, bots, positions

CENTRE_TAKEN = Position().play(4)


def corner_weights(position):
    return {"A1": 3, (2, 2): 1}


@bots.Weighted
def decorated(position):
    """Its docstring."""
    return corner_weights(position)


def test_the_built_in_bots_weigh_their_moves_equally():
    for position in positions():
        cells, mark = position.cells, position.turn
        wins = position.legal_moves and reference.threats(cells, mark)
        blocks = position.legal_moves and reference.threats(cells, reference.other(mark))
        assert bots.easy.weights(position) == dict.fromkeys(position.legal_moves, 1)
        assert bots.medium.weights(position) == dict.fromkeys(
            wins or blocks or position.legal_moves, 1
        )
        assert bots.perfect.weights(position) == dict.fromkeys(position.best_moves, 1)
        assert not wins or sorted(bots.perfect.weights(position)) == wins


def test_moves_are_drawn_by_weight_from_the_given_generator():
    state, rng = random.getstate(), random.Random(0)
    drawn = [decorated(Position(), rng) for _ in range(2000)]
    assert random.getstate() == state
    assert Counter(drawn) == pytest.approx({0: 1500, 8: 500}, abs=60)
    rng.seed(0)
    assert [decorated(Position(), rng=rng) for _ in range(2000)] == drawn


def test_a_draw_is_that_of_random_choices():
    odd = bots.Weighted(lambda p: {m: (m + p.index) % 7 / 3 + 1e-3 for m in p.legal_moves[::-1]})
    for bot in (bots.easy, bots.medium, bots.perfect, odd):
        ours, theirs = random.Random(0), random.Random(0)
        for position in filter(lambda position: not position.is_over, positions()):
            weights = bot.weights(position)
            scaled = [weight / max(weights.values()) for weight in weights.values()]
            assert [bot(position, ours)] == theirs.choices(list(weights), scaled)


@pytest.mark.parametrize("level", [bots.easy, bots.medium, bots.perfect], ids=repr)
def test_a_level_moves_as_its_weights_say_with_the_random_module_too(level):
    unfinished = [position for position in positions() if not position.is_over]
    random.seed(1)
    by_weights = list(map(bots.Weighted(level.weights), unfinished))
    random.seed(1)
    assert list(map(level, unfinished)) == by_weights


def test_a_numpy_generator_draws_too(np):
    games = [
        [bots.easy(Position(), rng) for _ in range(99)]
        for rng in map(np.random.default_rng, [1, 1])
    ]
    assert games[0] == games[1]
    assert set(games[0]) == set(range(9))


def test_a_subclass_may_state_other_weights():
    class Fussy(bots.Weighted):
        def weights(self, position):
            return {max(super().weights(position)): 1.0}

    assert {Fussy(corner_weights)(Position()) for _ in range(20)} == {8}


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ({"a1": 1, 0: 2, (0, 1): Fraction(1, 2)}, {0: 3, 1: 0.5}),
        *numpy_cases(lambda np: [({np.int64(8): np.float32(1), 4: 0, 2: 0}, {8: 1})], 2),
        (Counter([1, 1, 2]), {1: 2, 2: 1}),
        ([1, 0, 0, 0, math.nan, 0, 0, 0, 2], {0: 1, 8: 2}),
        *numpy_cases(lambda np: [(np.eye(9, dtype=np.float32)[[1, 4]].sum(axis=0), {1: 1})], 2),
        ({0: 1e308, 1: 1e308}, {0: 1e308, 1: 1e308}),
    ],
)
def test_weights_are_stated_by_square_number(given, read):
    bot = bots.Weighted(lambda position: given)
    assert bot.weights(CENTRE_TAKEN) == read
    assert bot(CENTRE_TAKEN) in read


@pytest.mark.parametrize(
    ("weights", "error"),
    [({0: weight, 1: 1}, ValueError) for weight in (-1, math.nan, math.inf)]
    + [({}, ValueError), ({0: 0}, ValueError), ({0: 1e308, "A1": 1e308}, ValueError)]
    + [({4: 1}, IllegalMoveError), ({9: 1}, IllegalMoveError)]
    + [({0: "1"}, TypeError), ({None: 1}, TypeError), (0, TypeError), ("1" * 9, TypeError)]
    + [([1] * 8, ValueError), ([-1] + [1] * 8, ValueError)]
    + numpy_cases(lambda np: [(np.eye(9)[4], ValueError)], 2),
)
def test_senseless_weights(weights, error):
    with pytest.raises(error):
        bots.Weighted(lambda position: weights)(CENTRE_TAKEN)


def test_a_bot_needs_an_unfinished_position():
    with pytest.raises(IllegalMoveError, match="game is over"):
        bots.perfect(Position("XXX/OO./..."))
    with pytest.raises(TypeError, match="Position, not Board"):
        bots.easy(Board())


def test_from_board_passes_a_fresh_board_and_the_symbol():
    seen = []

    @bots.from_board
    def scribbler(board, symbol):
        seen.append((Board(board), symbol))
        board[0][0] = symbol
        return 0, 0

    assert scribbler(CENTRE_TAKEN) == scribbler(CENTRE_TAKEN) == (0, 0)
    assert seen == [(Board(CENTRE_TAKEN), "O")] * 2
    assert scribbler.__name__ == "scribbler"
    assert list(inspect.signature(scribbler).parameters) == ["position"]


def test_a_wrapper_refuses_the_wrong_kind_of_function():
    with pytest.raises(TypeError, match="one argument"):
        bots.Weighted(lambda board, symbol: {})
    with pytest.raises(TypeError, match="two arguments"):
        bots.from_board(lambda: 0)


def test_weighted_bots_keep_their_name_and_can_be_pickled():
    assert repr(decorated) == "Weighted(decorated)"
    assert decorated.__doc__ == "Its docstring."
    for bot in (bots.easy, decorated):
        assert pickle.loads(pickle.dumps(bot)) is bot
    twin = pickle.loads(pickle.dumps(bots.Weighted(corner_weights)))
    assert twin.weights(Position()) == {0: 3, 8: 1}


def test_from_board_calls_a_function_of_one_argument_with_the_board_alone():
    bot = bots.from_board(lambda board: board.index("X") + 1, layout="list9")
    assert bot(CENTRE_TAKEN) == 5


@pytest.mark.parametrize(
    ("slip", "error", "advice"),
    [
        (lambda: bots.perfect(Board().tolist()), TypeError, "choose_move"),
        (lambda: bots.medium(Board(), "O"), TypeError, "choose_move"),
        (lambda: bots.from_board(lambda board: 0)(Board()), AttributeError, "choose_move"),
        (lambda: bots.audit("easy"), TypeError, "bots.easy"),
        (lambda: bots.audit(bots.easy(Position())), TypeError, r"no \(\) after it"),
    ],
)
def test_a_slip_gets_advice(slip, error, advice):
    with pytest.raises(error, match=advice):
        slip()
