"""Lines of text from bytes, however the file was saved, in bounded memory."""

import codecs
import io
from collections.abc import Callable, Iterator

MAX_LINE = 65_536
_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class LineTooLongError(Exception):
    """A line has more than `MAX_LINE` characters."""


def decode(read: Callable[[], bytes], encoding: str) -> Iterator[str]:
    """Yield the text as it arrives, with every line end as LF. A BOM overrules `encoding`."""
    chunk = read()
    while chunk and any(bom != chunk and bom.startswith(chunk) for bom in _ENCODINGS):
        if not (more := read()):
            break
        chunk += more
    encoding = next((name for bom, name in _ENCODINGS.items() if chunk.startswith(bom)), encoding)
    # A bad byte becomes U+FFFD, which makes its line an invalid entry in every game.
    characters = codecs.getincrementaldecoder(encoding)(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while chunk:
        yield decoder.decode(chunk)
        chunk = read()
    yield decoder.decode(b"", final=True)


def split_lines(pieces: Iterator[str]) -> Iterator[str]:
    """Yield each line without its end. A long line is refused before the rest of it is read."""
    unfinished = ""
    for piece in pieces:
        *lines, unfinished = (unfinished + piece).split("\n")
        yield from map(_check_length, lines)
        _check_length(unfinished)
    if unfinished:
        yield unfinished


def _check_length(line: str) -> str:
    if len(line) > MAX_LINE:
        raise LineTooLongError
    return line
