"""A child's own working folder. It shows the files of other folders, and is deleted afterwards."""

import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator

_LARGEST_COPY = 16 * 2**20  # In bytes.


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

    def _link(entry: str, link: str) -> None:
        """A symbolic link needs an administrator's rights here, but these kinds do not."""
        if os.path.isdir(entry):
            _winapi.CreateJunction(entry, link)
            return
        try:
            os.link(entry, link)
        except OSError:  # It is on another drive.
            if os.path.getsize(entry) <= _LARGEST_COPY:
                shutil.copyfile(entry, link)

else:
    _link = os.symlink
