import signal

import pytest

from support.extras import need
from support.games import edited

# A shell starts a background job with Ctrl-C ignored, and the games under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def np():
    return need("numpy")


@pytest.fixture
def bot_file(tmp_path):
    """Writes a file, and returns the name by which a command finds `bot` in it."""

    def write(source, name="mine.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return f"{tmp_path / name}:bot"

    return write


@pytest.fixture
def game(tmp_path):
    """Writes the right console game with some edits, and returns its path."""

    def write(*edits):
        (tmp_path / "game.py").write_text(edited(*edits), "utf-8")
        return tmp_path / "game.py"

    return write
