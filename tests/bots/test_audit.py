import copy
import dataclasses
import functools
import itertools
import json
import pickle
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

import reference
from support import python
from support.extras import numpy_cases
from tictactoe import Position, bots

START = " " * 9


def first_free(position):
    return position.legal_moves[0]


def best(position):
    return position.best_moves[0]


@bots.Weighted
def lopsided(position):
    return {
        move: (move + position.index) % 3 + (move == best(position))
        for move in position.legal_moves
    }


def judge(bot, seat):
    """An independent audit in exact fractions: odds, worst case, losing line and mistakes."""
    mistakes = []

    @functools.cache
    def visit(cells):
        after, winner = reference.successors(cells), reference.winner(cells)
        if not after:
            odds = [winner == seat, winner is None, winner == reference.other(seat)]
            return odds, odds[0] - odds[2], () if odds[2] else None
        weights, own_turn = dict.fromkeys(after, 1), reference.turn(cells) == seat
        if own_turn:
            position = Position(cells)
            weights = bot.weights(position) if hasattr(bot, "weights") else {bot(position): 1}
            value, outcomes = reference.minimax(cells)[0], reference.move_outcomes(cells)
            mistakes.extend(bots.Mistake(position, m) for m in weights if outcomes[m][0] < value)
        share = {
            move: Fraction(weights[move]) / Fraction(sum(weights.values())) for move in weights
        }
        odds, scores, lines = ({move: visit(after[move])[n] for move in share} for n in range(3))
        losses = [(move, *line) for move, line in lines.items() if line is not None]
        return (
            [sum(share[move] * odds[move][n] for move in share) for n in range(3)],
            sum(share[move] * scores[move] for move in share) if own_turn else min(scores.values()),
            min(losses, key=lambda line: (len(line), line), default=None),
        )

    return *visit(START), sorted(mistakes, key=lambda m: (*order(m.position), m.move))


def order(position):
    return -position.cells.count(" "), position.index


@pytest.mark.parametrize("bot", [first_free, best, lopsided, bots.easy, bots.medium, bots.perfect])
def test_reports_agree_with_an_independent_recursion(bot):
    report = bots.audit(bot)
    assert report.exact is True
    assert list(report.seats) == ["X", "O"]
    for mark, seat in report.seats.items():
        odds, worst_case, line, mistakes = judge(bot, mark)
        assert dataclasses.astuple(seat.vs_random) == pytest.approx(
            tuple(map(float, odds)), abs=1e-12
        )
        assert seat.worst_case == pytest.approx(float(worst_case), abs=1e-12)
        assert seat.losing_line == line
        assert seat.unbeatable == (line is None)
        assert list(seat.mistakes) == mistakes
        assert seat.faults == ()
    assert (
        report.exploitability == -(report.seats["X"].worst_case + report.seats["O"].worst_case) / 2
    )


@pytest.mark.parametrize("bot", [first_free, lopsided, bots.easy, bots.medium])
def test_a_losing_line_is_a_game_that_the_bot_can_play_and_loses(bot):
    for mark, seat in bots.audit(bot).seats.items():
        position = Position()
        for move in seat.losing_line:
            if position.turn == mark:
                assert move in (
                    bot.weights(position) if hasattr(bot, "weights") else [bot(position)]
                )
            position = position.play(move)
        assert position.winner == reference.other(mark)


def test_a_report_is_true_only_if_the_bot_is_unbeatable():
    assert bots.audit(best)
    assert not bots.audit(first_free)


def test_perfect_is_unbeatable():
    report = bots.audit(bots.perfect)
    assert report.unbeatable is True
    assert repr(report.exploitability) == "0.0"


def test_the_least_likely_blunder_is_found():
    @bots.Weighted
    def nearly_perfect(position):
        return dict.fromkeys(position.legal_moves, 1e-300) | {best(position): 1e300}

    assert not bots.audit(nearly_perfect, seats="O").unbeatable


def test_it_asks_twice_and_only_where_the_bot_can_get_to():
    asked, state = Counter(), random.getstate()

    def spy(position):
        asked[position] += 1
        return first_free(position)

    assert list(bots.audit(spy, seats="X").seats) == ["X"]
    assert set(asked.values()) == {2}
    assert all(p.turn == "X" and not p.is_over and p.cells[0] != "O" for p in asked)
    assert random.getstate() == state


