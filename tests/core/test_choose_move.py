"""choose_move: a computer player for any board, any two symbols, and either side beginning."""

import copy
import inspect
import pickle
import random
import subprocess
import sys

import pytest

import reference
from reference import GRIDS, NAMES, lines_of, named, rows
from tictactoe import Board, Player, Position, _core, a1, bots, choose_move

LEVELS = ["easy", "medium", "perfect"]
UNFINISHED = sorted(cells for cells in reference.reachable() if reference.successors(cells))
each_level = pytest.mark.parametrize("level", LEVELS)


class Fixed:
    """A generator that always gives the same number."""

    def __init__(self, chance):
        self.chance = chance

    def random(self):
        return self.chance


def allowed_moves(cells, level):
    legal = list(reference.successors(cells))
    if level == "easy":
        return legal
    if level == "medium":
        mover = reference.turn(cells)
        wins = reference.threats(cells, mover)
        blocks = reference.threats(cells, reference.other(mover))
        return wins or blocks or legal
    outcomes = reference.move_outcomes(cells)
    return [square for square in legal if outcomes[square] == reference.minimax(cells)]


@each_level
@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        (rows, "X", "O"),
        (rows, "O", "X"),
        (rows, "○", "×"),
        (rows, 0, 1),
        (rows, None, "."),
        (rows, Player("🐙"), Player("\udc80")),
        (named, "O", "X"),
        (Board, "X", "O"),
        (Board, "○", "×"),
        (Position, "x", Player("⭕")),
    ],
    ids=lambda value: getattr(value, "__name__", None),
)
def test_every_position_gets_each_move_of_its_level(level, kind, first, second):
    symbols = {"X": first, "O": second, " ": " "}
    for cells in UNFINISHED:
        board = kind([symbols[cell] for cell in cells])
        symbol = symbols[reference.turn(cells)]
        moves = allowed_moves(cells, level)
        for number, square in enumerate(moves):
            rng = Fixed((number + 0.5) / len(moves))
            assert choose_move(board, symbol, level, rng=rng) == divmod(square, 3)
            assert a1.choose_move(board, symbol, level, rng=rng) == NAMES[square]


@each_level
def test_the_moves_of_a_level(level):
    for cells in reference.reachable():
        expected = allowed_moves(cells, level) if reference.successors(cells) else []
        assert _core.level_moves(Position(cells), level) == tuple(expected)


@each_level
def test_the_same_generator_gives_the_move_of_the_bot(level):
    ours, theirs = random.Random(0), random.Random(0)
    for position in map(Position, UNFINISHED):
        square = getattr(bots, level)(position, theirs)
        assert choose_move(position, position.turn, level, rng=ours) == divmod(square, 3)


def test_the_defaults_are_perfect_play_and_the_random_module():
    random.seed(0)
    rng = random.Random(0)
    for position in map(Position, UNFINISHED):
        assert a1.choose_move(position, position.turn) == NAMES[bots.perfect(position, rng)]


def test_numpy_boards_and_generators(np):
    board = np.array(rows("XX  O    "))
    assert choose_move(board, "O", rng=np.random.default_rng(0)) == (0, 2)


@pytest.mark.parametrize("kind", [rows, named, Board])
def test_the_board_is_not_changed(kind):
    board = kind("XX  O    ")
    before = copy.deepcopy(board)
    choose_move(board, "O")
    assert board == before


def test_equal_symbols_need_not_be_one_object():
    board = rows([[1], [1], " ", " ", [2], " ", " ", " ", " "])
    assert choose_move(board, [2]) == (0, 2)


@pytest.mark.parametrize("kind", [rows, Board])
def test_every_grid_gives_a_move_or_the_cause(kind):
    for cells in GRIDS:
        if lines_of(cells, "X") or lines_of(cells, "O") or " " not in cells:
            with pytest.raises(ValueError, match="the game is over"):
                choose_move(kind(cells), "O")
        elif cells.count("X") - cells.count("O") not in (0, 1):
            with pytest.raises(ValueError, match="cannot be the turn of 'O'"):
                choose_move(kind(cells), "O")
        else:
            row, col = choose_move(kind(cells), "O")
            assert cells[3 * row + col] == " "


@pytest.mark.parametrize("empty", [None, ".", "", "-", "_", "・"])
@pytest.mark.parametrize("symbol", "XO")
def test_another_spelling_of_empty_is_pointed_to_board(empty, symbol):
    for cells in UNFINISHED:
        board = rows([empty if cell == " " else cell for cell in cells])
        with pytest.raises(ValueError, match=r"Board\(board\)"):
            choose_move(board, symbol)


