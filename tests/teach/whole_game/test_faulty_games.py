"""Each slip is reported by its own check alone, and its keys show it in the real program."""

import contextlib
import json
import os
import subprocess
import sys

import pytest

from support import run
from support.games import (
    AGAIN,
    ASKS,
    FIRST_FREE,
    GAMES,
    MAIN,
    OFF,
    SHOW,
    START,
    SWAP,
    TAKEN,
    WINS,
    after,
    computer,
    judged,
    typed_at,
    with_result,
)

pytestmark = pytest.mark.slow

BOARD = '    board = [[" "] * 3 for _ in range(3)]\n'
ONE_BOARD = ("def main():\n" + BOARD, BOARD.lstrip() + "def main():\n")
COUNTS_EVERY_ATTEMPT = ("    while True:\n", "    for _ in range(9):\n")
NAMES = after(START, "names = {'X': input('Your name? '), 'O': input('Your name? ')}")
EMPTY = "  |   |  \n"


def wins_by(line):
    return WINS, f"            {line}\n"


def one_key(test):
    """The edit that takes a move as 1 to 9, and first puts the line to this `test`."""
    move = "divmod(int(key) - 1, 3) if key.isdigit() else (9, 9)"
    return ASKS, f"            key = input('1-9: '); {test}; row, col = {move}\n"


