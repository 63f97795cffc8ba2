"""`bots.from_table`."""

import copy
import pickle

import pytest

from support.extras import need
from tictactoe import Position, bots

np = need("numpy")
from tictactoe.arrays import tables

TRAP = Position("X../.../...")


@pytest.fixture
def weights():
    return np.random.default_rng(0).integers(1, 9, (5478, 9)).astype(np.float32)


def test_its_audit_is_that_of_a_bot_that_is_asked(weights):
    weights[weights < 4] = 0  # Some rows are left with no legal move.
    report = bots.audit(bots.from_table(weights))
    assert report == bots.audit(bots.Weighted(lambda position: weights[position.index]))
    assert report.exact is True
    assert len(report.seats["X"].faults) > 0


@pytest.mark.parametrize("form", [np.array, np.asfortranarray, np.ndarray.tolist])
def test_it_is_a_copy_that_ignores_illegal_squares(weights, form):
    weights[~tables().legal] = np.nan
    given = form(weights)
    bot = bots.from_table(given)
    given[TRAP.index][1] = 100
    for twin in (bot, copy.deepcopy(bot), pickle.loads(pickle.dumps(bot))):
        assert twin.weights(TRAP) == dict(enumerate(weights[TRAP.index, 1:], 1))


@pytest.mark.parametrize("bad", [-1, np.inf, np.nan])
def test_a_senseless_weight_names_its_row(weights, bad):
    weights[TRAP.index, 4] = bad
    with pytest.raises(ValueError, match=r"row 1 \(X../.../...\): the weight of B2"):
        bots.from_table(weights)


@pytest.mark.parametrize(
    ("table", "error", "cause"),
    [
        (np.ones((9, 5478)), ValueError, r"\(9, 5478\)"),
        (np.ones((5478, 3, 3)), ValueError, r"\(5478, 3, 3\)"),
        ([[1] * 9, [1] * 8], ValueError, "row 1 "),
        (None, ValueError, "shape"),
        (np.full((5478, 9), "1"), TypeError, "numbers"),
    ],
)
def test_what_is_no_table(table, error, cause):
    with pytest.raises(error, match=cause):
        bots.from_table(table)


def test_a_row_with_no_weight_is_a_fault_there(weights):
    weights[TRAP.index, 1:] = 0
    (fault,) = bots.audit(bots.from_table(weights)).seats["O"].faults
    assert fault.position == TRAP
    assert "no legal move has a positive weight" in fault.message
