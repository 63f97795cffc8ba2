"""The person's end of a command: the standard streams, whatever is on their other end."""

import builtins
import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from types import BuiltinFunctionType
from typing import TextIO

from .._core import Position
from .._game import notebook
from .._game.wording import labelled_board, padded, width
from .._text.language import encoding_of, shown_on
from .._text.messages import English, Messages
from .errors import FAILED, CommandError
from .lines import MAX_LINE, LineTooLongError, check_length, decode, split_lines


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
        self._lines = self._split_input()
        self._note_is_open = False  # A bot may leave its last line unfinished.

    @property
    def is_terminal(self) -> bool:
        """Whether the input and the output are a real terminal. IDLE's only say that they are."""
        streams = self.input, self.output
        return not self._has_own_input and all(_is_file(s) and s.isatty() for s in streams)

    def choose_messages(self, wanted: Messages) -> Messages:
        self.messages = shown_on(self.output, wanted)
        return self.messages

    def read_line(self, prompt: str = "") -> str | None:
        """Return the next line, or None at the end of the input."""
        try:
            if self._has_own_input:
                return check_length(input(prompt))
            # Python's `input` would swallow a closed pipe, or a Ctrl-C that meets its flush.
            print(prompt, end="", file=self.output, flush=True)
            return next(self._lines, None)
        except EOFError:
            return None
        except LineTooLongError:
            raise CommandError(self.messages.line_too_long.format(limit=MAX_LINE)) from None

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

    def show(self, position: Position) -> None:
        if not notebook.draw(position):
            self.say(labelled_board(position))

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

    @contextlib.contextmanager
    def progress(self) -> Iterator[Callable[[str], None]]:
        """Give a function that shows one changing line, if standard error is a terminal."""
        columns = 0

        def update(text: str) -> None:
            nonlocal columns
            if _is_file(self.errors) and self.errors.isatty():
                columns = max(columns, width(text))
                self.note(f"\r{padded(text, columns)}")

        try:
            yield update
        finally:
            if columns:
                self.note(f"\r{' ' * columns}\r")

    def _split_input(self) -> Iterator[str]:
        # An editor's object is read as text: Thonny's `buffer` is its own pipe to the editor.
        if _is_file(self.input) and isinstance(self.input.buffer, io.BufferedReader):
            return split_lines(decode(self.input.buffer.read1, self.input.encoding))
        return split_lines(_read_lines(self.input))


def discard(stream: TextIO) -> None:
    """Make a broken `stream` lead nowhere, so that the flush at exit does not fail on it again."""
    if _is_file(stream):
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def _is_file(stream: TextIO) -> bool:
    """Return whether `stream` is Python's own kind, and not a notebook's or an editor's."""
    return type(stream) is io.TextIOWrapper


def _read_lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline():
        yield line


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))
