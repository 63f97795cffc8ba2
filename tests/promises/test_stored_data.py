"""What users may have stored must open for ever. Add to these values; never change one."""

import functools
import hashlib
import importlib
import json
import pickle
import pickletools

import pytest

from support import ROOT, python, run
from support.extras import need, needs
from tictactoe import Board, Player, Position, bots, positions

# For each release, what it wrote with protocol 0: its public names, and each kind of bot.
PICKLES = json.loads((ROOT / "tests" / "cases" / "pickles.json").read_text())
EXTRAS = {"tictactoe.arrays": "numpy", "tictactoe.env": "gymnasium"}


class Labelled(Board):
    pass


def each_stored(kind):
    cases = [
        pytest.param(key, stored.encode("latin-1"), id=f"{release}-{key}")
        for release in PICKLES
        for key, stored in PICKLES[release].get(kind, {}).items()
    ]
    return pytest.mark.parametrize(("key", "stored"), cases)


def modules_named_in(value):
    """The modules of the package that a pickle of `value` needs."""
    operations = pickletools.genops(pickle.dumps(value, 0))
    modules = {text.split()[0] for operation, text, _ in operations if operation.name == "GLOBAL"}
    return {module for module in modules if module.startswith("tictactoe")}


@each_stored("names")
def test_a_pickled_function_or_class(key, stored):
    module, _, name = key.rpartition(".")
    if module in EXTRAS:
        need(EXTRAS[module])
    assert pickle.loads(stored) is getattr(importlib.import_module(module), name)


@pytest.mark.parametrize("name", ["audit", "from_board"])
def test_the_first_releases_modules_are_found_before_anything_is_imported(name):
    stored = PICKLES["b4592f2"]["names"][f"tictactoe.bots.{name}"].encode()
    assert python(f"import pickle; print(pickle.loads({stored!r}).__name__)") == f"{name}\n"


def first_square(board, mark):
    return 0, 0


def corners(position):
    return {0: 3, 8: 1}


@bots.Weighted
def decorated_weights(position):
    return corners(position)


@bots.from_board
def decorated_board(board, mark):
    return 0, 0


@each_stored("values")
def test_each_kind_of_pickled_bot(key, stored):
    opened, made = pickle.loads(stored), eval(key)
    if isinstance(made, functools.partial):
        assert opened(bots.perfect) == made(bots.perfect)
    else:
        assert bots.audit(opened) == bots.audit(made)


@each_stored("reports")
def test_a_pickled_report_with_its_calls(key, stored):
    opened, made = pickle.loads(stored), eval(key)
    assert opened == made
    assert opened.explain("en") == made.explain("en")


def test_board_text():
    assert Board("XO./.X./..O") == [["X", "O", " "], [" ", "X", " "], [" ", " ", "O"]]


def test_a_pickled_board():
    stored = b"ctictactoe\nBoard\np0\n(VXO./.X./..O\np1\ntp2\nRp3\n."
    assert pickle.loads(stored) == Board("XO./.X./..O")
    assert pickle.dumps(Board("XO./.X./..O"), 0) == stored


def test_a_pickled_subclass_of_board():
    board = pickle.loads(
        b"ccopy_reg\n_reconstructor\n(ctest_stored_data\nLabelled\nctictactoe\nBoard\n"
        b"VXO./.X./..O\ntR(dVlabel\nVmine\nsb."
    )
    assert type(board) is Labelled
    assert board == Board("XO./.X./..O")
    assert board.label == "mine"


def test_a_pickled_player():
    player = pickle.loads(b"ccopy_reg\n__newobj__\n(ctictactoe\nPlayer\ntR(dVsymbol\nVX\nsb.")
    assert type(player) is Player
    assert vars(player) == {"symbol": "X"}


def test_a_pickled_position_and_its_analysis():
    position = Position("XX./OO./...")
    for value, stored in [
        (position, b"ctictactoe\nPosition\n(VXX./OO./...\ntR."),
        (position.analyze()[0], b"ctictactoe\nMoveAnalysis\n(I2\nI1\nI1\nVwin\ntR."),
        (bots.perfect, b"ctictactoe.bots\nperfect\n."),
    ]:
        assert pickle.loads(stored) == value == pickle.loads(pickle.dumps(value))


