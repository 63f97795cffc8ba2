"""A child's own working folder. It shows the files of other folders, and is deleted afterwards."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator


@contextlib.contextmanager
def private_folder(folders: list[str]) -> Iterator[str]:
    """Give a temporary folder with a link to each entry of `folders`. An earlier folder wins."""
    with tempfile.TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True) as private:
        entries: dict[str, str] = {}
        for folder in dict.fromkeys(map(os.path.abspath, folders)):
            with contextlib.suppress(OSError):  # It may not be readable.
                entries = dict.fromkeys(os.listdir(folder), folder) | entries
        for name, folder in entries.items():
            with contextlib.suppress(OSError):
                _link(os.path.join(folder, name), os.path.join(private, name))
        yield private


if sys.platform == "win32":
    import _winapi
    import itertools
    import shutil
    from collections.abc import Iterable
    from pathlib import Path

    _LARGEST_COPY = 16 * 2**20  # In bytes.

    def _link(entry: str, link: str) -> None:
        """A symbolic link needs an administrator's rights here, but these kinds do not."""
        is_folder = os.path.isdir(entry)
        try:
            (_winapi.CreateJunction if is_folder else os.link)(entry, link)
        except OSError:  # Some drives have no links, and a hard link cannot cross drives.
            if is_folder and _is_small(Path(entry).rglob("*")):
                shutil.copytree(entry, link, copy_function=shutil.copyfile, dirs_exist_ok=True)
            elif not is_folder and _is_small([Path(entry)]):
                shutil.copyfile(entry, link)

    def _is_small(paths: Iterable[Path]) -> bool:
        totals = itertools.accumulate(path.stat().st_size for path in paths)
        return all(total <= _LARGEST_COPY for total in totals)

else:
    _link = os.symlink
