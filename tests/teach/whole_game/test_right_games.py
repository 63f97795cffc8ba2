"""A right program is never called wrong. It is `ok`, or else `unchecked` with a reason."""

import pytest

from support import posix_only
from support.extras import need
from support.games import (
    AGAIN,
    ASKS,
    FIRST_FREE,
    GAMES,
    MAIN,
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

ROW = '            row = int(input("Row: "))\n'
DRAWING = '" | ".join(row)'


def asks(*lines):
    return ASKS, "".join(f"            {line}\n" for line in lines)


HARMLESS = {
    "as it is": [],
    # How it takes a move
    "1 to 9": [asks("row, col = divmod(int(input('1-9: ')) - 1, 3)")],
    "0 to 8": [asks("row, col = divmod(int(input('0-8: ')), 3)")],
    "1-2": [asks("row, col = [int(n) - 1 for n in input('Move: ').split('-')]")],
    "B2": [asks("name = input()", "row, col = 'ABC'.index(name[:1]), int(name[1:]) - 1")],
    "a to i": [asks("row, col = divmod(list('abcdefghi').index(input()), 3)")],
    "a prompt that mentions Enter": [("Row: ", "Type a row and press Enter: ")],
    "each key until it is right": [
        asks(
            "while (row := int(input('Row: '))) not in range(3): pass",
            "while (col := int(input('Col: '))) not in range(3): pass",
        )
    ],
    "waits for Enter after a slip": [after(TAKEN, "input('Sorry ')")],
    "waits for Enter at each move": [after(SWAP, "input('Press Enter to go on')")],
    "-1 quits": [after(ROW, "if row == -1: exit(code=0)")],
    "-1 passes": [after(ROW, f"if row == -1: {SWAP.strip()}; continue")],
    # How it draws
    "colours": [(DRAWING, f'"\\x1b[31m" + {DRAWING} + "\\x1b[0m"')],
    "cells of any width": [(DRAWING, "[cell.strip() or None for cell in row]")],
    "a guide after the board": [after(SHOW, "display_board(['123', '456', '789'])")],
    "an example after a slip": [after(TAKEN, "display_board(['   ', ' X ', '   '])")],
    "clears": [after(START, "os.system('cls||clear')")],
    "clears with popen": [after(SHOW, "print(os.popen('clear').read() + '')")],
    "keeps our stand-ins in a class": [
        after(START, "class Tools: nap, now, shell = time.sleep, time.time, os.system"),
        after(SHOW, "Tools().nap(1), Tools().now(), Tools().shell('cls')"),
        after(SWAP, "import copy, pickle; pickle.dumps(time.sleep), copy.deepcopy([os.system])"),
    ],
    "plays in a thread": [
        (MAIN, "    import threading; t = threading.Thread(target=main); t.start(); t.join()\n")
    ],
    "Enter takes any square": [
        asks(f"key = input('1-9: '); row, col = divmod(int(key) - 1, 3) if key else {FIRST_FREE}")
    ],
    "reads 12 as a row and a column": [
        asks("row, col = map(int, input('Row and column: ').replace(' ', ''))")
    ],
    "rewraps": [after(START, "import io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer)")],
    "reopens": [after(START, "sys.stdout = open(sys.stdout.fileno(), 'w')")],
    "wraps print": [after(START, "__builtins__.print = lambda *a, p=print: p('>', *a)")],
    "sleeps": [after(SHOW, "time.sleep(5)")],
    "counts down": [
        after(WINS, "while time.time() < end: print('*'); time.sleep(1)"),
        after(SHOW, "end = time.time() + 100"),
    ],
    "animates": [after(WINS, "print('*' * 70_000)")],
    # How it begins
    "O begins": [(START, '    mark, other = "O", "X"\n')],
    "a coin toss": [after(START, "mark, other = random.sample('XO', 2)")],
    # How it ends
    "gloats": [(WINS, "            print(f'You win! Bad luck, {other}')\n")],
    "teases": [after(WINS, "print(f'If {other} wins the rematch, you are even')")],
    "keeps a score": [after(WINS, "print('X wins:', int(mark == 'X'), 'Draws: 0')")],
    "an early draw": [
        ("if is_full(board):", "if is_full(board) or sum(board, []) == list('XOXOXXO O'):")
    ],
    "recalls the rules": [after(MAIN, "print('A full board is a draw.\\n X  O  Draw')")],
    "waits at its prompt for a command": [
        ('!= " ":', '!= " " or any(check_winner(board, side) for side in "XO"):'),
        (WINS + "            break\n", f"    {SHOW}{WINS}            continue\n"),
    ],
    "saves its results": [
        after(MAIN, "print(open('log', 'a+').tell() * 'A draw'); open('log', 'a').write('.')")
    ],
    "os._exit": [after(MAIN, "sys.stdout.flush(); os._exit(0)")],
    "waits for Enter to exit": [after(MAIN, "input()")],
    "catches all": [
        (MAIN, "    while True:\n        try: main(); break\n        except: pass\n"),
    ],
}


@pytest.mark.parametrize("edit", HARMLESS)
def test_a_harmless_edit_is_ok(game, edit):
    found = judged(game(*HARMLESS[edit]))
    assert found["result"] == "ok"
    assert set(with_result(found, "unchecked")) <= {"result"}
    assert "again" not in found["checks"]
    assert found["computer"] is None


@pytest.mark.parametrize("file", sorted(GAMES.glob("right_*.py")), ids=lambda file: file.stem)
def test_a_collected_game_is_ok(file):
    assert judged(file)["result"] == "ok"


def test_a_coin_toss_by_numpy(game):
    need("numpy")
    toss = after(
        START, "import numpy; mark, other = map(str, numpy.random.permutation(['X', 'O']))"
    )
    assert judged(game(toss))["result"] == "ok"


@pytest.mark.parametrize(
    "call", ["run('clear')", "call('cls', shell=True)", "Popen(['cmd', '/c', 'cls']).wait()"]
)
def test_no_process_is_started_to_clear_the_screen(game, call):
    spy = after(START, "sys.addaudithook(lambda event, _: event == 'subprocess.Popen' and 1 / 0)")
    assert judged(game(spy, after(SHOW, f"subprocess.{call}")))["result"] == "ok"


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("input('Your name? '), input('Your name? ')", ["Ann", "Bob"]),
        ("while input('X or O? ') != 'X': pass", ["X"]),
        ("mark, other = input('First symbol: '), input('Second symbol: ')", ["X", "O"]),
        ("if input('Ready? (yes/no) ') != 'yes': exit()", ["yes"]),
        ("if input('1. Quit\\n2. Play\\n> ') != '2': exit()", ["2"]),
        ("{'E': 1, 'H': 2}[input('E for easy, H for hard: ')]", ["E"]),
        ("assert int(input('Board size: ')) == 3", ["3"]),
        ("int(input('How many rounds? '))", ["1"]),
        ("input('Press Enter to start'), input('名前: ')", ["", "Ann"]),
    ],
)
def test_it_answers_the_opening_questions(game, question, answers):
    found = judged(game(after(START, question)))
    assert (found["result"], found["answers"]) == ("ok", answers)


