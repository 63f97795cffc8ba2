"""The logic of `play`, with no input or output."""

import random
from functools import partial

import pytest

import reference
from tictactoe import SQUARES, IllegalMoveError, Position, bots, positions
from tictactoe._bots.players import ask
from tictactoe._game import commentary
from tictactoe._game.match import Match, Side
from tictactoe._text.english import English

PERSON, BOT = Side("human"), Side("easy", bots.easy)


def match_after(moves, x=PERSON, o=BOT, seed=0):
    match = Match(x, o, random.Random(seed))
    for move in moves:
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("x", "o", "moves", "kept"),
    [
        (PERSON, BOT, [0, 4, 8, 2], 2),
        (PERSON, BOT, [0, 3, 1, 4, 2], 4),
        (PERSON, BOT, [0, 3, 1, 4, 8, 5], 4),
        (BOT, PERSON, [0, 4, 8], 1),
        (PERSON, PERSON, [0, 4, 8], 2),
        (PERSON, BOT, [], None),
        (BOT, PERSON, [0], None),
        (BOT, BOT, [0, 4], None),
    ],
)
def test_undo_goes_back_to_a_persons_previous_turn(x, o, moves, kept):
    match, expected = match_after(moves, x, o), match_after(moves[:kept], x, o)
    assert match.undo() is (kept is not None)
    assert match.position == expected.position
    assert match.last_move == expected.last_move


def test_the_score_counts_each_finished_game_once():
    match = match_after([])
    for game in ([0, 3, 1, 4, 2], [0, 1], [0, 1, 2, 4, 3, 5, 7, 6, 8], [0, 3, 1, 4, 2]):
        match.new_game()
        for move in game:
            match.play(move)
    assert match.score == {"X": 2, None: 1}
    match.undo()
    assert match.score == {"X": 1, None: 1}
    match.play(2)
    assert match.score == {"X": 2, None: 1}


def test_the_turning_point_is_where_the_game_was_lost_for_good():
    losses = 0
    for seed in range(500):
        match, rng, history = match_after([], seed=seed), random.Random(-seed), []
        while not match.position.is_over:
            move = match.ask_bot() if match.bot_to_move else bots.easy(match.position, rng)
            history.append((match.position.cells, move))
            match.play(move)
        if match.position.winner != "O":
            assert match.turning_point() is None
            continue
        losses += 1
        played, better = match.turning_point()
        turn = [move for _, move in history].index(played)
        outcomes = reference.move_outcomes(history[turn][0])
        assert turn % 2 == 0
        assert outcomes[played][0] == -1 < outcomes[better][0]
        assert all(reference.minimax(cells)[0] == -1 for cells, _ in history[turn + 2 :: 2])
    assert losses > 100


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (lambda p: 0, IllegalMoveError),
        (lambda p: None, TypeError),
        (lambda p: 1 / 0, ZeroDivisionError),
    ],
)
def test_a_fault_changes_nothing(bot, error):
    match = match_after([0], o=Side("broken", partial(ask, bot)))
    with pytest.raises(error):
        match.ask_bot()
    assert match.position == Position().play(0)


@pytest.mark.parametrize(
    ("match", "refusal"),
    [
        (match_after([0, 4]), "B2 is already taken."),
        (match_after([0]), English.bots_turn),
        (match_after([0, 3, 1, 6, 2]), English.game_over),
    ],
)
def test_a_refused_move_costs_no_turn(match, refusal):
    before = match.position
    assert commentary.try_move(match, 4, English) == refusal
    assert match.position == before


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("XX./OO./...", "Best: A3. It completes a line."),
        ("XX./.O./...", "Best: A3. It blocks a line."),
        ("XO./.X./..O", "Best: B1. It makes two threats at once."),
        ("XO./.../...", "Best: B1. It forces the quickest win."),
        ("X../.../...", "Best: B2. It holds the draw."),
    ],
)
def test_the_advice_gives_the_right_reason(text, advice):
    assert commentary.advice(Position(text), English) == advice


def test_the_advice_always_names_a_best_move():
    kinds = set()
    for position in filter(lambda position: not position.is_over, positions()):
        square = SQUARES[position.best_moves[0]]
        advice = commentary.advice(position, English)
        if advice == English.all_draw:
            assert position.value == 0
            assert position.best_moves == position.legal_moves
            continue
        assert advice.startswith(f"Best: {square}")
        assert ("every move loses" in advice) is (position.value < 0)
        kinds.add(advice.replace(square, "{square}"))
    assert kinds == {*English.best.values(), English.best_loses}


X_WINS = [0, 3, 1, 4, 2]


def test_the_levels_come_in_turn_each_with_a_new_score():
    match = match_after(X_WINS)
    for level in ("medium", "perfect", "easy"):
        match.next_level()
        assert match.level == level
        assert match.position == Position()
        assert match.score == {}


def test_each_side_keeps_its_wins_when_they_swap():
    match = match_after(X_WINS)
    match.swap_sides()
    assert match.sides == {"X": BOT, "O": PERSON}
    assert match.position == Position()
    assert match.score == {"O": 1}


@pytest.mark.parametrize(("x", "o"), [(PERSON, PERSON), (BOT, BOT), (PERSON, Side("easy", object))])
def test_there_is_a_level_only_where_a_person_plays_a_built_in_bot(x, o):
    assert match_after([], x, o).level is None
