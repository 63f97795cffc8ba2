"""The files that a pattern stands for. Windows' shells leave patterns to the program."""

import glob
import os
import re
from pathlib import PurePath

from ..._console import Console
from ..._exits import CommandError
from ..._text.display import printable


def matching_files(pattern: str, console: Console) -> list[str]:
    """Return the files, and name on standard error each folder in which none matches."""
    messages, expanded = console.messages, os.path.expanduser(pattern)
    if os.path.isfile(expanded):
        return [expanded]
    # Folders such as "Ann [late]" are common, so brackets are a set only if they match nothing.
    for spelling in (expanded.replace("[", "[[]"), expanded):
        found = glob.glob(spelling, recursive=True)
        if files := list(filter(os.path.isfile, found)):
            for folder in _folders_without(files, spelling):
                console.complain(messages.none_in_folder.format(folder=_shown(folder, pattern)))
            return [_with_separators_of(expanded, file) for file in files]
    template = messages.is_a_folder if found or os.path.isdir(expanded) else messages.no_match
    raise CommandError(template.format(pattern=printable(pattern)))


def _folders_without(files: list[str], pattern: str) -> list[str]:
    """Return the outermost folders that match a wildcard in `pattern`, but hold none of `files`."""
    holding = {parent for file in files for parent in PurePath(file).parents}
    parts = PurePath(pattern).parts[:-1]
    empty: list[PurePath] = []
    for count, part in enumerate(parts, 1):
        if re.search(r"[*?]", part):
            folders = map(PurePath, filter(os.path.isdir, glob.glob(os.path.join(*parts[:count]))))
            named = set(empty)
            empty += [f for f in folders if f not in holding and named.isdisjoint(f.parents)]
    return sorted(str(folder) for folder in empty if folder.name != "__pycache__")


def _with_separators_of(pattern: str, path: str) -> str:
    return path if os.sep in pattern else path.replace(os.sep, "/")


def _shown(folder: str, pattern: str) -> str:
    return printable(_with_separators_of(pattern, folder))