def test_keys_give_the_first_answers(game):
    file = game(after(START, "mark, other = input('First symbol: '), input('Second symbol: ')"))
    assert judged(file, "--keys", "A")["answers"] == ["A", "X"]
    assert judged(file, "--keys", "A,A")["keys"] == ["A", "A", "0", "0", "0", "1"]


@pytest.mark.parametrize("mark", "XO")
@pytest.mark.parametrize("level", ["easy", "medium", "perfect"])
def test_it_plays_against_the_computer(game, mark, level):
    found = judged(game(computer(f"tictactoe.choose_move(board, mark, {level!r})", mark)))
    assert with_result(found, "wrong") == []
    assert (found["result"], found["computer"]["games"]) == ("ok", 20)
    assert (found["computer"]["beaten_by"] is None) == (level == "perfect")


AGAINST_A_COMPUTER = {
    "its opening is refused by name": [
        computer(mark="X"),
        (TAKEN, "            input(f'{mark}, that is taken.\\nPress Enter')\n"),
    ],
    "its reply is always the same": [computer("next(rc for rc in ORDER if free(*rc))", "X")],
    "it calls a draw early, and draws no last board": [
        computer("tictactoe.choose_move(board, mark, 'easy')"),
        ("if is_full(board):", "if is_blocked(board):"),
    ],
    "it calls a draw early, and starts again": [
        computer("tictactoe.choose_move(board, mark, 'easy')"),
        ("if is_full(board):", "if is_blocked(board):"),
        ('print("A draw")', "display_board(board); print('A draw')"),
        (MAIN, "    while True: main()\n"),
    ],
    "its board is one line, drawn three times": [
        computer(),
        (
            f"    for row in board:\n        print({DRAWING})",
            "    print(f'{sum(board, [])}\\n' * 3)",
        ),
    ],
}
HELPERS = """
def is_blocked(board):
    lines = [*board, *zip(*board), sum(board, [])[::4], sum(board, [])[2:7:2]]
    return all({"X", "O"} <= set(line) for line in lines) or is_full(board)

def main():
    ORDER = [(1, 1), *((r, c) for r in range(3) for c in range(3))]
    free = lambda r, c: board[r][c] == " "
"""


