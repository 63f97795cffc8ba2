"""A `Board` never loses a mark where three lists would not."""

import random

import pytest

from reference import rows
from tictactoe import Board

TEXT, CELLS = "XO./.X./..O", "XO  X   O"

# `b` is the board, `i`, `j` and `k` are indices, `s` is a slice other than `[:]`, `m` is a symbol
# and `new` gives new rows. No step puts one list in two places, since a Board would copy it.
STEPS = [
    "b[i][j] = m",
    "b[i] = new(1)[0]",
    "b[i] = b[j][:]",
    "b[i] = b[j][::-1]",
    "b[i], b[j] = b[j], b[i]",
    "b[0], b[1], b[2] = b[1], b[2], b[0]",
    "b[i][j], b[j][k] = b[j][k], b[i][j]",
    "saved = b[i]; b[i] = new(1)[0]; b[i][j] = m; b[i] = saved",
    "old = b[i]; b[i] = new(1)[0]; old[j] = m",
    "row = b[i]; b[i] = row; row[j] = m",
    "row = b[i]; b[s] = b[s]; row[j] = m",
    "saved = list(b); b[:] = new(3); b[:] = saved",
    "b[s] = b[s][::-1]",
    "b[s] = new(len(b[s]))",
    "b[:] = reversed(b)",
    "b[:] = sorted(b, key=list)",
    "b[:] = map(list, zip(*b))",
    "b[i][s] = b[j][s]",
    "b[s][i][j] = m",
    "for row in b[s]: row[j] = m",
    "for row in reversed(b): row[j] = m",
    "for row in b: row[j] = m; b[1] = new(1)[0]",
    "for row in reversed(b): row[j] = m; b[1] = new(1)[0]",
    "for cell in b[1]: b[1] = new(1)[0]; b[0][0] = cell",
    "rng.shuffle(b)",
    "rng.shuffle(b[i])",
    "rng.choice(b)[j] = m",
    # A Board refuses these, or may.
    "b[s] = [*new(len(b[s]) - 1), ['X', 'O', '?']]",
    "b[s] = new(2 + len(b[s]))",
    "b[i] = b[j] + [m]",
    "b[i] += [m]",
    "b[i].append(m)",
    "b.reverse()",
    "b.pop()",
    "del b[i]",
]


def take(step, board, seed):
    rng = random.Random(seed)
    ends = [None, -2, -1, 0, 1, 2, 3]
    names = {
        "b": board,
        "rng": rng,
        "m": rng.choice("XO "),
        "s": slice(rng.choice(ends[1:]), rng.choice(ends), rng.choice([None, -1, 2])),
        "new": lambda count: [rng.choices("XO ", k=3) for _ in range(count)],
        **{name: rng.randrange(-3, 3) for name in "ijk"},
    }
    exec(step, names)


@pytest.mark.parametrize("seed", range(50))
def test_each_operation_gives_the_same_cells_or_raises_and_changes_nothing(seed):
    rng, board, lists = random.Random(seed), Board(TEXT), rows(CELLS)
    accepted = 0
    for step in rng.choices(STEPS, k=200):
        arguments, rows_before = rng.random(), list(board)
        try:
            take(step, board, arguments)
        except (AttributeError, IndexError, TypeError, ValueError):
            assert list(map(id, board)) == list(map(id, rows_before)), step
        else:
            take(step, lists, arguments)
            accepted += 1
        assert board == lists, step
        assert list(board) == lists, step
    assert accepted > 120


def test_a_replaced_row_keeps_its_cells_and_leaves_the_board():
    board, cells = Board(TEXT), ["O", "O", " "]
    old = board[0]
    board[0] = cells
    assert old == ["X", "O", " "]
    old[2] = cells[2] = "X"
    assert old == ["X", "O", "X"]
    assert board == Board("OO./.X./..O")


@pytest.mark.parametrize("part", [slice(1, None), slice(None, None, -1), slice(0, 3)])
def test_a_slice_has_the_live_rows(part):
    board = Board(TEXT)
    assert list(map(id, board[part])) == list(map(id, list(board)[part]))


def test_one_row_in_two_places_is_two_rows():
    board = Board(TEXT)
    board[1] = board[0]
    board[1][2] = "X"
    assert board == Board("XO./XOX/..O")
