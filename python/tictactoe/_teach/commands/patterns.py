"""The files that a pattern stands for. Windows' shells leave patterns to the program."""

import glob
import os
import re
from itertools import islice
from pathlib import Path

from ..._exits import CommandError
from ..._text.display import printable
from ..._text.language import messages
from ..host.no_verdict import not_loaded
from ..host.working_copy import PROGRAM_SUFFIXES

_MOST_LISTED = 10
_NOBODYS_FOLDERS = {"__MACOSX", "__pycache__"}  # The first comes out of a zip made on a Mac.


def matching_files(pattern: str) -> list[str]:
    """Return the files, and for a student's folder that has none, the name that it lacks."""
    expanded = os.path.expanduser(pattern)
    if os.path.isfile(expanded):
        return [expanded]
    # Folders such as "Ann [late]" are common, so brackets are a set only if they match nothing.
    with_plain_brackets = expanded.replace("[", "[[]")
    for spelling in (with_plain_brackets, expanded):
        files = [path for path in glob.glob(spelling, recursive=True) if os.path.isfile(path)]
        if files:
            files = _without_strays(files)
            files += _missing(files, spelling)
            # On Windows, show the files with the kind of slash that the pattern has.
            return files if os.sep in pattern else [file.replace(os.sep, "/") for file in files]
    raise CommandError(messages().no_match.format(pattern=printable(pattern)))


def require_file(file: str) -> None:
    """If `file` is missing, raise `NoVerdict` with the files that are in its place."""
    if os.path.exists(file):
        return
    folder = next(parent for parent in Path(file).absolute().parents if parent.is_dir())
    paths = glob.iglob("**", root_dir=folder, recursive=True)
    files = (path for path in paths if (folder / path).is_file())
    listed = messages().comma.join(sorted(islice(files, _MOST_LISTED)))
    raise not_loaded(messages().no_such_file.format(files=listed or "-"))


def _without_strays(files: list[str]) -> list[str]:
    """Drop what a wide pattern matches beside the programs, such as game.txt beside game.py."""
    files = [file for file in files if _NOBODYS_FOLDERS.isdisjoint(Path(file).parts)] or files
    programs = {file for file in files if file.lower().endswith(PROGRAM_SUFFIXES)}
    with_a_program = set(map(os.path.dirname, programs))
    return [
        file for file in files if file in programs or os.path.dirname(file) not in with_a_program
    ]


def _missing(files: list[str], pattern: str) -> list[str]:
    """Return a name for each outermost folder that matches a wildcard, but has none of `files`."""
    with_a_file = {parent for file in files for parent in Path(file).parents}
    parts = Path(pattern).parts
    missing = []
    for depth in range(1, len(parts)):
        if not re.search(r"[*?]", parts[depth - 1]):
            continue
        folders_pattern, rest = Path(*parts[:depth]), Path(*parts[depth:])
        for folder in map(Path, glob.glob(str(folders_pattern))):
            is_a_students = folder.is_dir() and folder.name not in _NOBODYS_FOLDERS
            is_outermost = folder.parent in with_a_file
            if is_a_students and is_outermost and folder not in with_a_file:
                missing.append(str(folder / rest))
    return missing
