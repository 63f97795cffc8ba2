"""A temporary copy of the data beside a file, so that running the file changes no real one."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

MOST_ENTRIES = 200
MOST_BYTES = 32 * 10**6
_PROGRAMS = (".py", ".pyc", ".ipynb")  # They are imported from where they are.
_SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")


@contextlib.contextmanager
def working_copy(file: str) -> Iterator[tuple[str, bool]]:
    """Give a copy of the folder of `file`, and whether all of its data is there."""
    # It is hidden, so that it is no part of another copy.
    with tempfile.TemporaryDirectory(prefix=".tictactoe-", ignore_cleanup_errors=True) as outer:
        copy = Path(outer).resolve() / "copy"  # Even `..` is temporary.
        copy.mkdir()
        is_whole = not file or _copy_data(Path(os.path.realpath(file)), copy)
        yield str(copy), is_whole


def _copy_data(file: Path, copy: Path) -> bool:
    """Copy the nearest entries first, and return whether the limits left none out."""
    entries, spare_bytes, is_whole = _data_in(file.parent), MOST_BYTES, True
    for count, entry in enumerate(entries):  # The list grows with each subfolder.
        if count == MOST_ENTRIES:
            return False
        twin = copy / os.path.relpath(entry, file.parent)
        with contextlib.suppress(OSError):  # The file could not have read it either.
            if entry.is_dir():
                twin.mkdir()
                entries += _data_in(entry)
            elif entry.stat().st_size <= spare_bytes:
                spare_bytes -= entry.stat().st_size
                shutil.copy(entry, twin)
            else:
                is_whole = False
    return is_whole


def _data_in(folder: os.PathLike[str]) -> list[os.DirEntry[str]]:
    """Return its data files, and then its folders."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        return sorted(filter(_is_data, entries), key=lambda entry: (entry.is_dir(), entry.name))
    return []


def _is_data(entry: os.DirEntry[str]) -> bool:
    if not entry.is_dir():
        return entry.is_file() and not entry.name.lower().endswith(_PROGRAMS)
    is_an_environment = any(os.path.exists(Path(entry, sign)) for sign in _SIGNS_OF_AN_ENVIRONMENT)
    return not (is_an_environment or entry.name.startswith((".", "__pycache__")))