# The checks that are wrong, their first sentence, how the real output then ends, and the edits.
SLIPS = {
    "a misspelt name": ("start", "It crashes.", "NameError", after(START, "bord")),
    "a bracket left open": ("start", "syntax error", "SyntaxError", after(START, "print(")),
    "a full-width space": ("start", "full-width space", "SyntaxError", after(START, "a\u3000= 1")),
    "a crash after the names": ("start", "It crashes.", "NameError", (START, NAMES[1] + "    x\n")),
    "no int()": (
        "start",
        "crashes on every move",
        "TypeError",
        ('int(input("Row: "))', 'input("Row: ") + 0'),
    ),
    "an IndexError at every move": (
        "start",
        "crashes on every move",
        "IndexError",
        ("row not in range(3) or col not in range(3)", "board[3 + row + col]"),
        ("except ValueError", "except TypeError"),
    ),
    "no swap": ("turns", "X moves twice", f"X | X |  \n{EMPTY * 2}Row: EOFError", (SWAP, "")),
    "no swap back": (
        "turns",
        "O moves twice",
        f"O |   |  \n{EMPTY}Row: EOFError",
        (SWAP, "        mark = 'O'\n"),
    ),
    "one move": ("turns", "ends after one move", "Col: ", (SWAP, "        break\n")),
    "one row three times": (
        "turns",
        "X on three squares",
        "X wins\n",
        (BOARD, '    board = [[" "] * 3] * 3\n'),
        (WINS, "    " + SHOW + WINS),
    ),
    "a new board at each move": (
        "turns",
        "has vanished",
        f"  | O |  \n{EMPTY * 2}Row: EOFError",
        after(SHOW, BOARD.strip()),
    ),
    "a row too few": (
        "turns",
        "no mark appears",
        f"Off the board\n{EMPTY * 3}Row: EOFError",
        ("row not in range(3)", "row not in range(2)"),
    ),
    "an early draw": (
        "turns",
        "Nobody has won yet",
        "A draw\n",
        ("if is_full(board):", "if ' ' not in board[0]:"),
    ),
    "an early draw, then a question": (
        "turns",
        "Nobody has won yet",
        "(y/n) EOFError",
        ("if is_full(board):", "if sum(board, []).count(' ') == 1:"),
        AGAIN,
    ),
    "a computer that overwrites": (
        "turns",
        "overwritten",
        "Row: EOFError",
        computer(),
        after(SWAP, "if mark == 'O' and board[2][:2] == ['X', 'X']: board[2][0] = 'O'"),
    ),
    "no break": ("wins", "X has three in a row", "EOFError", (WINS + "            break\n", WINS)),
    "one diagonal": ("wins", "goes on", "Row: EOFError", (", *diagonals]", ", diagonals[0]]")),
    "a computer's win is missed": (
        "wins",
        "O has three in a row",
        "Row: EOFError",
        computer(),
        ("if check_winner(board, mark)", "if check_winner(board, 'X')"),
    ),
    "a move after a win": (
        "wins",
        "one more move is made",
        "X wins\n",
        (WINS, f"            is_full(board) or make_move(board, *{FIRST_FREE}, other)\n{WINS}"),
        (WINS, "    " + SHOW + WINS),
    ),
    "the computer's first mark is overwritten": (
        "taken",
        "overwritten",
        "Row: EOFError",
        computer(mark="X"),
        ('!= " ":', "== symbol:"),
    ),
    "one crash after every game": ("wins", "It crashes.", "NameError", after(MAIN, "pirnt()")),
    "no draw": ("draws", "full with no winner", "EOFError", ("if is_full(board):", "if False:")),
    "no draw and no prompt": (
        "draws",
        "goes on",
        "EOFError",
        ("if is_full(board):", "if False:"),
        (ASKS, "            row, col = int(input()), int(input())\n"),
    ),
    "no break after a draw": (
        "draws",
        "goes on",
        "EOFError",
        ('"A draw")\n            break', '"A draw")'),
    ),
    "the loser": ("result", "the other side", "O wins\n", wins_by("print(other, 'wins')")),
    "the loser by name": (
        "result",
        "the other side",
        "Bob!\n",
        NAMES,
        after(SHOW, "print(names[mark], 'to move')"),
        wins_by("print(f'Congratulations, {names[other]}!')"),
    ),
    "the loser among emoji": (
        "result",
        "the other side",
        "O wins! 🎉\n",
        wins_by("print(f'🎉 Player {other} wins! 🎉')"),
    ),
    "the loser in a clause": (
        "result",
        "the other side",
        "O won\n",
        wins_by("print(f'Game over: {other} won')"),
    ),
    "a winner called None": (
        "result",
        "winner None",
        "None wins\n",
        wins_by("print(None, 'wins')"),
    ),
    "a winner called True": ("result", "winner True", "True\n", wins_by("print('Winner:', True)")),
    "a draw in a clause": (
        "result",
        "announces a draw",
        "tie!\n",
        after(MAIN, 'print("Game over - it\'s a tie!")'),
    ),
    "always one": ("result", "the same player", "1 wins\n", wins_by("print('Player 1 wins')")),
    "no f": ("result", "{mark}", "{mark} wins\n", wins_by("print('{mark} wins')")),
    "a ninth-move win": (
        "result",
        "ends as a draw does",
        "A draw\n",
        ("(board, mark):\n", "(board, mark) and not is_full(board):\n"),
    ),
    "a ninth-move win against the computer": (
        "result",
        "ends as a draw does",
        "A draw\n",
        computer(),
        ("(board, mark):\n", "(board, mark) and not is_full(board):\n"),
    ),
    "a win and a draw": ("result", "announces a draw", "A draw\n", after(WINS, "print('A draw')")),
    "a winner of a draw": ("result", "names a winner", "X wins\n", ('"A draw"', 'mark, "wins"')),
    "overwritten": (
        "taken",
        "The square was overwritten.",
        f"O |   |  \n{EMPTY * 2}Row: EOFError",
        ('!= " ":', '== "?":'),
    ),
    "a lost turn": (
        "taken",
        "O lost its turn",
        f"X | X |  \n{EMPTY * 2}Row: EOFError",
        after(TAKEN, SWAP.strip()),
    ),
    "a turn lost to the computer": (
        "taken",
        "X lost its turn",
        "Row: EOFError",
        computer(),
        after(TAKEN, SWAP.strip()),
    ),
    "a taken square ends it": ("taken", "ends the game", "Taken\n", after(TAKEN, "break")),
    "every attempt counts": ("taken off_board", "counts as a turn", "Col: ", COUNTS_EVERY_ATTEMPT),
    "a row too many": (
        "off_board",
        "It crashes.",
        "IndexError",
        ("row not in range(3)", "row not in range(4)"),
    ),
    "no floor": (
        "off_board",
        "a mark appears",
        "X |   |  \nRow: EOFError",
        ("row not in range(3)", "row > 2"),
    ),
    "47 ends it": ("off_board", "ends the game", "Off the board\n", after(OFF, "break")),
    "letters": ("letters", "It crashes.", "ValueError", ("except ValueError", "except TypeError")),
    "Enter alone": ("letters", "It crashes.", "IndexError", one_key("key[0].isdigit()")),
    "two letters": (
        "letters",
        "It crashes.",
        "AssertionError",
        one_key("key != 'ab' or exec('assert 0')"),
    ),
    "12": ("off_board", "It crashes.", "KeyError", one_key("key != '12' or {}[key]")),
    "a crash in a thread": (
        "letters",
        "It crashes.",
        "ValueError",
        ("except ValueError", "except TypeError"),
        (MAIN, "    import threading; t = threading.Thread(target=main); t.start(); t.join()\n"),
    ),
    "no is not heard": (
        "again",
        "After the answer n",
        "Row: EOFError",
        after(MAIN, "while input('Play again? (y/n) ') == 'y' or 'Y': main()"),
    ),
    "no is not heard, and it asks for a name": (
        "again",
        "After the answer no",
        "Name: EOFError",
        after(START, "input('Name: ')"),
        after(MAIN, "while input('Play again, yes or no? '): main()"),
    ),
    "a number for no is not heard": (
        "again",
        "After the answer 2",
        "Row: EOFError",
        after(MAIN, "while input('Play again? (1 = yes, 2 = no) ') != 2: main()"),
    ),
    "a misspelt function of the system": (
        "start",
        "It crashes.",
        "AttributeError",
        after(START, "time.slep(1)"),
    ),
    "a text for a pause": ("start", "It crashes.", "TypeError", after(START, "time.sleep('1')")),
    "a thread with other parameters": (
        "start",
        "It crashes.",
        "TypeError",
        (
            MAIN,
            "    t = __import__('threading').Thread(None, main, '', 'a'); t.start(); t.join()\n",
        ),
    ),
    "the loser, in a game that makes sure of a folder": (
        "result",
        "the other side",
        "O wins\n",
        after(SHOW, "os.makedirs(sys.prefix, exist_ok=True)"),
        wins_by("print(other, 'wins')"),
    ),
    "yes and no are swapped": (
        "again",
        "After the answer n",
        "Row: EOFError",
        after(MAIN, "while input('Play again? (y/n) ') != 'y': main()"),
    ),
    "a crash at no": (
        "again",
        "It crashes.",
        "NameError",
        after(MAIN, "while input('Play again? (y/n) ') == 'y' or quti(): main()"),
    ),
    "some first moves win": (
        "turns",
        "ends after one move",
        "X wins\n",
        ("if check_winner(board, mark)", "if mark in (board[0][2], board[1][1], *board[2])"),
        (WINS, "    " + SHOW + WINS),
    ),
    "a crash hides no other fault": (
        "wins letters",
        "goes on",
        "Row: EOFError",
        ("except ValueError", "except TypeError"),
        (", *diagonals]", ", diagonals[0]]"),
    ),
    "the old board": ("again", "still on the board", "EOFError", ONE_BOARD, AGAIN),
    "a crash at the second game": (
        "again",
        "It crashes.",
        "NameError",
        after(MAIN, "if input('Again? (y/n) ') == 'y': mian()"),
    ),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip(game, slip):
    checks, sentence, real_ending, *edits = SLIPS[slip]
    file = game(*edits)
    found = judged(file)
    assert with_result(found, "wrong") == checks.split()
    assert sentence in found["detail"].splitlines()[0]
    assert found["keys"][: len(found["answers"])] == found["answers"]
    assert "may differ" not in found["detail"]

    printed = typed_at(file, found["keys"])
    assert printed.endswith(real_ending)
    if "then prints:" in found["detail"]:
        shown = found["detail"].partition("\n\n")[2].split()
        assert "".join(printed.removesuffix("EOFError").split()).endswith("".join(shown))


@pytest.mark.parametrize(
    ("name", "check", "real_ending"),
    [
        ("wrong_extra_turn", "wins", "EOFError"),
        ("wrong_ninth_move_draw", "result", "ひきわけ\n"),
        ("wrong_taken_twice", "taken", "EOFError"),
    ],
)
def test_a_collected_game(name, check, real_ending):
    found = judged(GAMES / f"{name}.py")
    assert with_result(found, "wrong")[0] == check
    assert typed_at(GAMES / f"{name}.py", found["keys"]).endswith(real_ending)


@pytest.mark.parametrize(
    "chance",
    [
        after(START, "mark, other = random.sample('XO', 2)"),
        after(START, "random.seed(); mark, other = random.Random().sample('XO', 2)"),
        computer("tictactoe.choose_move(board, mark, 'easy')"),
    ],
    ids=["coin toss", "own generator", "computer"],
)
def test_a_game_with_chance_gets_a_verdict_and_a_warning(game, chance):
    found = judged(game(chance, (", *diagonals]", ", diagonals[0]]")))
    assert with_result(found, "wrong") == ["wins"]
    assert found["detail"].endswith("so your own run may differ.")


def test_a_computer_that_does_not_move(game):
    passes = after(SWAP, "if mark == 'O' and board[2][2] == 'X': mark, other = other, mark")
    assert "does not make its move" in judged(game(computer(FIRST_FREE), passes))["detail"]


@pytest.mark.parametrize(
    ("edit", "check", "sentence"),
    [
        (after(START, "while True: print('again')"), "start", "It prints without end."),
        (after(TAKEN, "while True: print('again')"), "taken", "It prints without end."),
        (after(TAKEN, "while True: pass"), "taken", "It stops answering"),
        (
            after(TAKEN, "while True:\n             try: abs(0)\n             except: pass"),
            "taken",
            "",
        ),
    ],
)
def test_a_loop_that_never_ends_spoils_only_its_own_check(game, edit, check, sentence):
    found = judged(game(edit), "--timeout", "180")
    assert with_result(found, "wrong") == [check]
    assert found["detail"].startswith(sentence)
    assert len(found["detail"]) < 500
    assert check == "start" or found["checks"]["letters"]["result"] == "ok"


@pytest.mark.parametrize("encoding", ["cp932", "utf-16"])
@pytest.mark.parametrize("line", ["# 盤面", "name = '盤面'"])
def test_a_file_that_python_cannot_decode(game, encoding, line):
    file = game(after(START, line))
    file.write_text(file.read_text("utf-8"), encoding)
    found = judged(file)
    assert found["result"] == "wrong"
    assert found["detail"].endswith("save it as UTF-8.")
    assert typed_at(file, []) == "SyntaxError"


def test_a_syntax_error_names_the_python_that_found_it(game):
    file, version = game(after(START, "print(")), "Python {}.{}".format(*sys.version_info)
    (row,) = json.loads(run("check", "rowcol", file, "--json").out)
    assert version in row["error"]
    assert version in row["game"]["detail"]


def test_a_hang_is_wrong_after_a_slow_start_too(game):
    warms_up = "while time.process_time() < 1: pass"
    found = judged(game(after(START, warms_up), after(TAKEN, "while True: pass")), "--timeout=180")
    assert with_result(found, "wrong") == ["taken"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="it shares one core")
def test_a_hang_is_wrong_on_a_busy_machine_too(game):
    """The patience is 2 s of the processor, and with a fifth of one that takes 10 s."""
    on_one_core = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])"
    file = game(after(START, on_one_core), after(TAKEN, "while True: pass"))
    with contextlib.ExitStack() as rivals:
        for _ in range(4):
            spins = [sys.executable, "-c", f"{on_one_core}\nwhile True: pass"]
            rival = rivals.enter_context(subprocess.Popen(spins, start_new_session=True))
            rivals.callback(rival.kill)
        assert with_result(judged(file, "--timeout=120"), "wrong") == ["taken"]


