import copy
import gc
import pickle
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import ROOT, python, run
from support.extras import need
from tictactoe import IllegalMoveError, Position, positions

np = need("numpy")
from tictactoe.arrays import Batch, Step, tables

FIELDS = ("index", "observation", "legal", "reward", "done")


class Tensor:
    def __array__(self, dtype=None, copy=None):
        return np.array([0, 1, 9])


def observation(position):
    cells = np.array(position.tolist())
    return np.stack([cells == position.turn, (cells != position.turn) & (cells != " ")], axis=-1)


def legal(position):
    return [move in position.legal_moves for move in range(9)]


def assert_same(array, expected, dtype):
    np.testing.assert_array_equal(array, np.array(expected, dtype), strict=True)


def assert_shows(step, reached):
    shown = [Position() if position.is_over else position for position in reached]
    assert_same(step.index, [position.index for position in shown], np.int32)
    assert_same(step.observation, [observation(position) for position in shown], bool)
    assert_same(step.legal, [legal(position) for position in shown], bool)
    assert_same(step.reward, [position.winner is not None for position in reached], np.float32)
    assert_same(step.done, [position.is_over for position in reached], bool)


def routes():
    """For each unfinished position, moves that lead to it."""
    found = {Position(): []}
    for position in positions():
        for move in position.legal_moves:
            found.setdefault(position.play(move), [*found[position], move])
    return {position: moves for position, moves in found.items() if not position.is_over}


def test_the_tables_agree_with_position():
    table, every = tables(), positions()
    leads_to = [[p.play(m).index if m in p.legal_moves else -1 for m in range(9)] for p in every]
    assert_same(table.next_index, leads_to, np.int32)
    assert_same(table.legal, [legal(p) for p in every], bool)
    assert_same(table.observation, [observation(p) for p in every], bool)
    assert_same(table.value, [p.value for p in every], np.int8)
    assert_same(table.is_over, [p.is_over for p in every], bool)


def test_the_tables_cannot_be_changed():
    for name, array in vars(tables()).items():
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.setflags(write=True)
        with pytest.raises(AttributeError):
            setattr(tables(), name, None)


@pytest.mark.parametrize("length", range(9))
def test_every_legal_move_in_every_position(length):
    games = [
        (p, route, m)
        for p, route in routes().items()
        for m in p.legal_moves
        if len(route) == length
    ]
    batch = Batch(len(games))
    for moves in np.array([[*route, move] for _, route, move in games]).T:
        step = batch.step(moves)
    assert_shows(step, [position.play(move) for position, _, move in games])


def test_every_illegal_move_in_every_position():
    batch = Batch(1)
    for position, route in routes().items():
        batch.reset()
        for move in route:
            batch.step([move])
        for move in (-1, *route, 9):
            with pytest.raises(IllegalMoveError) as caught:
                batch.step([move])
            why = "the square is taken" if move in route else "it is off the board"
            assert str(caught.value) == f"game 0: cannot play {move} in {position.text}: {why}"


def test_games_restart_and_earlier_steps_stay_as_they_were():
    batch, rng = Batch(50), np.random.default_rng(0)
    history = [(batch.reset(), [Position()] * 50)]
    for _ in range(40):
        games = [Position() if game.is_over else game for game in history[-1][1]]
        moves = [rng.choice(game.legal_moves) for game in games]
        history.append((batch.step(moves), list(map(Position.play, games, moves))))
    history.append((batch.reset(), [Position()] * 50))
    for step, reached in history:
        assert_shows(step, reached)


def test_writing_to_a_step_does_not_touch_the_games():
    batch = Batch(1)
    step = batch.step([4])
    for name in FIELDS:
        getattr(step, name)[:] = 0
        with pytest.raises(AttributeError):
            setattr(step, name, None)
    assert_shows(batch.step([0]), [Position("O...X....")])


@pytest.mark.parametrize(
    "moves",
    [np.array([0, 4, 8], dtype) for dtype in (*np.typecodes["AllInteger"], ">i8", ">u2")]
    + [[0, 4, 8], (0, np.uint8(4), 8), range(0, 9, 4), np.arange(9)[::4], np.array([8, 4, 0])[::-1]]
    + [np.frombuffer(b"\0" + np.int64([0, 4, 8]).tobytes(), np.int64, offset=1)],
)
def test_moves_in_any_integer_form(moves):
    assert_shows(Batch(3).step(moves), [Position().play(move) for move in (0, 4, 8)])


