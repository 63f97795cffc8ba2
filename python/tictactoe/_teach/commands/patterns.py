"""The files that a pattern stands for. Windows' shells leave patterns to the program."""

import glob
import os
import re
from itertools import islice
from pathlib import Path

from ..._exits import CommandError
from ..._text.display import printable
from ..._text.english import Messages
from ..loading.failures import not_loaded

_MOST_LISTED = 10


def matching_files(pattern: str, messages: Messages) -> list[str]:
    """Return the files, and for a student's folder that has none, the name that it lacks."""
    expanded = os.path.expanduser(pattern)
    if os.path.isfile(expanded):
        return [expanded]
    # Folders such as "Ann [late]" are common, so brackets are a set only if they match nothing.
    for spelling in (expanded.replace("[", "[[]"), expanded):
        if files := list(filter(os.path.isfile, glob.glob(spelling, recursive=True))):
            files += _missing(files, spelling)
            return [file if os.sep in pattern else file.replace(os.sep, "/") for file in files]
    raise CommandError(messages.no_match.format(pattern=printable(pattern)))


def require_file(file: str, messages: Messages) -> None:
    """If `file` is missing, raise `NoVerdict` with the files that are in its place."""
    if not os.path.exists(file):
        folder = next(filter(Path.is_dir, Path(file).absolute().parents))
        paths = glob.iglob("**", root_dir=folder, recursive=True)
        there = sorted(islice((path for path in paths if (folder / path).is_file()), _MOST_LISTED))
        raise not_loaded(messages.no_such_file.format(files=messages.comma.join(there) or "-"))


def _missing(files: list[str], pattern: str) -> list[str]:
    """Return a name for each outermost folder that matches a wildcard, but has none of `files`."""
    holding = {parent for file in files for parent in Path(file).parents}
    parts, missing = Path(pattern).parts, []
    for count, part in enumerate(parts[:-1], 1):
        if re.search(r"[*?]", part):
            for folder in map(Path, filter(os.path.isdir, glob.glob(str(Path(*parts[:count]))))):
                is_empty = folder not in holding and folder.name != "__pycache__"
                if is_empty and folder.parent in holding:
                    missing.append(str(Path(folder, *parts[count:])))
    return missing