SUSPECTS = {
    "the loser in another language": ("Judge these", wins_by("print(f'¡Ha ganado {other}!')")),
    "the loser's number in another language": (
        "Judge these",
        after(SHOW, "print('Spieler', 1 + (mark == 'O'))"),
        wins_by("print('Spieler', 1 + (other == 'O'), 'gewinnt')"),
    ),
    "the loser's name in another language": (
        "Judge these",
        after(START, "names = {each: input(f'Name for {each}? ') for each in 'XO'}"),
        wins_by("print(names[other], 'gewinnt')"),
    ),
    "None in another language": ("Judge these", wins_by("print(f'¡Ha ganado {None}!')")),
    "a hang at letters": (
        "stops answering",
        ('print("Numbers only")', "while True: pass"),
    ),
    "a move after the draw": (
        "one more move",
        ('print("A draw")', "print('A draw'); display_board(board); input('Row: '); print('Bye')"),
    ),
    "a move that is asked for twice after a slip": (
        "After a bad move",
        after(TAKEN, "make_move(board, int(input('Row: ')), int(input('Col: ')), mark)"),
        (TAKEN, TAKEN + "            is_silent = True\n"),
        (SHOW, "        if not vars().get('is_silent'): display_board(board)\n"),
    ),
    "a dead process": ("ended with status", after(TAKEN, "os.abort()")),
}


