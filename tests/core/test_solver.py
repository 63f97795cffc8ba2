"""The analysis against an independent minimax, and against published figures."""

import functools
import itertools
from collections import Counter

import pytest

import reference
from tictactoe import Position, bots, positions


def test_every_position_and_move_agrees_with_minimax():
    for position in positions():
        cells = position.cells
        best, outcomes = reference.minimax(cells), reference.move_outcomes(cells)
        assert (position.value, position.plies) == best
        assert position.best_moves == tuple(move for move in outcomes if outcomes[move] == best)
        ranked = sorted(outcomes, key=lambda move: -reference.score(outcomes[move]))
        assert [(a.move, (a.value, a.plies), a.reason) for a in position.analyze()] == [
            (move, outcomes[move], reference.reason(cells, move)) for move in ranked
        ]


def test_an_analysis_is_an_immutable_record():
    first, *_ = Position("XX./OO./...").analyze()
    assert repr(first) == "MoveAnalysis(move=2, value=1, plies=1, reason='win')"
    assert {first} == {Position("XX./OO./...").analyze()[0]}
    assert not isinstance(first, tuple)
    with pytest.raises(AttributeError):
        first.move = 0


def test_canonical_is_the_lowest_image_by_the_smallest_mapping():
    def mapping(transpose, flip_rows, flip_cols):
        places = [divmod(square, 3)[:: -1 if transpose else 1] for square in range(9)]
        return tuple(3 * abs(2 * flip_rows - r) + abs(2 * flip_cols - c) for r, c in places)

    mappings = list(itertools.starmap(mapping, itertools.product((0, 1), repeat=3)))
    for position in positions():
        images = [
            (Position("".join(position.cells[squares.index(n)] for n in range(9))), squares)
            for squares in mappings
        ]
        assert position.canonical() == min(images, key=lambda pair: (pair[0].index, pair[1]))


@functools.cache
def endings(position):
    """How many games from here end with each (number of marks, winner)."""
    if position.is_over:
        return Counter({(9 - position.cells.count(" "), position.winner): 1})
    return sum((endings(position.play(move)) for move in position.legal_moves), Counter())


class TestPublishedFigures:
    def test_positions(self):  # OpenSpiel
        assert len(positions()) == 5478
        assert sum(not position.is_over for position in positions()) == 4520

    def test_positions_up_to_symmetry(self):  # OEIS A008907
        classes = {position.canonical()[0] for position in positions()}
        by_marks = Counter(9 - position.cells.count(" ") for position in classes)
        assert [by_marks[n] for n in range(10)] == [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]
        assert len(classes) == 765

    def test_games(self):  # OEIS A061526 and A061221
        games = endings(Position())
        assert games.total() == 255_168
        won_at = [games[n, "X"] + games[n, "O"] for n in range(5, 10)]
        assert won_at == [1440, 5328, 47_952, 72_576, 81_792]
        by_winner = [sum(games[n, winner] for n in range(10)) for winner in ("X", "O", None)]
        assert by_winner == [131_184, 77_904, 46_080]

    def test_exploitability_of_random_play(self):  # OpenSpiel 2.0.2
        assert bots.audit(bots.easy).exploitability == pytest.approx(0.9598296957671957, abs=1e-14)
