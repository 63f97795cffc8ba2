import signal

import pytest

from support.extras import need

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
