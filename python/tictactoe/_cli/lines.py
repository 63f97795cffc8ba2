"""Lines of text from bytes, however the file was saved, in bounded memory."""

import codecs
import io
from collections.abc import Callable, Iterator

MAX_LINE = 65_536
# A file may begin with a byte order mark (BOM), which names its encoding.
_ENCODING_BY_BOM = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class LineTooLongError(Exception):
    """A line has more than `MAX_LINE` characters."""


def decode(read: Callable[[], bytes], encoding: str) -> Iterator[str]:
    """Yield the text as it arrives, with every line end as LF. A BOM overrules `encoding`."""
    chunk = _read_past_any_bom(read)
    for bom, name in _ENCODING_BY_BOM.items():
        if chunk.startswith(bom):
            encoding = name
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
        *finished, unfinished = (unfinished + piece).split("\n")
        for line in finished:
            yield check_length(line)
        check_length(unfinished)
    if unfinished:
        yield unfinished


def check_length(line: str) -> str:
    if len(line) > MAX_LINE:
        raise LineTooLongError
    return line


def _read_past_any_bom(read: Callable[[], bytes]) -> bytes:
    """Return the first bytes. It waits for more only if they are part of a BOM."""
    start = b""
    while more := read():
        start += more
        if not any(len(start) < len(bom) and bom.startswith(start) for bom in _ENCODING_BY_BOM):
            break
    return start