def test_a_pickled_report():
    stored = (
        b"ctictactoe.bots\nReport\n(I00\nI01\nF1.0\n(dVO\nccopy_reg\n_reconstructor\np0\n(c"
        b"tictactoe.bots\nSeatReport\nc__builtin__\nobject\np1\nNtR(dVunbeatable\nI00\nsV"
        b"losing_line\n(I0\ntsVmistakes\n(g0\n(ctictactoe.bots\nMistake\ng1\nNtR(dVpositi"
        b"on\np2\nctictactoe\nPosition\n(V.../.../...\ntRp3\nsVmove\nI1\nsbtsVfaults\n(g0\n("
        b"ctictactoe.bots\nFault\ng1\nNtR(dg2\ng3\nsVmessage\nVoops\nsbtsVvs_random\ng0\n(c"
        b"tictactoe.bots\nOdds\ng1\nNtR(dVwin\nF0.5\nsVdraw\nF0.25\nsVloss\nF0.25\nsbsVwors"
        b"t_case\nF-1.0\nsbstR."
    )
    seat = bots.SeatReport(
        unbeatable=False,
        losing_line=(0,),
        mistakes=(bots.Mistake(Position(), 1),),
        faults=(bots.Fault(Position(), "oops"),),
        vs_random=bots.Odds(0.5, 0.25, 0.25),
        worst_case=-1.0,
    )
    report = bots.Report(unbeatable=False, exact=True, exploitability=1.0, seats={"O": seat})
    assert pickle.loads(stored) == report
    assert modules_named_in(report) == {"tictactoe", "tictactoe.bots"}
    assert str(pickle.loads(stored)) == str(report)
    as_released = report.to_dict()
    fault = as_released["seats"]["O"]["faults"][0]
    assert fault.pop("file") is None
    assert fault.pop("line") is None
    assert json.dumps(as_released) == (
        '{"unbeatable": false, "exact": true, "exploitability": 1.0, "seats": {"O": '
        '{"unbeatable": false, "losing_line": [0], "worst_case": -1.0, '
        '"vs_random": {"win": 0.5, "draw": 0.25, "loss": 0.25}, '
        '"mistakes": [{"position": ".../.../...", "move": 1}], '
        '"faults": [{"position": ".../.../...", "message": "oops"}]}}}'
    )


def test_the_index():
    digest = hashlib.sha256("".join(position.cells for position in positions()).encode())
    assert digest.hexdigest()[:16] == "a72f97db13028949"


def test_the_json_of_analyze():
    assert run("analyze", "XOX/OXO/OX.", "--json").out == (
        '{"position": "XOX/OXO/OX.", "turn": "X", "value": 1, "plies": 1, '
        '"moves": [{"move": 8, "square": "C3", "value": 1, "plies": 1, "reason": "win"}]}\n'
    )


def first_free(board, mark):
    return board.index(0)


def test_a_pickled_bot_with_a_board_of_its_own():
    stored = (
        b"cfunctools\npartial\n(ctictactoe.bots\nfrom_board\np0\ntR(g0\n(t(dVlayout\nVlist9\nsVcells\n"
        b"(I0\nI1\nI2\ntsVplays\nNsNtb(ctest_stored_data\nfirst_free\ntR."
    )
    assert pickle.loads(stored)(Position("X../.../...")) == 1
    bot = bots.from_board(first_free, layout="list9", cells=(0, 1, 2))
    assert modules_named_in([bot, bots.audit(bot)]) == {"tictactoe", "tictactoe.bots"}


def test_the_notes_of_a_pickled_report():
    stored = b"ctictactoe.bots\nReport\n(I01\nI00\nF0.0\n(dtR"
    stored += b"(dV_notes\n(dVis_erratic\nI01\nsVcalls\n(dssb."
    assert "remembers earlier calls" in str(pickle.loads(stored))