@pytest.mark.parametrize("edit", AGAINST_A_COMPUTER)
def test_a_harmless_edit_with_a_computer_is_ok(game, edit):
    found = judged(game(("def main():\n", HELPERS), *AGAINST_A_COMPUTER[edit]))
    assert found["result"] == "ok"


@pytest.mark.parametrize(
    "after_a_loss",
    [
        "あなたの負けです。あなたの勝率: 0%",
        "Games you have won so far: 0",
        "The other player wins!",
        "Your opponent won. Play until you win!",
    ],
)
def test_only_a_whole_plain_sentence_names_a_winner(game, after_a_loss):
    says = WINS, f"            print('You win!' if mark == 'X' else {after_a_loss!r})\n"
    assert judged(game(computer(), says))["result"] == "ok"


@pytest.mark.parametrize("edit", [('mark, "wins"', '"Well played"'), ('"A draw"', "")])
def test_endings_that_say_too_little_are_shown_for_a_person_to_judge(game, edit):
    found = judged(game(edit))
    assert (found["result"], with_result(found, "unchecked")) == ("ok", ["result"])
    assert found["detail"].startswith("Judge these endings yourself: when X wins it says")


def test_a_second_game_that_does_not_start_is_not_ok(game):
    never = after(MAIN, "input('Play again? (y/n) ')")
    assert with_result(judged(game(never)), "unchecked") == ["again"]


@pytest.mark.parametrize(("mark", "winner"), ["XO", "OX"])
def test_the_keys_beat_the_real_computer(game, mark, winner):
    centre_first = "next((r, c) for r in (1, 0, 2) for c in (1, 0, 2) if board[r][c] == ' ')"
    file = game(computer(centre_first, mark))
    assert typed_at(file, judged(file)["computer"]["beaten_by"]).endswith(f"{winner} wins\n")


def test_a_computer_that_is_slower_than_the_patience_is_not_a_hang(game):
    """The patience is 3 s here. Only its very first answer is slow, to keep this test short."""
    thinks = after(SWAP, "while time.process_time() < 3.5: pass")
    assert judged(game(computer(), thinks), "--timeout", "180")["result"] == "ok"


