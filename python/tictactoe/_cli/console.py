"""The standard streams, made safe against whatever is on their other end."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from .._core import Position
from .._game.wording import labelled_board, padded, width
from .._messages import English, Messages
from .errors import FAILED, CommandError
from .lines import MAX_LINE, LineTooLongError, decode, split_lines


class Console:
    """The person's end of a command: what they type, what they read, and in which language."""

    def __init__(self) -> None:
        # A stream that the shell has closed is None.
        self.input: TextIO = sys.stdin or io.StringIO()
        self.output: TextIO = sys.stdout or _ClosedOutput()
        self.errors: TextIO = sys.stderr or io.StringIO()
        self.messages: Messages = English
        self.lines = self._read_lines()
        self._note_is_open = False  # A bot may leave its last line unfinished.
        sys.stdout, sys.stderr = self.output, self.errors

    def choose_messages(self, wanted: Messages) -> Messages:
        """Settle on the `wanted` messages, or on English if the output cannot encode them."""
        texts = (getattr(wanted, name) for name in vars(English) if not name.startswith("_"))
        self.messages = wanted if self.can_show("".join(texts)) else English
        return self.messages

    def can_show(self, text: str) -> bool:
        """Return whether the output can encode `text`."""
        try:
            text.encode(self.output.encoding or "utf-8")
        except UnicodeEncodeError:
            return False
        return True

    def ask(self, prompt: str = "") -> str:
        """Return the next line of a game, which cannot go on without one.

        Unlike `input`, it does not swallow a closed pipe or a Ctrl-C that meets its flush.
        """
        print(prompt, end="", file=self.output, flush=True)
        line = next(self.lines, None)
        if line is None:
            self.leave_prompt()
            raise CommandError(self.messages.input_ended, FAILED)
        return line

    def say(self, text: str) -> None:
        """Print `text`, escaping what the output cannot encode."""
        encoding = self.output.encoding or "utf-8"
        print(
            text.encode(encoding, "backslashreplace").decode(encoding), file=self.output, flush=True
        )

    def write_utf8(self, text: str) -> None:
        """Write `text` as it is, whatever the output's own encoding and line ends."""
        if isinstance(self.output, io.TextIOWrapper):
            self.output.buffer.write(text.encode())
        else:
            self.output.write(text)

    def show(self, position: Position) -> None:
        self.say(labelled_board(position))

    def note(self, text: str) -> None:
        """Write `text` on standard error, if that still works."""
        if not text:
            return
        self._note_is_open = not text.endswith(("\n", "\r"))
        try:
            print(text, end="", file=self.errors, flush=True)
        except OSError:
            _discard(self.errors)

    def complain(self, message: str) -> None:
        """Write a message on standard error. Any text of a user's in it must be `printable`."""
        fresh_line = "\n" if self._note_is_open else ""
        self.note(f"{fresh_line}tictactoe: {message}\n")

    def leave_prompt(self) -> None:
        """On a terminal, end the line that Ctrl-C or Ctrl-D left open."""
        if self.input.isatty() and self.errors.isatty():
            self.note("\n")

    @contextlib.contextmanager
    def progress(self) -> Iterator[Callable[[str], None]]:
        """Give a function that shows one changing line, if standard error is a terminal."""
        columns = 0

        def update(text: str) -> None:
            nonlocal columns
            if self.errors.isatty():
                columns = max(columns, width(text))
                self.note(f"\r{padded(text, columns)}")

        try:
            yield update
        finally:
            if columns:
                self.note(f"\r{' ' * columns}\r")

    def discard_output(self) -> None:
        """Give up on the output."""
        _discard(self.output)

    def _read_lines(self) -> Iterator[str]:
        if isinstance(source := getattr(self.input, "buffer", None), io.BufferedReader):
            pieces = decode(source.read1, self.input.encoding)
        else:  # An editor's console, such as IDLE's, gives text.
            pieces = iter(self.input.readline, "")
        try:
            yield from split_lines(pieces)
        except LineTooLongError:
            raise CommandError(self.messages.line_too_long.format(limit=MAX_LINE)) from None


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


def _discard(stream: TextIO) -> None:
    """Make `stream` lead nowhere, so that the flush at exit does not fail on it again."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
