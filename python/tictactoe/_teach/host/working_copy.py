"""A temporary copy of the files that a user's program needs. The program runs there.

The copy mirrors each file's whole real path, so a relative path stays inside it. The nearest
files are copied at the start, for libraries that open files in C. `guard.py` fetches the others.
"""

import contextlib
import gc
import os
import shutil
import tempfile
from collections.abc import Iterator

# How much is copied at the start.
NEAREST_ENTRIES = 200
NEAREST_BYTES = 32 * 10**6
# Python files have a smaller budget of their own, since a whole class may share one folder.
_NEAREST_PROGRAMS = 50
_NEAREST_PROGRAM_BYTES = 4 * 10**6
PROGRAM_SUFFIXES = (".py", ".ipynb")
_SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")

_Stamp = tuple[int, int] | None  # A file's size and the time of its last change. None is a folder.


class WorkingCopy:
    """A mirror inside the temporary folder `top`, with a numbered folder for each drive."""

    def __init__(self, real_folder: str, top: str) -> None:
        self._top = top
        self._drives: list[str] = []
        # Both are by the path in the copy. A file is fetched once, so one that is deleted stays so.
        self._originals: dict[str, str] = {}
        self._stamps: dict[str, _Stamp] = {}
        self.users_home = self._folder_for(os.path.expanduser("~"))
        self.temporary = self._folder_for(os.path.dirname(top))
        self.folder = self._folder_for(real_folder)

    def holds(self, path: str) -> bool:
        return os.path.normcase(path + os.sep).startswith(os.path.normcase(self._top + os.sep))

    def copy_of(self, real_path: str) -> str:
        drive, rest = os.path.splitdrive(real_path)
        if drive not in self._drives:
            self._drives.append(drive)
        return os.path.normpath(os.path.join(self._top, f"{self._drives.index(drive)}{rest}"))

    def original_of(self, path: str) -> str:
        """Return the real path that `path` stands for. One outside the copy stands for itself."""
        number, _, rest = path[len(self._top) + 1 :].partition(os.sep)
        if self.holds(path) and number in map(str, range(len(self._drives))):
            return f"{self._drives[int(number)]}{os.sep}{rest}"
        return path

    def fill(self, file: str) -> None:
        """Copy `file`, and as much of its folder as the budgets allow, the nearest first."""
        real_folder = os.path.dirname(file)
        # A neighbour with this package's name is not imported in the usual way, so it comes now.
        for needed in (file, os.path.join(real_folder, "tictactoe.py")):
            self.fetch(needed)
        data = _Budget(NEAREST_ENTRIES, NEAREST_BYTES)
        programs = _Budget(_NEAREST_PROGRAMS, _NEAREST_PROGRAM_BYTES)
        waiting = _entries_in(real_folder)
        for entry in waiting:  # The list grows with each subfolder.
            is_a_program = entry.name.lower().endswith(PROGRAM_SUFFIXES) and not entry.is_dir()
            if (programs if is_a_program else data).spend_on(entry):
                self.fetch(entry.path)
                if entry.is_dir():
                    waiting.extend(_entries_in(entry.path))

    def lacks(self, real_path: str) -> bool:
        """Return whether `real_path` exists, and has not been fetched."""
        is_fetched = os.path.normcase(self.copy_of(real_path)) in self._originals
        return not is_fetched and not self.holds(real_path) and os.path.exists(real_path)

    def fetch(self, real_path: str) -> None:
        """Copy one file or make one empty folder, and as many of the folders above it as exist."""
        key, parent = os.path.normcase(self.copy_of(real_path)), os.path.dirname(real_path)
        if key in self._originals:
            return
        if parent != real_path:
            self.fetch(parent)
        if self.lacks(real_path):
            self._originals[key] = real_path
            self._copy(real_path)

    def undo_changes(self) -> None:
        """Make the copy as it was at first, so that no run sees what an earlier one saved."""
        if _stamps_in(self._top) == self._stamps:
            return
        gc.collect()  # This closes the files that were left open, which Windows would not delete.
        for path, stamp in sorted(_stamps_in(self._top).items(), reverse=True):
            if path not in self._stamps or stamp != self._stamps[path]:
                remove = os.rmdir if stamp is None else os.remove
                with contextlib.suppress(OSError):
                    remove(path)
        for real_path in self._originals.values():
            self._copy(real_path)

    def _copy(self, real_path: str) -> None:
        twin = self.copy_of(real_path)
        with contextlib.suppress(OSError):  # The user's file could not have read it either.
            if os.path.isdir(real_path):
                self._stamps[os.path.normcase(twin)] = None
                os.mkdir(twin)
            elif os.path.isfile(real_path) and not os.path.lexists(twin):
                shutil.copy(real_path, twin)
                times = os.stat(real_path)  # The copy keeps the old time, so that any change shows.
                os.utime(twin, ns=(times.st_atime_ns, times.st_mtime_ns))
                self._stamps[os.path.normcase(twin)] = _stamp_of(os.stat(twin))

    def _folder_for(self, real_folder: str) -> str:
        """Return its copy. If it is missing, as a submission's may be, the root stands in."""
        real_folder = os.path.realpath(real_folder)
        if not os.path.isdir(real_folder):
            real_folder = os.path.abspath(os.sep)
        self.fetch(real_folder)
        return self.copy_of(real_folder)


