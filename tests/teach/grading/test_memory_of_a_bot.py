"""Bots with planted bugs. Each verdict is compared with whole games on a fresh load of the file.

PLANTED_BUGS sets how many are tried.
"""

import json
import os
import random
from fractions import Fraction
from types import SimpleNamespace

import pytest

import reference
from support import run
from support.extras import needs

pytestmark = pytest.mark.slow

SOURCE = """
import random
from tictactoe import Position
calls, first, available, seen = 0, (), list(range(9)), {{}}
counter = iter(range(10**9))

def bot(board, mark):
    global calls, first
    cells = [{cell} for n in range(9)]
    cells = "".join(" " if cell == {empty!r} else cell for cell in cells)
    free = [n for n in range(9) if cells[n] == " "]
    n = Position(cells).best_moves[{pick}]
    {bug}
    return {answer}
"""
CONVENTIONS = [
    ("rows", None, "board[n // 3][n % 3]", "divmod(n, 3)"),
    ("list9", " ", "board[n]", "n"),
    ("list10", "-", "board[n + 1]", "n + 1"),
    ("a1", " ", "board['ABC'[n // 3] + '123'[n % 3]]", "'ABC'[n // 3] + '123'[n % 3]"),
]
BUGS = [
    "if len(free) == {free} and cells[{square}] != ' ': n = free[0]",
    "if len(free) == {free} and cells[{square}] != ' ': raise ValueError",
    "if len(free) == {free} and cells[{square}] != ' ': n = random.choice([n, free[0]])",
    "calls += 1\n    if calls == {turn}: n = free[0]",
    "calls += 1\n    if calls > 5: n = free[0]",  # No game is that long.
    "first = first or cells\n    if first[{square}] != ' ' and len(free) <= {free}: n = free[0]",
    "available[:] = [m for m in available if m in free]; available.remove(n)",
    "n = seen.setdefault(len(free), n)",
    "seen[cells] = n",
    "if next(counter) == {turn} and cells[{square}] != ' ': n = free[0]",
    "seen[len(seen)] = n\n    if len(seen) == {turn} and cells[{square}] != ' ': n = free[0]",
]


def as_board(cells, layout, empty):
    flat = [empty if cell == " " else cell for cell in cells]
    shapes = {"rows": reference.rows, "list9": list, "list10": lambda flat: [empty, *flat]}
    return shapes.get(layout, reference.named)(flat)


def whole_games(source, layout, empty, seat):
    """Return the moves of each lost game, and the chance of a loss against random play."""
    code = compile(source.replace("import random", ""), "bot", "exec")
    names = dict(zip(reference.NAMES, range(9), strict=True))

    def ask(history, draws):
        """Replay `history` on a fresh load, and return the next move, or None for a fault."""
        outcomes = iter(draws)
        scope = {"random": SimpleNamespace(choice=lambda items: items[outcome])}
        exec(code, scope)
        for cells in history:
            outcome = next(outcomes)
            try:
                move = scope["bot"](as_board(cells, layout, empty), seat)
            except ValueError:
                return None
        if layout == "rows":
            return 3 * move[0] + move[1]
        return move - 1 if layout == "list10" else names.get(move, move)

    def visit(cells, moves, history, draws):
        after = reference.successors(cells)
        if not after:
            is_lost = reference.winner(cells) == reference.other(seat)
            return ({moves}, 1) if is_lost else (set(), 0)
        if reference.turn(cells) != seat:
            results = [visit(after[m], (*moves, m), history, draws) for m in after]
        else:
            history = (*history, cells)
            asked = {ask(history, (*draws, draw)): (*draws, draw) for draw in (0, 1)}
            results = [
                visit(after[m], (*moves, m), history, asked[m]) if m in after else ({moves}, 1)
                for m in asked
            ]
        lost = set().union(*(lines for lines, _ in results))
        return lost, Fraction(sum(chance for _, chance in results), len(results))

    return visit(" " * 9, (), (), ())


