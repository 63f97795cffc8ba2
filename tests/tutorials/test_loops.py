"""The two `main()`, against whole transcripts."""

import io
import sys

import pytest

import tictactoe
from reference import NAMES, put, rows
from tictactoe import a1

GAMES = {
    "X wins": ([0, 3, 1, 4, 2], "X"),
    "O wins": ([0, 3, 1, 4, 8, 5], "O"),
    "draw": ([0, 1, 2, 4, 3, 5, 7, 6, 8], None),
    "win on the ninth move": ([0, 1, 2, 3, 4, 5, 7, 6, 8], "X"),
}
each_game = pytest.mark.parametrize(("moves", "winner"), GAMES.values(), ids=GAMES)


@pytest.fixture
def transcript(monkeypatch, capsys):
    def play(main, lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        main()
        assert sys.stdin.read() == ""
        return capsys.readouterr().out

    return play


def states(moves):
    """The cells before each move, and after the last."""
    history = [" " * 9]
    for count, move in enumerate(moves):
        history.append(put(history[-1], move, "XO"[count % 2]))
    return history


def first_board(cells):
    return "".join(f"{a} | {b} | {c}\n----------\n" for a, b, c in rows(cells))


def first_transcript(moves, winner):
    *turns, end = map(first_board, states(moves))
    asked = [
        f"{board}{'XO'[n % 2]}'s turn\nRow (0-2): Col (0-2): " for n, board in enumerate(turns)
    ]
    return [*asked, end, f"{winner} wins!\n" if winner else "It's a draw!\n"]


def second_board(cells):
    return "\n {} | {} | {} \n---+---+---\n {} | {} | {} \n---+---+---\n {} | {} | {} \n\n".format(
        *cells
    )


def second_transcript(moves, winner):
    *turns, end = map(second_board, states(moves))
    asked = [
        f"{board}プレイヤー '{'XO'[n % 2]}' の番です。どこに打ちますか？ (例: A1, B2など)\n"
        for n, board in enumerate(turns)
    ]
    result = (
        f"おめでとうございます！プレイヤー '{winner}' の勝利です！" if winner else "引き分けです。"
    )
    return ["三目並べゲームを開始します！\n", *asked, end, result + "\n"]


def coordinates(moves):
    return [number for move in moves for number in divmod(move, 3)]


@each_game
def test_the_first_game(transcript, moves, winner):
    assert transcript(tictactoe.main, coordinates(moves)) == "".join(
        first_transcript(moves, winner)
    )


@each_game
def test_the_second_game(transcript, moves, winner):
    typed = [NAMES[move] for move in moves]
    assert transcript(a1.main, typed) == "".join(second_transcript(moves, winner))


@pytest.mark.parametrize(
    ("slip", "message"),
    [([bad], "数字を入力してください。") for bad in ("", "q", "1 1", "1.0", "²")]
    + [([9, "x"], "数字を入力してください。")]
    + [
        (bad, "範囲外です。0\u301c2の数字を入力してください。")
        for bad in ([3, 0], [0, -1], [0, "1_0"])
    ]
    + [([0, 0], "そのマスはすでに埋まっています。")],
)
def test_a_slip_in_the_first_game_costs_no_turn(transcript, slip, message):
    moves, winner = GAMES["X wins"]
    typed, expected = coordinates(moves), first_transcript(moves, winner)
    typed[2:2] = slip
    asked = expected[1] if len(slip) == 2 else expected[1].removesuffix("Col (0-2): ")
    expected.insert(1, f"{asked}{message}\n")
    assert transcript(tictactoe.main, typed) == "".join(expected)


@pytest.mark.parametrize("slip", ["", "A1", "D4", "B", "B 2", "B²", "あ"])
def test_a_slip_in_the_second_game_costs_no_turn(transcript, slip):
    expected = second_transcript(*GAMES["X wins"])
    expected.insert(2, expected[2] + "無効な手です。空いているマスを正しく入力してください。\n")
    assert transcript(a1.main, ["A1", slip, "B1", "A2", "B2", "A3"]) == "".join(expected)


def test_other_spellings_of_a_move(transcript):
    typed = [" 0 ", "+0", "１", "00", "-0", "1", "1", "1", "0", "２"]
    assert transcript(tictactoe.main, typed) == "".join(first_transcript(*GAMES["X wins"]))
    typed = ["a1", " B1\t", "Ａ２", "　ｂ2", "a３"]
    assert transcript(a1.main, typed) == "".join(second_transcript(*GAMES["X wins"]))


@pytest.mark.parametrize("main", [tictactoe.main, a1.main])
@pytest.mark.parametrize("event", [EOFError, KeyboardInterrupt])
def test_events_reach_the_caller_with_the_streams_untouched(monkeypatch, main, event):
    def interrupted(prompt=""):
        raise event

    monkeypatch.setattr("builtins.input", interrupted)
    monkeypatch.setattr(sys, "argv", ["game", "--help"])
    streams = sys.stdin, sys.stdout, sys.stderr
    with pytest.raises(event):
        main()
    assert (sys.stdin, sys.stdout, sys.stderr) == streams
