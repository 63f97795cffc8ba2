"""The line mode of `play`, through a real process. test_streams.py has its table of events."""

import pytest

from support import run
from support.in_process import run_here

TWO_PEOPLE = ("play", "--o", "human")
EVERY_SQUARE = "a1\na2\na3\nb1\nb2\nb3\nc1\nc2\nc3\n"


def test_a_whole_transcript():
    done = run(*TWO_PEOPLE, typed="undo\n ｂ２ \nB2\nd4\nUndo\nquit\n")
    help_line = "Type a square such as b2, or hint, undo or quit.\n"
    empty = "  1 2 3\nA . . .\nB . . .\nC . . .\n"
    assert done.status == 0
    assert done.err == ""
    assert done.out == (
        f"{help_line}{empty}X's turn\nThere is no move to take back.\nX's turn\nX played B2.\n"
        "  1 2 3\nA . . .\nB . X .\nC . . .\nO's turn\nB2 is already taken.\n"
        f"O's turn\nThat is not a square (A1 to C3).\n{help_line}"
        f"O's turn\nMove taken back.\n{empty}X's turn\n"
    )


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("a1 b1 a2 b2 a3", "B1 lost the game; B2 would have held.\nX wins!\n"),
        ("a1 b2 a2 a3 b1 c1", "B1 lost the game; C1 would have held.\nO wins!\n"),
        ("a1 a2 a3 b2 b1 b3 c2 c1 c3", "C O X X\nIt's a draw!\n"),
    ],
)
def test_results(moves, ending):
    assert run_here(*TWO_PEOPLE, typed=moves.replace(" ", "\n")).out.endswith(ending)


def test_hint():
    assert (
        "A3 wins in 1\nB3 draws\nC1 loses in 2\nC2 loses in 2\nC3 loses in 2\n"
        "Best: A3. It completes a line.\nX's turn\n"
    ) in run_here(*TWO_PEOPLE, typed="a1\nb1\na2\nb2\nhint\nquit\n").out


def test_the_default_opponent_is_perfect():
    assert run_here("play", typed=EVERY_SQUARE).out.endswith("O wins!\n")


def test_a_seed_repeats_a_game_between_bots():
    games = [
        run_here("play", "--x", "easy", "--o", "medium", "--seed", seed).out for seed in "1123"
    ]
    assert games[0] == games[1]
    assert len(set(games)) == 3


@pytest.mark.parametrize(
    ("words", "variables", "japanese"),
    [
        (["play"], {}, False),
        (["play"], {"LANG": "ja_JP.UTF-8"}, True),
        (["play"], {"LANG": "ja_JP.UTF-8", "LC_ALL": "C.UTF-8"}, False),
        (["play"], {"LANG": "en_US.UTF-8", "LC_MESSAGES": "ja_JP"}, True),
        (["play", "--lang", "en"], {"LANG": "ja_JP.UTF-8"}, False),
        (["play", "--lang", "ja"], {}, True),
        (["--lang", "ja", "play"], {}, True),
    ],
)
def test_the_language(words, variables, japanese):
    assert ("X の番です" in run(*words, typed="quit\n", **variables).out) is japanese


def test_a_users_bot_plays_a_level_and_prints_aside(bot_file):
    name = bot_file(
        "def bot(board, symbol):\n    print('hmm')\n"
        "    return next((r, c) for r in range(3) for c in range(3) if board[r][c] == ' ')"
    )
    done = run("play", "--x", name, "--takes-board")
    assert done.status == 0
    assert done.out[-8:] == "O wins!\n"
    assert set(done.err.split()) == {"hmm"}
    assert "hmm" not in done.out


def test_a_seed_repeats_the_game_of_a_weighted_bot_in_a_file(bot_file):
    name = bot_file("from tictactoe.bots import easy as bot")
    for seed in "12":
        games = (run("play", "--x", who, "--o", "easy", "--seed", seed) for who in (name, "easy"))
        assert next(games) == next(games)


def test_each_bot_has_its_own_neighbours(tmp_path):
    for side, pick in (("x", "min"), ("o", "max")):
        (tmp_path / side).mkdir()
        (tmp_path / side / "helper.py").write_text(f"pick = {pick}")
        (tmp_path / side / "b.py").write_text(
            "import helper\nf = lambda p: helper.pick(p.legal_moves)"
        )
    done = run("play", "--x", "x/b.py:f", "--o", "o/b.py:f", cwd=tmp_path)
    assert done.out.startswith("X played A1.\nO played C3.\n")


@pytest.mark.parametrize("body", ["return 4", "return 1 / 0", "raise SystemExit", "return input()"])
def test_a_fault_ends_the_program(bot_file, body):
    done = run("play", "--o", bot_file(f"def bot(position): {body}"), typed="b2\na1\n")
    assert done.status == 1
    assert done.err.count("\n") == 1
    assert "O failed in .../.X./...: " in done.err


@pytest.mark.parametrize("words", [["--x", "nobody"], ["--o", "absent.py:bot"], ["--seed", "x"]])
def test_bad_arguments(words):
    done = run("play", *words)
    assert done.status == 2
    assert done.out == ""
    assert words[1] in done.err


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (["easy"], ["--x", "human", "--o", "easy"]),
        (["easy", "--second"], ["--x", "easy", "--o", "human"]),
        (["--second"], ["--x", "perfect", "--o", "human"]),
    ],
)
def test_who_and_second_are_short_for_x_and_o(short, long):
    done = run_here("play", *short, "--seed", "1", typed=EVERY_SQUARE)
    assert done.status == 0
    assert done == run_here("play", *long, "--seed", "1", typed=EVERY_SQUARE)


@pytest.mark.parametrize("words", [["easy", "--x", "human"], ["--second", "--o", "easy"]])
def test_the_short_form_does_not_mix_with_the_long_one(words):
    done = run("play", *words)
    assert done.status == 2
    assert "not both" in done.err


@pytest.mark.parametrize("words", ["h u q", "Ｈ う ｑ", "ヒント 待った 終了"])
def test_short_and_japanese_words(words):
    done = run_here(*TWO_PEOPLE, typed="b2\n" + words.replace(" ", "\n"))
    assert done == run_here(*TWO_PEOPLE, typed="b2\nhint\nundo\nquit")


def test_a_level_without_play_gets_advice():
    assert "tictactoe play easy" in run_here("easy").err