@pytest.mark.parametrize("seed", range(int(os.getenv("PLANTED_BUGS", len(BUGS)))))
def test_a_verdict_is_that_of_whole_games(bot_file, seed):
    rng = random.Random(seed)
    layout, empty, cell, answer = rng.choice(CONVENTIONS)
    seat = rng.choice("XO")
    turn = rng.randint(1, 4)
    free = (11 if seat == "X" else 10) - 2 * turn
    bug = BUGS[seed % len(BUGS)].format(turn=turn, free=free, square=rng.randrange(9))
    pick = rng.choice([0, -1])
    source = SOURCE.format(cell=cell, empty=empty, answer=answer, bug=bug, pick=pick)
    flags = "--layout", layout, "--cells", f"{empty!r},X,O", "--seats", seat
    found = json.loads(run("audit", bot_file(source), *flags, "--json").out)["seats"][seat]

    lost, chance = whole_games(source, layout, empty, seat)
    assert found["unbeatable"] == (not lost), source
    assert found["unbeatable"] or tuple(found["losing_line"]) in lost, source
    assert found["vs_random"]["loss"] == pytest.approx(float(chance)), source


def audit(name, *words):
    return run("audit", name, "--seats", "X", *words)


TIRES = "calls = []\ndef bot(p):\n calls.append(0)\n return 9 if calls[5:] else p.best_moves[0]\n"


def test_the_report_says_that_it_is_of_whole_games(bot_file):
    done = audit(bot_file(TIRES))
    assert done.status == 0
    assert "judged by whole games" in done.out
    assert "depends on the position alone" not in done.out


@pytest.mark.parametrize(
    "start",
    [
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "import codecs, sys\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())",
        "import multiprocessing\nmultiprocessing.set_start_method('spawn')",
    ],
)
def test_a_file_that_is_hard_to_run_twice(bot_file, start):
    source = f"{start}\nimport gc\ndef bot(p): gc.collect(0); print(); return p.best_moves[0]"
    report = json.loads(audit(bot_file(source), "--json").out)
    assert report["unbeatable"]
    assert report["exact"]


@pytest.mark.parametrize("folder", ["", "kit"])
def test_a_neighbours_memory_is_loaded_afresh_too(bot_file, tmp_path, folder):
    (tmp_path / folder).mkdir(exist_ok=True)
    bot_file(TIRES, f"{folder or '.'}/helper.py")
    name = bot_file(f"from {folder and folder + '.'}helper import bot")
    assert audit(name).status == 0
    if folder:
        assert run("audit", "kit.helper:bot", "--seats", "X", cwd=tmp_path).status == 0


def test_a_generator_that_cannot_be_seen_is_sampled(bot_file):
    name = bot_file("import os\ndef bot(p): return p.best_moves[-(os.urandom(1)[0] % 2)]")
    done = audit(name, "--samples", "5")
    assert done.status == 0
    assert "is random or remembers" in done.out


def test_a_random_bot_with_a_memory_is_not_blamed_for_the_order_of_the_questions(bot_file):
    name = bot_file(
        "import random\n" + TIRES.replace("p.best_moves[0]", "random.choice(p.best_moves)")
    )
    done = audit(name)
    assert done.status == 2
    assert "not in whole games" in done.err


@pytest.mark.parametrize(
    ("start", "is_exact"),
    [
        ("random.choice('XO')", False),
        ("from random import random as draw; draw()", False),
        ("random.Random().random()", False),
        ("random.seed(0)", False),
        ("rng = random.Random(1)", False),
        ("rng = random.Random()", True),
        pytest.param("import numpy.random; numpy.random.seed(0)", False, marks=needs("numpy")),
        pytest.param("import numpy; numpy.random.rand()", False, marks=needs("numpy")),
        pytest.param("import numpy; numpy.random.default_rng()", False, marks=needs("numpy")),
    ],
)
def test_a_draw_or_a_seed_while_loading_is_not_exact(bot_file, start, is_exact):
    name = bot_file(f"import random\n{start}\ndef bot(p): return p.best_moves[0]")
    assert json.loads(audit(name, "--json").out)["exact"] is is_exact


