"""Runs the command line on a pseudo-terminal, and reads its screen as a person would."""

import os
import select
import struct
import subprocess
import time

import pytest

from support import COMMAND, TIMEOUT, environment
from support.extras import need

fcntl = pytest.importorskip("fcntl", reason="needs a pseudo-terminal")
termios = pytest.importorskip("termios")
pyte = need("pyte")


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, command=COMMAND, **variables):
        self.screen, self.raw = pyte.Screen(columns, rows), b""
        self._stream = pyte.ByteStream(self.screen)
        self._master, self._slave = os.openpty()
        self._modes = termios.tcgetattr(self._slave)
        self.resize(columns, rows)
        self.process = subprocess.Popen(
            [*command, *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._slave),
            env=environment(**variables),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait_for_exit()
        os.close(self._master)
        os.close(self._slave)

    @property
    def lines(self):
        # Not `screen.display`, which fails on a wide character that was half overwritten.
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]

    def close_window(self):
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self._master)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def press(self, keys):
        os.write(self._master, keys.encode())

    def click(self, x, y, button=0):
        self.press(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def wait_for(self, *texts):
        self.wait_until(lambda: all(text in "\n".join(self.lines) for text in texts))

    def wait_until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while self._read() or not condition():
            assert time.monotonic() < deadline, "\n".join(self.lines)

    def wait_until_the_keys_are_read(self):
        self.wait_until(lambda: not select.select([self._slave], [], [], 0)[0])

    def wait_for_exit(self):
        """Read while waiting: on macOS a process cannot end before its output has been read."""
        self.wait_until(lambda: self.process.poll() is not None and not self._read())
        return self.process.returncode

    def finish(self):
        """Wait for the exit, check that the terminal is as it was, and return the status."""
        self.wait_for_exit()
        assert termios.tcgetattr(self._master) == self._modes
        for mode in (b"1049", b"1000", b"2004"):  # The second screen, the mouse, bracketed paste.
            assert self.raw.rfind(b"[?%bh" % mode) <= self.raw.rfind(b"[?%bl" % mode)
        assert not self.screen.cursor.hidden
        assert b"Traceback" not in self.raw
        return self.process.returncode

    def _read(self):
        if not select.select([self._master], [], [], 0.02)[0]:
            return False
        data = os.read(self._master, 65_536)
        self.raw += data
        self._stream.feed(data)
        return bool(data)
