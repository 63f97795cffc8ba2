"""Reads a user's file."""

import importlib.util
import os

from ..._text.language import messages

_START_OF_A_ZIP = b"PK\x03\x04"


class EncodingError(SyntaxError):
    """Python cannot decode the file, as when it was saved as Shift-JIS."""


def is_a_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def read_source(path: str) -> str:
    """Return the text of a Python file."""
    data = read_bytes(path)
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeError):
        readable_start = data.decode(errors="replace").partition("\ufffd")[0]
        line = readable_start.count("\n") + 1
        raise EncodingError(messages().not_utf8, (path, line, None, None)) from None


def read_bytes(path: str) -> bytes:
    if os.path.isdir(path):
        raise IsADirectoryError(messages().is_a_folder)
    with open(path, "rb") as file:
        data = file.read()
    if data.startswith(_START_OF_A_ZIP):
        raise ImportError(messages().is_a_zip)
    return data
