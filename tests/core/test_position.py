import copy
import pickle

import pytest

import reference
from reference import GRIDS, NAMES, lines_of, named, rows
from support.extras import numpy_cases
from tictactoe import (
    SQUARES,
    Board,
    IllegalMoveError,
    IllegalPositionError,
    Position,
    a1,
    check_winner,
    display_board,
    is_full,
    make_move,
    positions,
)

TEXT, CELLS = "X../.O./...", "X   O    "


def test_exactly_the_reachable_grids_are_accepted():
    for cells in GRIDS:
        if cells in reference.reachable():
            assert Position(cells).cells == cells
        else:
            with pytest.raises(IllegalPositionError):
                Position(cells)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("XX./.../...", "X moved twice"),
        ("XOO/O../...", "O moved twice"),
        ("O../.../...", "O started"),
        ("XXX/OO./O..", "play went on after X won"),
        ("OOO/XX./XX.", "play went on after O won"),
    ],
)
def test_an_impossible_position_says_why(text, why):
    with pytest.raises(ValueError, match=f"{text}: {why}"):
        Position(text)


def test_every_position_agrees_with_the_reference():
    for position in positions():
        cells, winner = position.cells, reference.winner(position.cells)
        after = reference.successors(cells)
        assert position.turn == reference.turn(cells)
        assert position.legal_moves == tuple(after)
        assert position.is_over is (not after)
        assert position.winner == winner
        assert position.winning_line == min(lines_of(cells, winner), default=None)
        assert position.tolist() == rows(cells) == Board(position.text) == Board(position)
        assert is_full(position) == (" " not in cells)
        assert check_winner(position, "X") == (winner == "X")


def test_every_move_in_every_form():
    for position in positions():
        after = reference.successors(position.cells)
        for square, name in enumerate(NAMES):
            if square in after:
                pair = divmod(square, 3)
                forms = square, name, name.lower(), pair, [*pair]
                assert {position.play(move).cells for move in forms} == {after[square]}
            else:
                with pytest.raises(IllegalMoveError):
                    position.play(square)


def test_every_move_as_numpy_gives_it(np):
    for position in positions():
        for square, after in reference.successors(position.cells).items():
            assert position.play(np.int8(square)).cells == after
            assert position.play(np.array(divmod(square, 3))).cells == after


def test_the_index_is_the_rank_in_base_three():
    def code(cells):
        return sum(" XO".index(cell) * 3**square for square, cell in enumerate(cells))

    assert isinstance(positions(), tuple)
    assert [p.cells for p in positions()] == sorted(reference.reachable(), key=code)
    assert [p.index for p in positions()] == list(range(5478))
    assert tuple(NAMES) == SQUARES


@pytest.mark.parametrize("move", [-1, 9, 10**30, "D1", "", "\udc80", (0, 3), (-1, 0), (0, 10**30)])
def test_a_move_off_the_board_is_named_with_the_position(move):
    with pytest.raises(IllegalMoveError) as caught:
        Position(TEXT).play(move)
    assert str(caught.value) == f"cannot play {move!r} in {TEXT}: it is off the board"


def test_other_illegal_moves():
    with pytest.raises(ValueError, match=f"B2 .* {TEXT}: the square is taken"):
        Position(TEXT).play(move=4)
    with pytest.raises(ValueError, match=r"C3 .* the game is over"):
        Position("XXX/OO./...").play(8)
    with pytest.raises(IllegalMoveError, match="off the board"):
        Position().play(10**5000)


@pytest.mark.parametrize(
    "move",
    [
        None,
        1.0,
        [0],
        (0,),
        (0, 1, 2),
        ("A", 1),
        b"A2",
        *numpy_cases(lambda np: [np.ones(2), np.arange(3)]),
    ],
)
def test_another_type_is_no_move(move):
    with pytest.raises(TypeError):
        Position().play(move)


def test_it_is_a_value():
    position = Position().play(0).play(4)
    sources = [TEXT, rows(CELLS), named(CELLS), Board(TEXT), position]
    twins = [*map(Position, sources), copy.deepcopy(position), pickle.loads(pickle.dumps(position))]
    assert set(twins) == {position}
    assert len(set(positions())) == 5478
    assert all(position != other != position for other in (Board(TEXT), TEXT, rows(CELLS)))


def test_it_cannot_be_changed():
    position = Position(TEXT)
    with pytest.raises(TypeError, match="play"):
        make_move(position, 2, 2, "X")
    for name in ("turn", "legal_moves", "extra"):
        with pytest.raises(AttributeError):
            setattr(position, name, ())
    position.tolist()[2][2] = "X"
    assert position.tolist() == rows(CELLS)


@pytest.mark.parametrize("constructor", [Board, Position])
def test_none_is_not_the_empty_board(constructor):
    with pytest.raises(TypeError):
        constructor(None)


def test_it_is_shown_like_a_board(capsys):
    position, board = Position(TEXT), Board(TEXT)
    assert repr(position) == "Position('X../.O./...')"
    assert str(position) == str(board)
    assert position._repr_svg_() == board._repr_svg_()
    for display in (display_board, a1.display_board):
        display(position)
        shown = capsys.readouterr().out
        display(board)
        assert capsys.readouterr().out == shown
