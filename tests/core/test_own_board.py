"""`winning_line` and `analyze`: questions about any board, whichever side began."""

import functools
import pickle
import sys

import pytest

import reference
from reference import GRIDS, NAMES, lines_of, named, rows
from tictactoe import (
    Board,
    IllegalPositionError,
    MoveAnalysis,
    Player,
    Position,
    a1,
    analyze,
    check_winner,
    choose_move,
    winning_line,
)


def with_literal_keys(cells):
    """A dict as a program writes it, which takes the fast path."""
    return dict(zip(map(sys.intern, NAMES), cells, strict=True))


each_kind_of_board = pytest.mark.parametrize(
    ("kind", "x", "o"),
    [
        (rows, "X", "O"),
        (rows, "○", "×"),
        (rows, Player(1), Player(2)),
        (named, "X", "O"),
        (with_literal_keys, "X", "O"),
        (Board, "X", "O"),
    ],
    ids=["lists", "circles", "players", "dict", "literal dict", "Board"],
)


@each_kind_of_board
def test_the_winning_line_of_every_grid(kind, x, o):
    symbols = {"X": x, "O": o, " ": " "}
    for cells in GRIDS:
        board = kind([symbols[cell] for cell in cells])
        for mark, symbol in symbols.items():
            line = min(lines_of(cells, mark), default=None)
            assert winning_line(board, symbol) == (line and tuple(divmod(n, 3) for n in line))
            assert a1.winning_line(board, symbol) == (line and tuple(NAMES[n] for n in line))
            assert check_winner(board, symbol) is (line is not None)


@functools.cache
def right_moves(cells, mark):
    """The analyses in their order, or None if it cannot be the turn of `mark`."""
    other = reference.other(mark)
    if reference.winner(cells) or " " not in cells:
        return []
    lead = cells.count(other) - cells.count(mark)
    if lead not in (0, 1):
        return None
    as_x_began = cells.translate(str.maketrans(mark + other, "OX" if lead else "XO"))
    outcomes = reference.move_outcomes(as_x_began)
    return [
        MoveAnalysis(square, *outcomes[square], reference.reason(as_x_began, square))
        for square in sorted(outcomes, key=lambda square: -reference.score(outcomes[square]))
    ]


@each_kind_of_board
def test_the_analysis_of_every_grid_for_both_sides(kind, x, o):
    symbols = {"X": x, "O": o, " ": " "}
    for cells in GRIDS:
        board = kind([symbols[cell] for cell in cells])
        for mark in "XO":
            right, symbol = right_moves(cells, mark), symbols[mark]
            if right is None:
                with pytest.raises(ValueError, match="cannot be the turn"):
                    analyze(board, symbol)
            else:
                by_pair = [(divmod(each.move, 3), each) for each in right]
                assert list(analyze(board, symbol).items()) == by_pair
                by_name = [(NAMES[each.move], each) for each in right]
                assert list(a1.analyze(board, symbol).items()) == by_name


def test_they_take_a_position_and_other_spellings_of_a_mark():
    assert winning_line(Position("XXX/OO./..."), "×") == ((0, 0), (0, 1), (0, 2))
    assert winning_line(Position("XXX/OO./..."), "Z") is None
    position = Position("XO./.X./..O")
    assert tuple(analyze(position, "x").values()) == position.analyze()


def test_the_second_tutorials_name_for_the_symbol():
    assert a1.winning_line(named("OOOXX    "), player="O") == ("A1", "A2", "A3")
    assert next(iter(a1.analyze(named("OO XX    "), player="O"))) == "A3"


def test_neither_the_board_nor_a_later_result_is_changed():
    board = rows("X        ")
    analyze(board, "O").clear()
    assert len(analyze(board, "O")) == 8
    assert board == rows("X        ")


BAD_BOARDS = [None, "X........", [" "] * 9, [[" "] * 2] * 3, {"A1": " "}, Board]
BAD_TURNS = [
    (rows("XOZ      "), "X"),
    (rows("X        "), Player("X")),
    (rows(" " * 9), " "),
    (rows(" " * 9), "easy"),
    (rows([None] * 9), "X"),
    (Board(), "Z"),
]


@pytest.mark.parametrize(
    ("function", "model", "board", "symbol"),
    [(winning_line, check_winner, board, "X") for board in BAD_BOARDS]
    + [(analyze, choose_move, board, "X") for board in BAD_BOARDS]
    + [(analyze, choose_move, *case) for case in BAD_TURNS],
)
def test_the_errors_are_those_of_its_model(function, model, board, symbol):
    with pytest.raises((TypeError, ValueError, KeyError)) as expected:
        model(board, symbol)
    with pytest.raises(expected.type) as found:
        function(board, symbol)
    assert str(found.value) == str(expected.value)


@pytest.mark.parametrize("function", [analyze, winning_line, a1.analyze, a1.winning_line])
def test_they_can_be_pickled(function):
    assert pickle.loads(pickle.dumps(function)) is function


def test_a_position_names_analyze_for_exactly_the_games_that_o_began():
    swap = str.maketrans("XO", "OX")
    for cells in set(GRIDS) - reference.reachable():
        with pytest.raises(IllegalPositionError) as refusal:
            Position(cells)
        o_began = cells.translate(swap) in reference.reachable()
        assert ("analyze(board, symbol)" in str(refusal.value)) is o_began