@contextlib.contextmanager
def working_copy(file: str) -> Iterator[WorkingCopy]:
    """Give a copy for `file`, and delete it afterwards. For "" it has no files."""
    real_file = os.path.realpath(file)
    # Its name starts with a dot, so that it never becomes a part of another copy.
    with tempfile.TemporaryDirectory(prefix=".tictactoe-", ignore_cleanup_errors=True) as top:
        copy = WorkingCopy(os.path.dirname(real_file), os.path.realpath(top))
        if file:
            copy.fill(real_file)
        yield copy


class _Budget:
    """How much more may be copied."""

    def __init__(self, entries: int, size: int) -> None:
        self._entries = entries
        self._size = size

    def spend_on(self, entry: os.DirEntry[str]) -> bool:
        """Return whether there is room for `entry`, and if so count it."""
        if self._entries == 0:
            return False
        self._entries -= 1
        size = 0
        with contextlib.suppress(OSError):  # It may have been deleted since it was listed.
            size = 0 if entry.is_dir() else entry.stat().st_size
        if size > self._size:
            return False
        self._size -= size
        return True


def _entries_in(folder: str) -> list[os.DirEntry[str]]:
    """Return what is worth copying in `folder`: its files, and then its folders."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        wanted = filter(_is_worth_copying, entries)
        return sorted(wanted, key=lambda entry: (entry.is_dir(), entry.name))
    return []


def _is_worth_copying(entry: os.DirEntry[str]) -> bool:
    try:
        if not entry.is_dir():
            return entry.is_file()
    except OSError:  # It is a link that leads to itself.
        return False
    is_an_environment = any(
        os.path.exists(os.path.join(entry, sign)) for sign in _SIGNS_OF_AN_ENVIRONMENT
    )
    return not (is_an_environment or entry.name.startswith((".", "__pycache__")))


def _stamps_in(folder: str) -> dict[str, _Stamp]:
    """Return a stamp for everything under `folder`, by its path."""
    stamps: dict[str, _Stamp] = {}
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            key = os.path.normcase(entry.path)
            if entry.is_dir(follow_symlinks=False):
                stamps[key] = None
                stamps.update(_stamps_in(entry.path))
            else:
                stamps[key] = _stamp_of(entry.stat(follow_symlinks=False))
    return stamps


def _stamp_of(status: os.stat_result) -> _Stamp:
    return status.st_size, status.st_mtime_ns
