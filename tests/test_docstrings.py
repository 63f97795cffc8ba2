"""The examples in the extension's docstrings run."""

import doctest

import pytest

import tictactoe
from tictactoe.arrays import Batch

NAMES = {**vars(tictactoe), "Batch": Batch}


@pytest.mark.parametrize(
    "name",
    ["Batch", "Board", "Player", "Position", "check_winner", "is_full", "make_move", "positions"],
)
def test_the_example_runs(name):
    example = doctest.DocTestParser().get_doctest(NAMES[name].__doc__, dict(NAMES), name, None, 0)
    results = doctest.DocTestRunner().run(example)
    assert results.attempted
    assert not results.failed