SECOND_GAMES = {
    "asks": [AGAIN],
    "does not ask": [(MAIN, "    while True: main()\n")],
    "a menu": [(MAIN, "    while input('1. Play\\n2. Quit\\n> ') == '1': main()\n")],
    "names again": [AGAIN, after(START, "input('Name: ')")],
    "the other begins": [
        AGAIN,
        after(START, "mark, other = 'OX' if sys.argv[1:] else 'XO'; sys.argv += '+'"),
    ],
    "a computer": [AGAIN, computer()],
    "a computer, unasked": [computer(), (MAIN, "    while True: main()\n")],
    "the computer begins": [AGAIN, computer(mark="X")],
    "by numbers": [after(MAIN, "while input('Play again? (1 = yes, 2 = no) ') == '1': main()")],
    "no goes on": [(MAIN, MAIN + "    while input('Quit? (y/n) ') == 'n': main()\n")],
    "no leads to a menu": [
        (MAIN, "    while input('1. Play\\n2. Quit\\n> ') == '1':\n        main()\n"),
        after("        main()\n", "while input('Play again? (y/n) ') == 'y': main()"),
    ],
}


@pytest.mark.parametrize("edit", SECOND_GAMES)
def test_a_second_game(game, edit):
    found = judged(game(*SECOND_GAMES[edit]))
    assert (found["result"], found["checks"]["again"]["result"]) == ("ok", "ok")


DOUBTS = {
    "no game": (('"__main__"', '"_main_"'), "never starts"),
    "a package": (after(START, "import no_such_package"), "ModuleNotFoundError"),
    "a file": (after(START, "open('no_such_file')"), "FileNotFoundError"),
    "another system": (after(START, "os.only_on_another_system()"), "AttributeError"),
    "only Windows": (after(START, "sys.only_on_windows()"), "AttributeError"),
    "a variable of another system": (after(START, "os.environ['ONLY_THERE']"), "KeyError"),
    "what a stand-in lacks": (after(START, "subprocess.Popen('cls').pid"), "AttributeError"),
    "an error of the machine after a slip": (after(TAKEN, "open('beep.wav')"), "FileNotFound"),
    "a thread that is not joined": (
        (MAIN, "    import threading; threading.Thread(target=main).start()\n"),
        "goes on in a thread",
    ),
    "results from a file": (
        after(MAIN, "open('log', 'w').write('A draw'); print(open('log').read())"),
        "it reads a file",
    ),
    "a winner of None after a draw": (('"A draw"', '"Winner:", None'), "winner None"),
    "another question about a second game": (
        (MAIN, "    while True: main(); input('Play again with the same names? (y/n) ')\n"),
        "a new game starts",
    ),
    "a password": (after(START, "while input('Password: ') != 'secret': pass"), "--keys"),
    "a guess that crashes": (after(START, "{'a': 1}.get(input('Which? ')) + 1"), "TypeError"),
    "== for =": (("board[row][col] = symbol", "board[row][col] == symbol"), "(with =, not ==)"),
    "no int()": (asks("row, col = input('Row: '), input('Col: ')"), "is int() missing"),
    "long marks": ((START, '    mark, other = "P1", "P2"\n'), "could not follow"),
    "marks in colour": (
        (START, '    mark, other = "\\x1b[31mo\\x1b[0m", "\\x1b[34mo\\x1b[0m"\n'),
        "could not follow",
    ),
}


@pytest.mark.parametrize("doubt", DOUBTS)
def test_in_doubt_it_is_unchecked_with_a_reason(game, doubt):
    edit, reason = DOUBTS[doubt]
    found = judged(game(edit))
    assert found["result"] == "unchecked"
    assert reason in found["detail"]
    assert ("--keys" in found["detail"]) == (doubt in ("a password", "a guess that crashes"))