@pytest.mark.parametrize("suspect", SUSPECTS)
def test_a_sign_of_a_fault_is_never_ok(game, suspect):
    sentence, *edits = SUSPECTS[suspect]
    found = judged(game(*edits), "--timeout=120")
    assert found["result"] == "unchecked"
    assert sentence in found["detail"]


def test_checks_that_are_cut_short_fail_a_course_and_keep_a_fault(game):
    dies = after(TAKEN, "os.abort()")
    assert run("check", "rowcol", game(dies)).status == 1
    found = judged(game(dies, wins_by("print(other, 'wins')")))
    assert (found["result"], with_result(found, "wrong")) == ("wrong", ["result"])


def test_a_turn_that_is_lost_to_a_computer_that_begins(game):
    draws_each_move = after(SWAP, "display_board(board)")
    found = judged(game(computer(mark="X"), draws_each_move, after(TAKEN, SWAP.strip())))
    assert with_result(found, "wrong") == ["taken"]


@pytest.mark.parametrize(
    "line",
    [
        "from tictactoe import choose_move",
        "import tictactoe.a1",
        "tictactoe.choose_move",
        "exec('from tictactoe import *'); choose_move",
    ],
)
@pytest.mark.parametrize("name", ["game.py", "tictactoe.py"])
def test_a_tictactoe_py_hides_the_package_as_under_python(game, tmp_path, line, name):
    (tmp_path / "tictactoe.py").write_text("SIZE = 3")
    file = game(after(START, line)).replace(tmp_path / name)
    found = judged(file)
    assert with_result(found, "wrong") == ["start"]
    assert "Rename that file" in found["detail"]
    assert typed_at(file, []).endswith("Error")


def test_a_random_py_hides_that_module_too(game, tmp_path):
    (tmp_path / "random.py").touch()
    found = judged(game(after(START, "random.choice('XO')")))
    assert with_result(found, "wrong") == ["start"]


def test_a_file_with_no_result_in_it_excuses_no_wrong_winner(game, tmp_path):
    (tmp_path / "title.txt").write_text("Welcome")
    file = game(after(START, "print(open('title.txt').read())"), wins_by("print(other, 'wins')"))
    assert with_result(judged(file), "wrong") == ["result"]


@pytest.mark.parametrize("slip", ["tictactoe().make_move", "raise Taken"])
def test_the_own_errors_of_a_file_called_tictactoe_are_crashes(tmp_path, slip):
    classes = "class tictactoe: pass\nclass Taken(Exception): pass\n"
    (tmp_path / "tictactoe.py").write_text(f"{classes}def main(): {slip}")
    (tmp_path / "game.py").write_text("from tictactoe import main\nmain()")
    assert judged(tmp_path / "game.py")["detail"].startswith("It crashes.")