@pytest.mark.parametrize(
    ("moves", "error", "cause"),
    [
        ([0, 4, 4], IllegalMoveError, "game 1: cannot play 4 in .../.X./..."),
        ([0, 1, 10**30], IllegalMoveError, f"game 2: cannot play {10**30}"),
        (np.array([0, 1, 2**32]), IllegalMoveError, f"game 2: cannot play {2**32}"),
        (
            np.array([0, 2**64 - 1, 0], np.uint64),
            IllegalMoveError,
            f"game 1: cannot play {2**64 - 1}",
        ),
        (np.array([0, 0, -9], np.int8), IllegalMoveError, "game 2: cannot play -9"),
        (np.ma.array([0, 9, 0], mask=[0, 1, 0]), IllegalMoveError, "game 1: cannot play 9"),
        (Tensor(), IllegalMoveError, "game 2: cannot play 9"),
        ([], ValueError, "expected 3 moves.* found 0"),
        (np.zeros(4, int), ValueError, "expected 3 moves.* found 4"),
        (np.zeros((3, 1), int), ValueError, r"\(3, 1\)"),
        (0, ValueError, "one axis"),
        (np.zeros(3), TypeError, "float64"),
        (np.zeros(3, bool), TypeError, "bool"),
        ([0, 1, 2.0], TypeError, "float"),
        (None, TypeError, "integers"),
    ],
)
def test_bad_moves_advance_no_game(moves, error, cause):
    batch = Batch(3)
    batch.step([4, 4, 4])
    with pytest.raises(error, match=cause):
        batch.step(moves)
    assert_shows(batch.step([0, 0, 0]), [Position("O...X....")] * 3)


@pytest.mark.parametrize("size", [0, -1, 2**24 + 1, 10**30])
def test_sizes_out_of_range(size):
    with pytest.raises(ValueError, match=str(size)):
        Batch(size)


def test_the_largest_size():
    with pytest.raises(ValueError, match=f"expected {2**24} moves"):
        Batch(2**24).step([0])


@pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy]
    + [lambda value, n=n: pickle.loads(pickle.dumps(value, n)) for n in range(6)],
)
def test_a_batch_and_a_step_are_copied_and_pickled(duplicate):
    batch = Batch(2)
    step = batch.step([0, 8])
    twin = duplicate(batch)
    assert_shows(duplicate(step), [Position("X........"), Position("........X")])
    for games in (twin, batch):
        assert_shows(games.step([4, 4]), [Position("X...O...."), Position("....O...X")])


@pytest.mark.parametrize("state", [b"", b"\0", b"\0\0\0", (5478).to_bytes(2, "little")])
def test_a_damaged_state_changes_nothing(state):
    batch = Batch(1)
    batch.step([4])
    with pytest.raises(ValueError, match="damaged"):
        batch.__setstate__(state)
    assert_shows(batch.step([0]), [Position("O...X....")])


def test_a_cycle_through_a_step_is_collected():
    holder = Tensor()
    holder.step = Step(*[holder] * 5)
    reference = weakref.ref(holder)
    del holder
    gc.collect()
    assert reference() is None


def test_a_move_whose_index_steps_the_batch():
    class Meddler:
        def __index__(self):
            batch.step([4])
            return 0

    batch = Batch(1)
    assert_shows(batch.step([Meddler()]), [Position("O...X....")])


def test_threads_step_one_after_another():
    batch = Batch(10_000)
    with ThreadPoolExecutor(4) as pool:
        steps = list(pool.map(lambda move: batch.step(np.full(10_000, move)), range(4)))
    assert sorted(step.observation.sum() for step in steps) == [10_000, 20_000, 30_000, 40_000]


def test_without_numpy_the_error_says_how_to_get_it():
    assert "pip install" in python(
        "import sys; sys.modules['numpy'] = None\nimport tictactoe.bots\n"
        "try: import tictactoe.arrays\nexcept ImportError as error: print(error)"
    )


def test_the_q_learning_example_ends_unbeatable():
    done = run(ROOT / "examples" / "q_learning.py", command=[sys.executable])
    assert done.status == 0
    assert [line[:16] for line in done.out.splitlines()] == ["As X: unbeatable", "As O: unbeatable"]


def test_it_loads_when_it_is_first_used():
    assert python("import tictactoe; print(tictactoe.arrays.Batch(1))") == "Batch(1)\n"