@pytest.mark.slow
class TestRandomBots:
    @pytest.mark.parametrize(
        "bot",
        [
            lambda position: random.choice(position.best_moves),
            lambda position: bots.perfect(position),
            lambda position: best(position) + int(random.random()),
            lambda position: random.seed(1) or best(position) + int(random.random()),
            lambda position, rng=random.Random(0): rng.choice(position.best_moves),  # noqa: B008
            bots.Weighted(lambda position: {best(position): 1 + random.random()}),
        ],
    )
    def test_they_are_not_exact(self, bot):
        for _ in range(2):
            report = bots.audit(bot, samples=3)
            assert report.exact is False
            assert report.unbeatable is True
        assert "Not exact" in str(report)

    def test_frequencies_stand_in_for_weights(self):
        asked = Counter()

        def rotating(position):
            asked[position] += 1
            return position.legal_moves[0 if asked[position] % 4 == 1 else -1]

        @bots.Weighted
        def stated(position):
            return Counter([position.legal_moves[0]] + [position.legal_moves[-1]] * 3)

        sampled = bots.audit(rotating, seats="O", samples=8).seats["O"]
        assert set(asked.values()) == {8}
        assert sampled == bots.audit(stated, seats="O").seats["O"]

    @pytest.mark.parametrize(
        "draw",
        [random.random, *numpy_cases(lambda np: [np.random.random, np.random.standard_normal])],
    )
    def test_it_samples_only_where_a_generator_moves(self, draw):
        asked = Counter()

        def random_opening(position):
            asked[position] += 1
            if position == Position():
                draw()
            return best(position)

        report = bots.audit(random_opening)
        assert report.exact is False
        assert asked.pop(Position()) == 100
        assert set(asked.values()) == {2}
        assert "remembers" not in str(report)

    @pytest.mark.parametrize("when", ["before", "at the first move"])
    @pytest.mark.parametrize("kind", ["default_rng", "RandomState"])
    def test_a_numpy_generator_of_its_own_is_seen(self, np, kind, when):
        make = functools.cache(lambda: getattr(np.random, kind)(0))
        if when == "before":
            make()

        def rarely_explores(position):
            is_exploring = position == Position() and make().random() < 1e-9
            return first_free(position) if is_exploring else best(position)

        assert bots.audit(rarely_explores).exact is False
        assert bots.audit(best).exact is True

    def test_a_memory_is_sampled_everywhere(self):
        asked = Counter()

        def remembers(position):
            asked[position] += 1
            return position.best_moves[-1 if asked.total() == 1 else 0]

        report = bots.audit(remembers)
        assert report.exact is False
        assert set(asked.values()) == {100}
        assert "random or remembers earlier calls" in str(pickle.loads(pickle.dumps(report)))

    def test_a_bot_that_repeats_its_last_answer_gives_itself_away(self):
        drawn = functools.lru_cache(1)(lambda position, rng: rng.choice(position.best_moves))
        rng = random.Random(0)
        assert not bots.audit(lambda position: drawn(position, rng), samples=2).exact

    @pytest.mark.parametrize(
        ("samples", "weighted", "times"), [(1, False, 2), (7, False, 7), (7, True, 2)]
    )
    def test_samples_hold_everywhere(self, samples, weighted, times):
        asked = Counter()

        def spy(position):
            asked[position] += 1
            return {best(position): 1} if weighted else best(position)

        assert bots.audit(bots.Weighted(spy) if weighted else spy, samples=samples).exact
        assert set(asked.values()) == {times}

    def test_the_generators_are_left_alone(self, np):
        def states():
            return random.getstate(), pickle.dumps(np.random.get_state())

        before = states()
        assert bots.audit(lambda p: best(p) if states() == before else None).unbeatable

    def test_audits_in_other_threads_do_not_count(self):
        def steady(position):
            time.sleep(1e-5)
            return best(position)

        def drawing(position):
            return steady(position) + int(random.random())

        with ThreadPoolExecutor(3) as pool:
            reports = pool.map(functools.partial(bots.audit, samples=3), [steady, drawing, steady])
            assert [report.exact for report in reports] == [True, False, True]

    def test_a_fault_that_happens_once_is_kept(self):
        calls = itertools.count()
        report = bots.audit(lambda position: best(position) if next(calls) else 1 // 0, samples=4)
        assert report.exact is False
        assert report.unbeatable is False
        assert [fault.position for fault in report.seats["X"].faults] == [Position()]
        assert report.seats["X"].vs_random.loss == pytest.approx(1 / 4)


class UnprintableError(BaseException):
    def __str__(self):
        raise RuntimeError


def throw(error):
    raise error


class TestFaults:
    @pytest.mark.parametrize(
        ("misbehave", "message"),
        [
            (lambda: [][0], "IndexError: list index out of range"),
            (lambda: sys.exit(3), "SystemExit: 3"),
            (lambda: throw(UnprintableError()), "UnprintableError"),
            (lambda: throw(StopIteration("\udc80")), "StopIteration: \udc80"),
            (
                lambda: 2,
                "IllegalMoveError: cannot play A3 (square 2) in ..X/.../...: the square is taken",
            ),
            (lambda: -1, "IllegalMoveError: cannot play -1 in ..X/.../...: it is off the board"),
            (lambda: None, "TypeError: a move is"),
        ],
    )
    def test_a_fault_is_a_loss_there_and_the_audit_goes_on(self, misbehave, message):
        trap = Position("..X/.../...")
        report = bots.audit(lambda position: misbehave() if position == trap else best(position))
        seat = report.seats["O"]
        assert report.exact is True
        assert report.unbeatable is False
        assert report.seats["X"].unbeatable is True
        assert [(f.position, f.message[: len(message)]) for f in seat.faults] == [(trap, message)]
        assert seat.losing_line == (2,)
        assert seat.worst_case == -1
        assert seat.mistakes == ()
        assert seat.vs_random.loss == pytest.approx(1 / 9)
        assert json.loads(json.dumps(report.to_dict())) == report.to_dict()

    def test_a_fault_names_the_innermost_line_of_the_users_own_code(self):
        def helper():
            return random.choice([])

        fault = bots.audit(lambda position: helper()).seats["X"].faults[0]
        assert fault.file == __file__
        assert fault.line == helper.__code__.co_firstlineno + 1
        illegal = bots.audit(lambda position: 9).seats["X"].faults[0]
        assert illegal.file is None
        assert illegal.line is None

    def test_senseless_weights_at_the_start(self):
        report = bots.audit(bots.Weighted(lambda position: {0: -1}))
        assert report.seats["X"].losing_line == ()
        assert report.seats["X"].unbeatable is False
        assert report.to_dict()["seats"]["X"]["losing_line"] == []
        assert report.exploitability == 1

    def test_faults_are_ordered_by_marks_and_index(self):
        faults = bots.audit(lambda p: 4 if p.cells[4] == " " else None).seats["O"].faults
        where = [fault.position for fault in faults]
        assert len(where) == 29
        assert where == sorted(where, key=order)

    def test_ctrl_c_stops_it(self):
        with pytest.raises(KeyboardInterrupt):
            bots.audit(lambda position: throw(KeyboardInterrupt()))


@pytest.mark.parametrize(
    ("bot", "options", "error", "cause"),
    [
        (lambda board, symbol: 0, {}, TypeError, "from_board"),
        (lambda: 0, {}, TypeError, "from_board"),
        ("easy", {}, TypeError, "callable"),
        (best, {"seats": ""}, ValueError, "seats"),
        (best, {"seats": "XX"}, ValueError, "seats"),
        (best, {"samples": 0}, ValueError, "samples"),
        (best, {"samples": 1.5}, TypeError, "integer"),
    ],
)
def test_bad_arguments(bot, options, error, cause):
    with pytest.raises(error, match=cause):
        bots.audit(bot, **options)


def test_records_are_immutable_and_no_tuples():
    report = bots.audit(lambda position: position.legal_moves[1])
    seat = report.seats["X"]
    assert {report} == {copy.deepcopy(report)}
    with pytest.raises(TypeError):
        report.seats["O"] = seat
    for record in (report, seat, seat.vs_random, seat.mistakes[0], seat.faults[0]):
        assert not isinstance(record, tuple)
        with pytest.raises(AttributeError):
            setattr(record, dataclasses.fields(record)[0].name, None)


def test_an_audit_in_a_daemon_thread_lets_python_exit():
    printed = python("""
import threading, time
from tictactoe import bots
def bot(position):
    while True: time.sleep(0.001)
threading.Thread(target=bots.audit, args=[bot], daemon=True).start()
time.sleep(0.1)
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.1)
slow = Slow()
print("done")
""")
    assert printed == "done\n"


def test_a_rare_loss_is_not_shown_as_none():
    assert str(bots.Odds(0.5, 0.4999, 0.0001)) == "wins 50.0%, draws 50.0%, loses <0.1%"
