"""Rewires streams at the level of file descriptors. A stream without one is left alone."""

import contextlib
import io
import os
from typing import IO, Any, Literal, TextIO


def duplicate(stream: TextIO, mode: Literal["r", "w"]) -> TextIO:
    """Return a stream to the same file on a new descriptor, which stays open until exit."""
    import fcntl  # POSIX only.

    try:
        # Not `os.dup`, which would hand out a standard descriptor that the shell has closed.
        descriptor = fcntl.fcntl(stream.fileno(), fcntl.F_DUPFD_CLOEXEC, 3)
    except OSError:
        return stream
    return open(descriptor, mode, encoding=stream.encoding, errors=stream.errors, closefd=False)


def forgiving(stream: TextIO) -> TextIO:
    """Return a stream to the same file, which drops what it cannot write."""
    try:
        file = _ForgivingFile(stream.fileno(), "w", closefd=False)
    except OSError:
        return stream
    return io.TextIOWrapper(file, stream.encoding, stream.errors, write_through=True)


class _ForgivingFile(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def redirect(stream: TextIO, to: IO[Any]) -> None:
    """Make the descriptor of `stream` lead where that of `to` does."""
    with contextlib.suppress(OSError):
        os.dup2(to.fileno(), stream.fileno())


def discard(stream: TextIO) -> None:
    """Make the descriptor of `stream` lead nowhere."""
    with open(os.devnull, "r+b") as nowhere:
        redirect(stream, to=nowhere)