@pytest.mark.parametrize(
    ("cells", "symbol"),
    [
        ([1] + [0] * 8, 2),
        ([0, 2, 1] + [0] * 6, 1),
        ([0] * 9, 1),
        ([0] * 9, "X"),
        ("A........", "B"),
        ([None] * 9, "A"),
    ],
)
def test_board_is_not_advised_where_it_would_fail(cells, symbol):
    with pytest.raises(ValueError, match=r"put ' ' in the empty squares$"):
        choose_move(rows(cells), symbol)


@pytest.mark.parametrize("cells", ["XX34O6789", ["X", "X", 3, 4, "O", 6, 7, 8, 9]])
class TestANumberedBoard:
    def test_the_advice_is_about_every_empty_square(self, cells):
        with pytest.raises(ValueError, match=r"in the empty squares, or pass Board\(board\)$"):
            choose_move(rows(cells), "O")

    def test_the_advice_works(self, cells):
        assert choose_move(Board(rows(cells)), "O") == (0, 2)


@each_level
@pytest.mark.parametrize("kind", [rows, named, Board, Position])
@pytest.mark.parametrize("cells", ["         ", "X        ", "XO       "])
def test_a_level_in_place_of_the_symbol_is_refused(level, kind, cells):
    with pytest.raises(ValueError, match="the symbol comes before the level"):
        choose_move(kind(cells), level)


def test_the_name_of_a_level_is_a_symbol_if_it_is_on_the_board():
    board = rows(["easy", "easy", " ", "O", "O", " ", " ", " ", " "])
    assert choose_move(board, "easy") == (0, 2)


def test_the_name_of_a_level_is_found_behind_a_third_symbol():
    with pytest.raises(ValueError, match="third kind of cell"):
        choose_move(rows([*"XO      ", "easy"]), "easy")


@pytest.mark.parametrize("cells", ["         ", "X        ", "XO       "])
def test_the_class_player_is_not_a_symbol(cells):
    with pytest.raises(ValueError, match="make a player first"):
        choose_move(rows(cells), Player)


@pytest.mark.parametrize(
    ("board", "symbol", "cause"),
    [
        (rows("XXXOO    "), "X", "'X' has won"),
        (rows("XXXOO    "), "O", "'O' has lost"),
        (rows([1, 0, 1, 1, 0, 0, 0, 1, 1]), 1, "the board is full"),
        (rows("X        "), "X", "it has 1 of the marks, and the other side has 0"),
        (rows("XOZ      "), "X", "third kind of cell.* 'O' and 'Z'"),
        (rows("XO       "), "x", "'x' is to move, and the board holds 'X' and 'O'"),
        (rows("123456789"), "X", r"Board\(board\)"),
        (rows(range(1, 10)), "X", r"Board\(board\)"),
        (rows("X        "), " ", "' ' is an empty square"),
        (Board(), Player(" "), "' ' is an empty square"),
        (Board(), "Z", "'X' or 'O' moves, not 'Z'"),
        (Position(), ".", "'X' or 'O' moves, not '.'"),
    ],
)
def test_an_error_names_the_cause(board, symbol, cause):
    with pytest.raises(ValueError, match=cause):
        choose_move(board, symbol)


@pytest.mark.parametrize(
    ("level", "error"),
    [("hard", ValueError), ("\udc80", ValueError), (1, TypeError), (bots.easy, TypeError)],
    ids=lambda value: getattr(value, "__name__", None),
)
def test_a_wrong_level_is_told_the_three(level, error):
    with pytest.raises(error, match="'easy', 'medium' or 'perfect'"):
        choose_move(Board(), "X", level)


@pytest.mark.parametrize("rng", [42, random.Random])
def test_a_seed_or_a_class_is_not_a_generator(rng):
    with pytest.raises(TypeError, match=r"random\.Random\(0\)"):
        choose_move(Board(), "X", rng=rng)


@pytest.mark.parametrize("chance", [-1.0, 1.0, float("inf"), float("nan")])
def test_a_generator_that_leaves_its_range_still_gives_a_move_of_the_level(chance):
    assert choose_move(rows("XX  O    "), "O", rng=Fixed(chance)) == (0, 2)


def test_the_signatures():
    assert str(inspect.signature(choose_move)) == "(board, symbol, level='perfect', *, rng=None)"
    assert str(inspect.signature(a1.choose_move)) == "(board, player, level='perfect', *, rng=None)"


@pytest.mark.parametrize("function", [choose_move, a1.choose_move])
def test_it_pickles(function):
    assert pickle.loads(pickle.dumps(function)) is function


def test_random_is_imported_only_when_it_is_needed():
    program = """
import sys
sys.modules.pop("random", None)
from tictactoe import Board, choose_move
class Fixed:
    def random(self): return 0.0
choose_move(Board(), "X", rng=Fixed())
assert "random" not in sys.modules
choose_move(Board(), "X")
"""
    subprocess.run([sys.executable, "-c", program], check=True)
