"""The audit follows a bot's random choices, and so knows their true odds."""

import dataclasses
import random
import secrets
import threading
from collections import Counter
from random import random as draw
from random import seed
from unittest import mock

import pytest

from tictactoe import Position, bots

TRAP = Position(".../.X./...")  # Here a corner draws, and an edge loses.
PRIVATE = random.Random()


def at_the_trap(choose):
    """Return a bot that is perfect elsewhere, and the count of its calls."""
    asked = Counter()

    def bot(position):
        asked[position] += 1
        return choose() if position == TRAP else position.best_moves[0]

    return bot, asked


def shuffled(items):
    random.shuffle(items)
    return items


def test_cpython_draws_through_randbelow():
    """The method is private, so a new Python could stop using it."""

    class Spy(random.Random):
        def _randbelow(self, size):
            sizes.append(size)
            return 0

    sizes, spy = [], Spy()
    (
        spy.choice("ab"),
        spy.randint(1, 3),
        spy.randrange(4),
        spy.shuffle([0] * 3),
        spy.sample("abcde", 1),
    )
    assert sizes == [2, 3, 4, 3, 2, 5]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("choose", "weights", "ways"),
    [
        (lambda: random.choice([0, 0, 1]), {0: 2, 1: 1}, 3),
        (lambda: PRIVATE.choice([0, 1]), {0: 1, 1: 1}, 2),
        (lambda: random.Random().randint(0, 2), {0: 1, 1: 1, 2: 1}, 3),
        (lambda: int(random.randrange(100) == 99), {0: 99, 1: 1}, 100),
        (lambda: shuffled([0, 1, 2, 3])[0], dict.fromkeys(range(4), 1), 24),
        (lambda: max(random.sample([0, 1, 2], 2)), {1: 1, 2: 2}, 6),
        (
            lambda: random.choice([2, 6, 8]) if random.randrange(2) else 1,
            {1: 3, 2: 1, 6: 1, 8: 1},
            4,
        ),
    ],
)
def test_the_odds_are_those_of_the_same_bot_as_weighted(choose, weights, ways):
    bot, asked = at_the_trap(choose)
    state = random.getstate()
    report = bots.audit(bot, seats="O")
    stated = bots.Weighted(lambda p: weights if p == TRAP else {p.best_moves[0]: 1})
    found, expected = report.seats["O"], bots.audit(stated, seats="O").seats["O"]
    assert report.exact
    assert found.losing_line == expected.losing_line
    assert found.mistakes == expected.mistakes
    assert found.worst_case == pytest.approx(expected.worst_case)
    assert dataclasses.astuple(found.vs_random) == pytest.approx(
        dataclasses.astuple(expected.vs_random)
    )
    assert asked.pop(TRAP) == ways
    assert set(asked.values()) == {2}
    assert random.getstate() == state


@pytest.mark.slow
def test_a_bot_that_always_draws_equals_the_easy_level():
    report, easy = bots.audit(lambda p: random.choice(p.legal_moves)), bots.audit(bots.easy)
    assert report.exact
    assert report.exploitability == pytest.approx(easy.exploitability)
    assert report.seats["X"].vs_random.win == pytest.approx(737 / 1260)


def test_a_fault_has_its_true_odds():
    bot, _ = at_the_trap(lambda: random.choice([0, 2, 6]) if random.randrange(4) else 4)
    assert bots.audit(bot, seats="O").seats["O"].vs_random.loss == pytest.approx(1 / 9 / 4)


def until_it_is_a_corner():
    while (square := random.randrange(9)) not in (0, 2, 6, 8):
        pass
    return square


def never_the_first():
    while (square := random.choice([4, 0])) == 4:
        pass
    return square


@pytest.mark.slow
@pytest.mark.parametrize(
    "choose",
    [
        lambda: 0 * random.randrange(101),
        lambda: 0 * shuffled([*range(9)])[0],
        until_it_is_a_corner,
        never_the_first,
        lambda: int(random.random()),
        lambda: int(draw()),
        lambda: int(PRIVATE.random()),
        lambda: int(PRIVATE.uniform(0, 1)),
        lambda: random.choices([0, 2])[0],
        lambda: secrets.choice([0, 2]),
        lambda: random.choice([0, 2]) + int(draw()),
    ],
)
def test_other_draws_are_sampled(choose):
    bot, asked = at_the_trap(choose)
    report = bots.audit(bot, seats="O")
    assert report.unbeatable
    assert not report.exact
    assert "remembers" not in str(report)
    assert 100 <= asked.pop(TRAP) <= 200
    assert set(asked.values()) == {2}


# The seed 1 chooses the second of five.
@pytest.mark.slow
@pytest.mark.parametrize(
    "choose",
    [
        lambda: random.seed(1) or random.choice([1, 0, 1, 1, 1]),
        lambda: seed(1) or random.choice([1, 0, 1, 1, 1]),
        lambda: random.Random(1).choice([1, 0, 1, 1, 1]),
        lambda: PRIVATE.seed(1) or PRIVATE.choice([1, 0, 1, 1, 1]),
    ],
)
def test_a_bot_that_sets_a_seed_gets_what_it_gives(choose):
    assert choose() == 0
    assert bots.audit(at_the_trap(choose)[0], seats="O").unbeatable
    assert bots.audit(at_the_trap(lambda: choose() or seed(1) or 0)[0], seats="O").unbeatable


def test_a_choice_that_is_remembered_is_not_exact():
    memo = {}
    bot, _ = at_the_trap(lambda: memo.get("move") or memo.setdefault("move", random.choice([2, 1])))
    assert not bots.audit(bot, seats="O").exact


def test_another_threads_draws_are_not_disturbed():
    rng, drawn = random.Random(0), []

    def choose():
        thread = threading.Thread(target=lambda: drawn.append(rng.randrange(1000)))
        thread.start()
        thread.join()
        return random.choice([0, 2, 6])

    assert bots.audit(at_the_trap(choose)[0], seats="O").exact
    rng.seed(0)
    assert drawn == [rng.randrange(1000) for _ in range(3)]


@pytest.mark.parametrize("name", ["random", "getrandbits"])
def test_a_mock_of_random_holds_during_an_audit_and_ends_after_it(name):
    real = getattr(random, name)
    bot, _ = at_the_trap(lambda: getattr(random, name)())
    with mock.patch(f"random.{name}", return_value=1) as patched:
        assert not bots.audit(bot, seats="O").unbeatable  # The edge that the mock gives loses.
        assert getattr(random, name) is patched
    bots.audit(bots.perfect, seats="X")
    assert getattr(random, name) is real


def test_an_audit_leaves_nothing_in_random():
    before = dict(vars(random)), dict(vars(random.Random))
    bots.audit(at_the_trap(lambda: int(random.random()))[0], seats="O")
    assert (vars(random), dict(vars(random.Random))) == before
