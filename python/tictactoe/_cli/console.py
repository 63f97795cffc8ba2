"""The standard streams, made safe against whatever is on their other end."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import TextIO

from .._messages import LANGUAGES, English, Messages
from . import descriptors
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
        sys.stdout, sys.stderr = self.output, self.errors

    def choose_messages(self, language: str | None, default: Messages) -> Messages:
        """Settle on `language` or else `default`, but on English if the output needs it."""
        wanted = LANGUAGES[language] if language else default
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

    def reserve_streams(self) -> None:
        """Keep the streams from a user's code: it reads nothing, and prints to standard error.

        This moves the descriptors, so it also holds for C code, child processes and exit hooks.
        """
        if self.output is not sys.stdout:
            return  # Already done.
        sys.stdin, sys.stdout = io.StringIO(), sys.stderr
        # Windows finds its console through the very descriptors that would be moved.
        if os.name == "posix":
            shared_input, shared_output = self.input, self.output
            self.input = descriptors.duplicate(self.input, "r")
            self.output = descriptors.duplicate(self.output, "w")
            self.errors = descriptors.duplicate(self.errors, "w")
            descriptors.discard(shared_input)
            descriptors.discard(shared_output)  # In case standard error is closed.
            descriptors.redirect(shared_output, to=self.errors)
            sys.stdout = sys.stderr = descriptors.forgiving(sys.stderr)

    def mute_user_code(self) -> None:
        """After `reserve_streams`, drop whatever a user's code prints."""
        if self.output is sys.stdout:
            return  # No such code was loaded.
        sys.stdout = sys.stderr = _Sink()
        if os.name == "posix":
            for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
                descriptors.discard(stream)

    def say(self, text: str) -> None:
        """Print `text`, escaping what the output cannot encode."""
        encoding = self.output.encoding or "utf-8"
        print(
            text.encode(encoding, "backslashreplace").decode(encoding), file=self.output, flush=True
        )

    def note(self, text: str) -> None:
        """Write `text` on standard error, if that still works."""
        try:
            print(text, end="", file=self.errors, flush=True)
        except OSError:
            descriptors.discard(self.errors)

    def complain(self, message: str) -> None:
        """Write one line on standard error."""
        self.note(f"tictactoe: {' '.join(message.splitlines())}\n")

    def leave_prompt(self) -> None:
        """On a terminal, end the line that Ctrl-C or Ctrl-D left open."""
        if self.input.isatty() and self.errors.isatty():
            self.note("\n")

    def discard_output(self) -> None:
        """Give up on the output, so that the flush at exit does not fail on it again."""
        descriptors.discard(self.output)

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


class _Sink(io.TextIOWrapper):
    """Drops text with no system call: a bot making those in a loop starves the screen's thread."""

    def __init__(self) -> None:
        super().__init__(io.BufferedWriter(io.FileIO(os.devnull, "w")), encoding="utf-8")

    def write(self, text: str) -> int:
        return len(text)