@pytest.mark.parametrize(
    ("start", "opening"), [("random.random()", "1"), ("", "random.choice([0, 2, 6, 8, 1])")]
)
def test_draws_do_not_hide_a_first_move_flag(bot_file, start, opening):
    name = bot_file(
        f"import random\n{start}\nis_first = True\ndef bot(p):\n global is_first\n"
        " was_first, is_first = is_first, False\n"
        f" return {opening} if was_first and p.cells[4] == 'X' else p.best_moves[0]"
    )
    assert run("audit", name, "--seats", "O").status == 1


# So many calls make it a search, which gets only some of its games.
THINK = "def think(n): return n and think(n - 1) + think(n - 1)\n"


@pytest.mark.parametrize(
    ("start", "step", "is_exact"),
    [
        ("seen = dict.fromkeys(range(99))", "seen[position] = 0", False),
        ("class C: n = 0", "C.n += 1", False),
        ("class C: __slots__ = 'n',\nc = C()", "c.n = position", False),
        ("deep = [[[[[[[]]]]]]]", "deep[0][0][0][0][0][0].append(0)", False),
        ("import itertools\ncount = itertools.count()", "next(count)", False),
        ("data = bytearray(9)", "data[0] = 1", False),
        ("import functools\nf = functools.cache(str)", "f(position)", True),
        ("import random\nrng = random.Random()", "rng.choice([0, 1])", True),
        ("table = [0.5, {'a': {1}}, float('nan')]", "table.append(0); table.pop()", True),
    ],
)
def test_a_changed_variable_is_not_exact(bot_file, start, step, is_exact):
    bot = f"def bot(position): {step}; think(13); return position.best_moves[0]"
    name = bot_file(f"{THINK}{start}\n{bot}")
    report = json.loads(audit(name, "--json").out)
    assert report["unbeatable"]
    assert report["exact"] is is_exact


@pytest.mark.parametrize("load", ["", "import threading; threading.Event().wait(0.02)"])
@pytest.mark.parametrize(("last_square", "verdict"), [(9, (True, True)), (8, (False, False))])
def test_a_verdict_does_not_depend_on_how_long_a_load_takes(bot_file, load, last_square, verdict):
    """With 8, it slips in only a few games, and only at its third call."""
    name = bot_file(
        f"{load}\ncalls = 0\ndef bot(p):\n global calls\n calls += 1\n"
        f" slips = calls == 3 and p.cells[{last_square}:] == 'O'\n"
        " return 9 if slips else p.best_moves[0]"
    )
    report = json.loads(audit(name, "--json").out)
    assert (report["unbeatable"], report["exact"]) == verdict


@pytest.mark.parametrize(("load", "move"), [("think(13)", "0"), ("", "think(13)")])
def test_a_search_is_played_to_each_of_its_second_moves(bot_file, load, move):
    name = bot_file(
        f"{THINK}{load}\ncalls = 0\ndef bot(p):\n global calls\n calls += 1\n {move}\n"
        " return 9 if calls == 2 and p.cells[7:] == 'XX' else p.best_moves[0]"
    )
    assert run("audit", name, "--seats", "O").status == 1


@pytest.mark.parametrize("hash_seed", "01")
def test_the_answers_under_both_hash_seeds_count(bot_file, hash_seed):
    name = bot_file(
        "import os\ndef bot(position):\n"
        f" is_careless = os.environ['PYTHONHASHSEED'] == '{hash_seed}'\n"
        " return (position.legal_moves if is_careless else position.best_moves)[0]"
    )
    report = json.loads(audit(name, "--json").out)
    assert (report["unbeatable"], report["exact"]) == (False, False)


@pytest.mark.parametrize(("seed", "status"), [(1, 2), (0, 1)])
def test_after_a_seed_a_loss_must_happen_in_a_whole_game(bot_file, seed, status):
    name = bot_file(
        f"import random\nrandom.seed({seed})\ndef bot(position):\n"
        " if position.text == '.../.X./...': return random.choice([0, 1])\n"
        " return position.best_moves[0]"
    )
    assert run("audit", name, "--seats", "O").status == status
