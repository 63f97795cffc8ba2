"""The standard streams of a command, whether they lead to a terminal, a pipe or a notebook."""

import builtins
import codecs
import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from types import BuiltinFunctionType
from typing import TextIO

from ._exits import FAILED, CommandError
from ._text.display import padded, width
from ._text.english import English, Messages
from ._text.language import encoding_of, shown_on

MAX_LINE = 65_536
_BOMS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Console:
    """What a person types, what they read, and in which language."""

    def __init__(self) -> None:
        # A stream that the shell has closed is None.
        self.input: TextIO = sys.stdin or io.StringIO()
        self.output: TextIO = sys.stdout or _ClosedOutput()
        self.errors: TextIO = sys.stderr or io.StringIO()
        self.messages: Messages = English
        # A notebook leaves `sys.stdin` as it is, and replaces `input`.
        self._has_own_input = not isinstance(builtins.input, BuiltinFunctionType)
        self._lines = _read_lines(self.input)
        self._status_columns = 0
        self._note_is_open = False  # A bot may leave its last line unfinished.

    @property
    def is_terminal(self) -> bool:
        """Whether both streams are a real terminal. IDLE's say that they are, but are not."""
        streams = self.input, self.output
        return not self._has_own_input and all(_is_file(s) and s.isatty() for s in streams)

    def choose_messages(self, wanted: Messages) -> Messages:
        self.messages = shown_on(self.output, wanted)
        return self.messages

    def read_line(self, prompt: str = "") -> str | None:
        """Return the next line, or None at the end of the input."""
        try:
            if self._has_own_input:
                line = input(prompt)
            else:
                # Python's `input` would hide a closed pipe, or a Ctrl-C during its flush.
                print(prompt, end="", file=self.output, flush=True)
                line = next(self._lines)
        except (EOFError, StopIteration):
            return None
        if len(line) > MAX_LINE:
            raise CommandError(self.messages.line_too_long.format(limit=MAX_LINE))
        return line

    def ask(self, prompt: str = "") -> str:
        """Return the next line of a game, which cannot go on without one."""
        line = self.read_line(prompt)
        if line is None:
            self.leave_prompt()
            raise CommandError(self.messages.input_ended, FAILED)
        return line

    def say(self, text: str) -> None:
        """Print `text`, escaping what the output cannot encode."""
        encoding = encoding_of(self.output)
        text = text.encode(encoding, "backslashreplace").decode(encoding)
        print(text, file=self.output, flush=True)

    def write_utf8(self, text: str) -> None:
        """Write `text` as it is, whatever the output's own encoding and line ends."""
        if _is_file(self.output):
            self.output.buffer.write(text.encode())
        else:
            self.output.write(text)

    def note(self, text: str) -> None:
        """Write `text` on standard error, if that still works."""
        if text:
            self._note_is_open = not text.endswith(("\n", "\r"))
        try:
            print(text, end="", file=self.errors, flush=True)
        except OSError:
            discard(self.errors)

    def complain(self, message: str) -> None:
        """Write a message on standard error. Any text of a user's in it must be `printable`."""
        fresh_line = "\n" if self._note_is_open else ""
        self.note(f"{fresh_line}tictactoe: {message}\n")

    def leave_prompt(self) -> None:
        """On a terminal, end the line that Ctrl-C or Ctrl-D left open."""
        if self.input.isatty() and self.errors.isatty():
            self.note("\n")

    def show_status(self, text: str, end: str = "") -> None:
        """Replace one changing line, if standard error is a terminal."""
        if (text or self._status_columns) and _is_file(self.errors) and self.errors.isatty():
            self.note(f"\r{padded(text, self._status_columns)}{end}")
            self._status_columns = width(text)


def discard(stream: TextIO) -> None:
    """Point a broken `stream` at the null device, so that the flush at exit does not fail."""
    if _is_file(stream):
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def _is_file(stream: TextIO) -> bool:
    """Return whether `stream` is Python's own kind, and not a notebook's or an editor's."""
    return type(stream) is io.TextIOWrapper


def _read_lines(stream: TextIO) -> Iterator[str]:
    """Yield each line without its end. A line that is too long is cut, and not read to its end."""
    # An editor's object is read as text: Thonny's `buffer` is its own pipe to the editor.
    if not (_is_file(stream) and isinstance(stream.buffer, io.BufferedReader)):
        while line := stream.readline():
            yield line.removesuffix("\n")
        return
    start = stream.buffer.peek(3)
    # Only part of a byte order mark may have arrived so far.
    marked = [name for bom, name in _BOMS.items() if start[: len(bom)] == bom[: len(start)]]
    # A bad byte becomes U+FFFD, which makes its line an invalid entry in every game.
    text = _BorrowedText(stream.buffer, marked[0] if marked else stream.encoding, "replace")
    while start and (line := text.readline(MAX_LINE + 1)):
        yield line.removeprefix("\ufeff").removesuffix("\n")


class _BorrowedText(io.TextIOWrapper):
    def close(self) -> None:
        """Leave standard input open."""


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))
