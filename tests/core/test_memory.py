"""Memory, as the operating system counts it, so that Rust's own allocations are included."""

import contextlib
import copy
import os
import sys
import timeit

import pytest

import tictactoe
from support import python
from support.extras import need, needs
from tictactoe import Board, Position, bots

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# The smallest leak is 16 bytes a call. docs/performance.md has the command for a million calls.
CALLS = int(os.getenv("LEAK_TEST_CALLS", "50000"))

STATEMENTS = [
    "make_move([[' '] * 3 for _ in 'ABC'], 0, 0, [])",
    "make_move(dict.fromkeys(SQUARES, ' '), 0, 0, Player([]))",
    "make_move(Board(), 0, 0, 'X'), check_winner(board, []), is_full(position)",
    "check_winner(board.tolist(), []), is_full(tuple(board[:])), _core.symbol_rows(board)",
    "b = Board(position.cells); b.make_move(2, 2, 'X'), b.check_winner('X'), b.is_full(), b.copy()",
    "board[2] = '   '; board['C1'] = board[2, 1] = board[2][2] = ' '; board[2:] = ['   ']",
    "b = Board(); b[0], b[1] = b[1], b[0]; b[1:], b[::-1], [*b[0]]",
    "board['A1'], 'A1' in board, [] in board, board == [], list(board), board.__reduce__()",
    "r = board[0]; r[:] = list(r); r[0], r[:], r.count(' '), r.index('X'), 'X' in r, r == []",
    "repr(board), str(board), board._repr_svg_(), repr(board[0]), board[0].__reduce__()",
    "p = Player([]); repr(p), copy.copy(p)",
    "p = Position(board); p.play(1), p.play('a2'), p.play((0, 1)), hash(p), positions()",
    "won.turn, won.legal_moves, won.is_over, won.winner, won.winning_line, won.cells, won.text",
    "won.index, won.value, won.plies, position.best_moves, won.canonical(), won.tolist()",
    "repr(won), str(won), won._repr_svg_(), won.__reduce__()",
    "a = Position('XX.OO....').analyze()[0]; a.move, a.reason, repr(a), copy.copy(a)",
    "_core.read_move(position, 1), bots.easy.weights(position), bots.easy(position)",
    "_core.audit_answers('X', {position: {(): 1}})",
    "b = Batch(1); b.reset(), b.step([0]), b.step(np.array([1])), b.step(np.int8([2])).legal",
    "b = copy.deepcopy(board); b[0] + b[1], [] + b[2], [*reversed(b)], [*reversed(b[0])]",
    "board.index(board[0]), board.count([]), Board([None] * 9), Board('X|O|3\\n4|5|6\\n7|8|9')",
    "check_winner([list('○×○')] * 3, '○'), _core.a1_check_winner(board, 'X')",
    "copy.copy(copy.copy(Batch(1)).reset())",
    "board + [], [] + board, board + board, check_winner(won, '×')",
    "choose_move(board, '×'), choose_move(board.tolist(), Player('X'), 'medium')",
    "_core.a1_choose_move([[[], ' ', ' '], '   ', '   '], {}), _core.level_moves(position, 'easy')",
    "with suppress(ValueError): choose_move([[[], {}, None]] * 3, 'X')",
    "winning_line(won, 'X'), winning_line(board.tolist(), []), _core.a1_winning_line(won, 'X')",
    "analyze(board.tolist(), 'X'), analyze(won, 'O'), _core.a1_analyze(board, 'O')",
    "with suppress(ValueError): analyze(Board('X........'), 'X')",
    "with suppress(ValueError): choose_move(won, 'X')",
    "with suppress(TypeError): choose_move(board, 'X', rng=[])",
    "with suppress(TypeError): make_move(board, [], 0, 'X')",
    "with suppress(KeyError): is_full({})",
    "with suppress(ValueError): Board([[]] * 9)",
    "with suppress(ValueError): position.play(0)",
    "with suppress(ValueError): Position('OO.......')",
    "with suppress(ValueError): make_move(board, 0, 0, [])",
    "with suppress(IndexError): make_move(board, 0, 10**30, 'X')",
    "with suppress(ValueError): Batch(1).step([9])",
]


def resident_bytes():
    if sys.platform != "linux":
        return 0  # There, only leaks of Python's objects are found.
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


@pytest.mark.parametrize("statement", STATEMENTS)
def test_calls_leak_nothing(statement):
    position = Position("X...O....")
    names = {
        **vars(tictactoe),
        "copy": copy,
        "suppress": contextlib.suppress,
    }
    if "Batch" in statement:
        names |= {"np": need("numpy"), "Batch": tictactoe.arrays.Batch}
    names |= {
        "bots": bots,
        "position": position,
        "board": Board(position),
        "won": Position("XXXOO...."),
    }
    timer = timeit.Timer(statement, "import gc; gc.enable()", globals=names)
    timer.timeit(2000)
    before = resident_bytes(), sys.getallocatedblocks()
    timer.timeit(CALLS)
    assert resident_bytes() - before[0] < 8 * CALLS
    assert sys.getallocatedblocks() - before[1] < 1000


@linux_only
@needs("numpy")
@pytest.mark.parametrize("size", [65_536, 655_360])
def test_a_batch_takes_at_most_16_bytes_a_game_beyond_its_arrays(size):
    peak = python(f"""
import numpy as np, re
from tictactoe.arrays import Batch
def peak(): return 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
moves = np.zeros({size}, np.uint8)  # The costly kind, which is converted.
peak(), Batch(1).step(moves[:1])
before = peak()
Batch({size}).step(moves)
print(peak() - before)
""")
    returned = 4 + 18 + 9 + 4 + 1
    assert int(peak) / size <= returned + 16


def with_little_room(setup, statement, afterwards="pass"):
    """What is printed if `statement` may take only 8 MB more than `setup` did."""
    return python(f"""
import resource
from tictactoe import Board
{setup}
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
limits = resource.getrlimit(resource.RLIMIT_AS)
resource.setrlimit(resource.RLIMIT_AS, (size + 2**23, limits[1]))
try: {statement}
except Exception as error: print("MemoryError" if isinstance(error, MemoryError) else error)
resource.setrlimit(resource.RLIMIT_AS, limits)
{afterwards}
""")


@linux_only
@needs("numpy")
@pytest.mark.parametrize(
    "statement",
    [
        "Batch(2**24)",
        "batch.reset()",
        "batch.step(moves)",
        "batch.step(listed)",
        "batch.step(small)",
    ],
)
def test_a_batch_that_does_not_fit_is_a_memory_error_and_changes_nothing(statement):
    setup = (
        "import numpy as np; from tictactoe.arrays import Batch; Batch(1).step([0])\n"
        "moves = np.zeros(2**21, np.int64); listed, small = moves.tolist(), moves.astype('i1')\n"
        "batch = Batch(2**21); batch.step(moves + 4)"
    )
    marks = "print(batch.step(moves).observation.sum() / 2**21)"
    assert with_little_room(setup, statement, marks).split() == ["MemoryError", "2.0"]


@linux_only
def test_long_text_is_refused_before_it_is_copied():
    assert "longer than 65,536" in with_little_room("text = '○' * 2**24", "Board(text)")
