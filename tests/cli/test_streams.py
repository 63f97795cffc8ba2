"""The options of the command line, and its table of events, in each kind of game."""

import codecs
import contextlib
import io
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

import pytest

from support import TIMEOUT, interrupt, posix_only, run, start
from tictactoe._console import Console

ROWCOL, A1 = "0\n0\n1\n0\n0\n1\n1\n1\n0\n2\n", "A1\nB1\nA2\nB2\nA3\n"
GAMES = {
    "rowcol": ([], ROWCOL),
    "a1": (["--style", "a1"], A1),
    "play": (["play", "--o", "human"], A1),
}
each_game = pytest.mark.parametrize(("options", "typed"), GAMES.values(), ids=GAMES)
each_command = pytest.mark.parametrize("options", [game[0] for game in GAMES.values()], ids=GAMES)


def test_the_script_and_the_module_are_one_program():
    script = [Path(sysconfig.get_path("scripts"), "tictactoe")]
    for options in ([], ["--help"], ["--version"]):
        done = run(*options, typed=ROWCOL)
        assert done.status == 0
        assert run(*options, typed=ROWCOL, command=script) == done
    assert done.out == f"tictactoe {version('tictactoe-rs')}\n"


@each_game
def test_a_finished_game(options, typed):
    done = run(*options, typed=typed)
    assert done.status == 0
    assert done.err == ""
    assert done.out.endswith(("X wins!\n", "プレイヤー 'X' の勝利です！\n"))


@each_game
def test_lang_puts_every_message_in_one_language(options, typed):
    slips = "x\n9\n9\n"
    assert run("--lang", "en", *options, typed=slips + typed).out.isascii()
    japanese = run("--lang", "ja", *options, typed=slips + typed).out
    assert not any(word in japanese for word in ("turn", "Row", "Col", "wins", "move"))


@pytest.mark.parametrize("options", [["--style", "b2"], ["--lang", "fr"], ["--nope"], ["nope"]])
def test_bad_arguments(options):
    done = run(*options)
    assert done.status == 2
    assert done.out == ""
    assert options[-1] in done.err


@each_game
def test_input_that_ends_mid_game(options, typed):
    done = run("--lang", "en", *options, typed=typed[:6])
    assert done.status == 1
    assert done.err == "tictactoe: the input ended before the game did\n"


@pytest.mark.slow
@posix_only
@each_command
def test_ctrl_c(options):
    with start(*options) as game:
        game.stdout.read(1)
        assert interrupt(game) == 130
        assert game.stderr.read() == b""


@each_command
def test_output_closed_early(options):
    with start(*options) as game:
        game.stdout.read(1)
        game.stdout.close()
        game.stdin.write(b"x\n" * 10)
        assert game.wait(TIMEOUT) == 141
        assert game.stderr.read() == b""


FULL_DISK = """
class Full(io.RawIOBase):
    def writable(self): return True
    def write(self, data): raise OSError(errno.ENOSPC, "No space left on device")
sys.stdout = full = io.TextIOWrapper(Full(), "utf-8")
atexit.register(setattr, sys, "stdout", None)
"""
EDITOR = """
class Editors(io.StringIO):
    buffer = property(lambda self: os._exit(9))
    def isatty(self): return True
    def write(self, text): return sys.__stdout__.write(text)
sys.stdin, sys.stdout = Editors(sys.stdin.read()), Editors()
"""


def after(setup):
    """The command, with streams that `setup` has changed. It must leave them as they are."""
    program = (
        f"import atexit, errno, io, os, sys\n{setup}\nfrom tictactoe._cli import main\n"
        "before = sys.stdin, sys.stdout, sys.stderr\nstatus = main()\n"
        "sys.exit(status if before == (sys.stdin, sys.stdout, sys.stderr) else 99)"
    )
    return [sys.executable, "-c", program]


@each_game
@pytest.mark.parametrize(
    ("setup", "status", "lines"),
    [
        ("sys.stdin = None", 1, 1),
        ("sys.stdout = None", 141, 0),
        ("sys.stderr = None", 0, 0),
        pytest.param(FULL_DISK, 2, 1, id="full disk"),
        pytest.param(FULL_DISK.replace("ENOSPC", "EINVAL"), 141, 0, id="closed pipe on Windows"),
    ],
)
def test_streams_that_do_not_work(options, typed, setup, status, lines):
    done = run(*options, typed=typed, command=after(setup))
    assert done.status == status
    assert done.err.count("\n") == lines


@each_game
def test_an_editors_streams_are_read_as_text_and_are_no_terminal(options, typed):
    assert run(*options, typed=typed, command=after(EDITOR)) == run(*options, typed=typed)


@each_game
def test_files_as_people_save_them(options, typed):
    clean = run(*options, typed=typed)
    windows = "\ufeff" + typed.replace("\n", "\r\n")
    saved = [windows.encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]
    for data in (*saved, typed.replace("\n", "\r"), typed.rstrip()):
        assert run(*options, typed=data) == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_input_that_arrives_a_byte_at_a_time(encoding, monkeypatch):
    data = io.BytesIO("\ufeffＢ２\r\n\r\nx".encode(encoding))

    class Slow(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            return data.readinto(memoryview(buffer)[:1])

    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(Slow()), "ascii"))
    assert list(iter(Console().read_line, None)) == ["Ｂ２", "", "x"]
    assert not sys.stdin.closed


@each_game
@pytest.mark.parametrize("bad", [b"\xff", b"1\x80", codecs.BOM_UTF8[:2], b"\x00"])
def test_bytes_that_do_not_decode_are_an_invalid_entry(options, typed, bad):
    done = run(*options, typed=bad + b"\n" + typed.encode())
    assert done.status == 0
    assert done.out.count("\n") == run(*options, typed="?\n" + typed).out.count("\n")


@each_game
def test_the_longest_line_allowed(options, typed):
    first, rest = typed.split("\n", 1)
    assert run(*options, typed=first.rjust(65_536, "　") + "\r\n" + rest).status == 0
    assert run(*options, typed=first.rjust(65_537, "　") + "\r\n" + rest).status == 2


@each_command
def test_a_long_line_is_refused_before_it_ends(options):
    with start("--lang", "en", *options) as game:
        with contextlib.suppress(OSError):
            game.stdin.write(b"1" * 65_537)
        assert game.wait(TIMEOUT) == 2
        assert game.stderr.read().splitlines() == [
            b"tictactoe: an input line is longer than 65,536 characters"
        ]


@each_game
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_output_that_cannot_encode_japanese(options, typed, encoding):
    english = run("--lang", "en", *options, typed="x\n" + typed)
    for language in ([], ["--lang", "ja"]):
        assert run(*language, *options, typed="x\n" + typed, PYTHONIOENCODING=encoding) == english


@each_game
@pytest.mark.parametrize("encoding", ["cp932", "euc_jp"])
def test_japanese_encodings_keep_japanese(options, typed, encoding):
    done = run("--lang", "ja", *options, typed=typed, PYTHONIOENCODING=encoding)
    assert done.status == 0
    assert done.out.isascii() is False


def test_the_help_ends_with_examples():
    examples = run("--help").out.partition("examples:\n")[2]
    assert "tictactoe play easy" in examples
    assert len(examples.splitlines()) == 4