def test_the_json_and_csv_of_grade(tmp_path):
    (tmp_path / "a.py").write_text("def bot(board): return 1 / 0")
    words = "grade", "a.py:bot", "--layout", "list9", "--seats", "X"
    detail = (
        "Its first fault as X, in .../.../...: ZeroDivisionError: division by zero (a.py, line 1) "
        f"bot({[' '] * 9}) raised that error"
    )
    assert run(*words, "--csv", cwd=tmp_path).raw.decode() == (
        "\ufeffbot,verdict,exact,mistakes,faults,loss_as_x,loss_as_o,detail\r\n"
        f'a.py:bot,no-move,true,0,1,,,"{detail}"\r\n'
    )
    (row,) = json.loads(run(*words, "--json", cwd=tmp_path).out)
    report = json.loads(run("audit", *words[1:], "--json", cwd=tmp_path).out)
    assert report.pop("convention") == ["--layout", "list9"]
    assert row == {
        "bot": "a.py:bot",
        "verdict": "no-move",
        "exact": True,
        "mistakes": 0,
        "faults": 1,
        "loss_as_x": None,
        "loss_as_o": None,
        "detail": detail,
        "convention": ["--layout", "list9"],
        "report": report,
    }


@needs("numpy")
def test_a_pickled_batch():
    from tictactoe.arrays import Batch

    stored = b"\x80\x03ctictactoe.arrays\nBatch\nq\0K\x02\x85q\x01Rq\x02C\x04\x01\0\x23\0q\x03b."
    batch = Batch(2)
    batch.step([0, 4])
    assert pickle.dumps(batch, 3) == stored
    reached = [positions()[index].text for index in pickle.loads(stored).step([8, 8]).index]
    assert reached == ["X../.../..O", ".../.X./..O"]


@needs("numpy")
def test_a_pickled_step():
    # NumPy stores the arrays, so numbers stand in for them here.
    step = pickle.loads(b"ctictactoe.arrays\nStep\n(I1\nI2\nI3\nI4\nI5\ntR.")
    assert step.index == 1
    assert step.observation == 2
    assert step.legal == 3
    assert step.reward == 4
    assert step.done == 5


@needs("numpy")
def test_a_pickled_table_is_a_call_of_from_table():
    stored = b"ctictactoe.bots\nfrom_table\n(c_operator\nmul\n(((" + b"I1\n" * 9 + b"llI5478\ntRtR."
    bot = pickle.loads(stored)
    assert bot.weights(Position()) == bots.easy.weights(Position())
    assert pickle.dumps(bot, 0).startswith(b"ctictactoe.bots\nfrom_table\n")


def test_the_json_and_csv_of_check(tmp_path):
    (tmp_path / "a.py").write_text("def check_winner(board, symbol): return 1\nis_full = 0")
    detail = 'In this course a board is three lists, with " " for an empty square. '
    detail += f"check_winner({[[' '] * 3] * 3}, 'X') returned 1, not False"
    quoted = detail.replace('"', '""')
    assert run("check", "rowcol", "a.py", "--csv", cwd=tmp_path).raw.decode() == (
        "\ufefffile,passed,total,make_move,check_winner,is_full,detail,game,"
        "start,turns,wins,draws,result,taken,off_board,letters,again\r\n"
        f'a.py,0,3,missing,wrong,missing,"{quoted}",unchecked,{"unchecked," * 8}\r\n'
    )
    never_starts = "The game never starts: the program ends without asking for a move."
    start = {"result": "unchecked", "detail": never_starts, "keys": None}
    not_tried = start | {"detail": "This could not be tried, because of an earlier check."}
    later = ["turns", "wins", "draws", "result", "taken", "off_board", "letters"]
    checks = {"start": start} | dict.fromkeys(later, not_tried)
    missing = {"result": "missing", "wrong": 0, "detail": ""}
    wrong = {"result": "wrong", "wrong": 5478, "detail": detail}
    assert json.loads(run("check", "rowcol", "a.py", "--json", cwd=tmp_path).out) == [
        {
            "file": "a.py",
            "passed": 0,
            "total": 3,
            "error": None,
            "functions": {"make_move": missing, "check_winner": wrong, "is_full": missing},
            "game": start | {"checks": checks, "answers": [], "computer": None},
        }
    ]