@pytest.mark.parametrize(
    "edit",
    [
        after(START, "import multiprocessing; multiprocessing.set_start_method('spawn')"),
        after(WINS, "1 / (not hasattr(os, 'has_won')); os.has_won = True"),
        after(
            TAKEN, f"if hasattr(os, 'has_slipped'): {SWAP.strip()}\n            os.has_slipped = 1"
        ),
    ],
    ids=["start", "crash", "lost turn"],
)
def test_a_fault_that_an_earlier_run_has_caused_is_not_reported(game, edit):
    found = judged(game(edit))
    assert found["result"] == "unchecked"
    assert "different things for the same keys" in found["detail"]


def test_a_bigger_board_is_unchecked(game):
    file = game()
    file.write_text(file.read_text().replace("range(3)", "range(4)").replace("] * 3", "] * 4"))
    assert "more than nine squares" in judged(file)["detail"]


def test_a_question_after_a_slip_leaves_only_that_check_unchecked(game):
    found = judged(game(after(TAKEN, "if input('Go on? ') != 'y': break")))
    assert (found["result"], with_result(found, "unchecked")) == ("ok", ["taken"])


@pytest.mark.parametrize(
    ("edit", "finished"),
    [
        (after(START, "while True: pass"), 0),
        (after(TAKEN, "-1 in __import__('itertools').count()"), 5),
    ],
)
def test_if_the_program_must_be_stopped_the_finished_checks_stand(game, edit, finished):
    found = judged(game(edit), "--timeout", "120")
    assert len(with_result(found, "ok")) == finished
    assert found["result"] == "unchecked"
    assert found["detail"].startswith("nothing happened for 6 s while the program was running")


def test_a_computer_may_resign(game):
    is_lost = "not is_full(board) and tictactoe.Position(board).value < 0"
    resigns = after(SWAP, f"if mark == 'O' and {is_lost}: display_board(board); break")
    blocks = computer("tictactoe.choose_move(board, mark, 'medium')")
    late = ("if mark == 'O' and not", "if mark == 'O' and sum(board, []).count(' ') < 6 and not")
    found = judged(game(blocks, resigns, late))
    assert found["result"] == "unchecked"
    assert "may have resigned" in found["detail"]


@posix_only
def test_a_computer_with_a_pool_of_processes(game):
    pool = "with multiprocessing.get_context('fork').Pool(1) as pool: pool.apply(abs, [1])"
    thinks = after(WINS, f"import multiprocessing\n            {pool}")
    assert judged(game(computer(), thinks))["result"] == "ok"


@pytest.mark.parametrize(
    ("edit", "sentence"),
    [
        ((DRAWING, "*[cell.strip() or '__' for cell in row]"), "No board of three rows"),
        ((DRAWING, '" | ".join(row[:2] + row[1:2])'), "No board of three rows"),
        (("board[row][col] = symbol", "int(symbol)"), "crashes"),
    ],
    ids=["wide cells", "a square drawn twice", "a ValueError"],
)
def test_the_advice_is_true_of_the_output_under_it(game, edit, sentence):
    found = judged(game(edit))
    assert sentence in found["detail"].splitlines()[0]


SPELLINGS = {
    "1 to 9": "row, col = divmod(int(input('1-9: ')) - 1, 3)",
    "two lines": "row, col = int(input('Row: ')), int(input('Col: '))",
    "a comma": "row, col = map(int, input('Row,col: ').split(','))",
    "b2": "row, col = input('Square: '); row, col = 'abc'.index(row), int(col) - 1",
}


@posix_only
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_perfect_computer_that_begins_is_started_at_most_50_times(game, spelling):
    moves = asks(
        "if mark == 'X': row, col = tictactoe.choose_move(board, mark)",
        f"else: {SPELLINGS[spelling]}",
    )
    counts = "sys.starts = getattr(sys, 'starts', 0) + 1; assert sys.starts <= 50"
    found = judged(
        game(moves, AGAIN, ("def main():\n", f"{counts}\ninput('Name: ')\ndef main():\n"))
    )
    assert with_result(found, "ok") == list(found["checks"])
