"""The screen of `play`, through a pseudo-terminal."""

import contextlib
import signal
import sys

import pytest

from support import CASES
from support.terminal import Terminal

pytestmark = pytest.mark.slow

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")


@contextlib.contextmanager
def playing(*options, **settings):
    with Terminal("play", *options, **settings) as terminal:
        terminal.wait_for("q ")
        yield terminal


@pytest.fixture
def game():
    with playing("--o", "human") as terminal:
        yield terminal


def centre_of(terminal, square):
    top = next(y for y, line in enumerate(terminal.lines) if "┌" in line)
    return terminal.lines[top].index("┌") + 5 + 10 * (square % 3), top + 2 + 4 * (square // 3)


def middles(terminal):
    """The middle line of each square."""
    centres = (centre_of(terminal, square) for square in range(9))
    return [terminal.lines[y][x - 4 : x + 5].strip() for x, y in centres]


def test_arrows_with_enter_and_space(game):
    game.press(UP + UP + LEFT + "\r")
    game.wait_for("X played A1.", "O's turn")
    game.press(DOWN + DOWN + RIGHT + " ")
    game.wait_for("O played C2.")
    assert middles(game) == ["█", "", "", "", "", "", "", "> █   █ <", ""]


@pytest.mark.parametrize(
    ("keys", "square"), [("a3", "A3"), ("Ｃ１", "C1"), ("あ２", "A2"), ("　", "B2")]
)
def test_typing_plays_at_once(game, keys, square):
    game.press(keys)
    game.wait_for(f"X played {square}.")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_click(language):
    with playing("--o", "human", "--lang", language) as game:
        game.press("a1a2h")  # Japanese hints put wide characters before the click.
        game.wait_until(lambda: {"Best:", "最善は"} & set(" ".join(game.lines).split()))
        game.click(0, 0)
        game.click(*centre_of(game, 1), button=2)
        game.click(*centre_of(game, 8))
        game.wait_for({"en": "X played C3.", "ja": "X は C3 に"}[language])


def test_slips_say_which_and_cost_no_turn(game):
    for keys, message in [
        ("b2b2", "B2 is already taken."),
        ("z", "That is not a square"),
        ("c", "C_"),
        ("4", "That is not a square"),
    ]:
        game.press(keys)
        game.wait_for(message, "O's turn")


def test_hints(game):
    game.press("a1b1a2b2h")
    game.wait_for("Best: A3. It completes a line.", "in 1", "in 2")
    assert [middles(game)[n] for n in (2, 5, 6, 7, 8)] == ["wins", "draws", *["loses"] * 3]
    game.press("c3")
    game.wait_for("X played C3.")
    assert "loses" not in middles(game)


def test_a_loss_an_undo_a_new_game_and_quit():
    with playing() as game:
        game.press("a1a2b1")  # Typed ahead of the replies, which are forced: B2, A3, C1.
        game.wait_for("O wins!", "B1 lost the game; C1 would have held.", "perfect: 1")
        assert [n for n, text in enumerate(middles(game)) if text[:1] in ("*", ">")] == [2, 4, 6]
        game.press("u")
        game.wait_for("O played A3.", "X's turn", "perfect: 0")
        game.press("b1n")
        game.wait_until(lambda: middles(game) == [""] * 9)
        game.wait_for("perfect: 1")
        game.press("q")
        assert game.finish() == 0


@pytest.mark.parametrize(("keys", "status"), [("ｑ", 0), ("\x03", 130), ("\x04", 1)])
def test_keys_that_end_it(game, keys, status):
    game.press(keys)
    assert game.finish() == status


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_signals_restore_the_terminal(game, number):
    game.process.send_signal(number)
    assert game.finish() == 128 + number


def test_resizing(game):
    game.press("b2")
    game.wait_for("X played B2.")
    game.resize(30, 10)
    game.wait_for("Enlarge the window")
    game.press("c3n\r")
    game.wait_until_the_keys_are_read()
    game.resize(40, 20)
    game.wait_for("X human: 0", "X played B2.", "q quit")
    game.click(*centre_of(game, 0))
    game.wait_for("O played A1.")


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_a_window_that_has_shrunk_can_be_left(game, key, status):
    game.resize(30, 10)
    game.wait_for("Enlarge the window")
    game.press(key)
    assert game.finish() == status


@pytest.mark.parametrize(("columns", "rows"), [(39, 20), (40, 19)])
def test_a_small_window_gets_the_line_mode(columns, rows):
    with Terminal("play", columns=columns, rows=rows) as game:
        game.wait_for("X's turn", "\n> ")
        game.press("q\n")
        assert game.finish() == 0


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color(variables, coloured):
    with playing(**variables) as game:
        colours = {cell.fg for row in game.screen.buffer.values() for cell in row.values()}
        assert (colours != {"default"}) is coloured


def test_an_ascii_terminal_gets_english_and_an_ascii_board():
    with playing("--lang", "ja", PYTHONIOENCODING="ascii") as game:
        game.press("a1")
        game.wait_for("O played B2.", "( O )", "+---------+")


@pytest.mark.parametrize(("options", "variables"), [(["--plain"], {}), ([], {"TERM": "dumb"})])
def test_line_mode_on_a_terminal(options, variables):
    with Terminal("play", *options, **variables) as game:
        game.wait_for("X's turn")
        game.press("quit\n")
        assert game.finish() == 0
        assert b"\x1b" not in game.raw


def test_two_bots_are_shown_move_by_move():
    with playing("--x", "easy", "--o", "easy") as game:
        game.wait_for("X played")
        game.wait_for("O played")
        game.press("q")
        assert game.finish() == 0


def test_what_a_bot_prints_stays_off_the_screen(bot_file):
    name = bot_file(
        "import logging, os\nlogging.basicConfig()\ndef bot(position):\n"
        "    logging.error('noise')\n"
        "    print('noise'); os.write(1, b'noise'); os.write(2, b'noise'); return 0"
    )
    with playing("--o", name) as game:
        game.press("b2")
        game.wait_for("O played A1.")
        game.press("c3")  # The bot now answers A1 again.
        assert game.finish() == 1
        assert b"noise" not in game.raw
        assert b"O failed in O../.X./..X: IllegalMoveError" in game.raw


def test_a_bot_that_is_tied_to_its_main_thread(bot_file):
    name = bot_file(
        "import signal, sqlite3\nbook = sqlite3.connect(':memory:')\ndef bot(position):\n"
        "    signal.signal(signal.SIGINT, signal.SIG_IGN)\n"
        "    return book.execute('select ?', position.best_moves[:1]).fetchone()[0]"
    )
    with playing("--o", name) as game:
        game.press("a1")
        game.wait_for("O played B2.")


def test_a_bot_that_ends_its_process_leaves_the_terminal_as_it_was():
    with playing("--o", f"{CASES / 'rough.py'}:leaves") as game:
        game.press("b2")
        assert game.finish() == 1
        assert b"ended with status 0 while the bot was thinking in .../.X./..." in game.raw


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_a_bot_that_never_answers_can_be_left(bot_file, key, status):
    with playing("--x", bot_file("def bot(position):\n    while True: print('hmm')")) as game:
        game.wait_for("X is thinking")
        game.press(key)
        assert game.finish() == status


@pytest.mark.parametrize(
    "sequence",
    ["Oq", "[q", "[1;9q", "q", "[?62;4c", "]11;rgb:a1/b2/c3\x07", "[M$**", "[M`**", "[<99;1;1M"],
)
def test_an_unknown_escape_sequence_is_no_command(game, sequence):
    game.press(f"a\x1b{sequence}3")
    game.wait_for("X played A3.")
    game.press("q")
    assert game.finish() == 0


def test_only_names_can_be_pasted(game):
    game.press("\x1b[200~a1 b1\x1b[201~\x1b[200~unique\x1b[201~a2")
    game.wait_for("X played A2.")
    assert sum(map(bool, middles(game))) == 3


def test_a_click_in_the_old_mouse_format(game):
    game.press("\x1b[M " + "".join(chr(33 + n) for n in centre_of(game, 0)))
    game.wait_for("X played A1.")


def test_escape_cancels_a_half_typed_name(game):
    game.press("a")
    game.wait_for("A_")
    game.press("\x1b")
    game.wait_until(lambda: "A_" not in "".join(game.lines))


def test_ctrl_d_after_the_end_is_no_error(game):
    game.press("a1b1a2b2a3")
    game.wait_for("X wins!")
    game.press("\x04")
    assert game.finish() == 0


def test_ctrl_z_suspends_and_fg_resumes():
    with Terminal(command=["bash", "--norc", "+o", "history"], PS1="ready> ") as shell:
        shell.press(f"'{sys.executable}' -m tictactoe play --o human\n")
        shell.wait_for("q quit")
        shell.press("a1")
        shell.wait_for("X played A1.")
        shell.press("\x1a")
        shell.wait_for("Stopped")
        assert shell.raw.rfind(b"[?1049h") < shell.raw.rfind(b"[?1049l")
        shell.press("fg\n")
        shell.wait_until(lambda: shell.raw.rfind(b"[?1049h") > shell.raw.rfind(b"[?1049l"))
        shell.press("b2")
        shell.wait_for("O played B2.")


def test_a_closed_terminal(game):
    game.close_window()
    assert game.wait_for_exit() == 129


def test_ascii_on_request():
    with playing("--ascii") as game:
        game.press("a1")
        game.wait_for("O played B2.", "( O )")
        assert game.raw.isascii()


def test_line_mode_takes_over_if_the_screen_cannot_start(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import io, prompt_toolkit.input\n"
        "def refuse(stream): raise io.UnsupportedOperation('Stdin is not a terminal.')\n"
        "prompt_toolkit.input.create_input = refuse"
    )
    with Terminal("play", PYTHONPATH=str(tmp_path)) as game:
        game.wait_for("Type a square")
        game.press("quit\n")
        assert game.finish() == 0


def test_a_weighted_bot_is_audited_exactly_on_a_terminal_too(bot_file):
    with Terminal("audit", bot_file("from tictactoe.bots import perfect as bot")) as terminal:
        assert terminal.finish() == 0
        assert b"unbeatable" in terminal.raw
        assert b"Not exact" not in terminal.raw


def test_l_changes_the_level_and_s_the_sides():
    with playing("easy", columns=40, rows=20) as game:
        game.wait_for("O easy: 0", "l level (easy)")
        game.press("b2l")
        game.wait_for("O medium: 0", "l level (medium)", "X's turn")
        assert middles(game) == [""] * 9
        game.press("s")
        game.wait_for("X medium: 0", "O human: 0", "X played", "O's turn")


def test_line_mode_has_a_prompt_on_a_terminal():
    with Terminal("play", "--plain") as game:
        game.wait_for("q (quit)", "X's turn", "\n> ")
        game.press("q\n")
        assert game.finish() == 0
