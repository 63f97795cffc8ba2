"""A temporary copy of a user's folder. The file runs there, so it changes no real file."""

import contextlib
import gc
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from importlib.machinery import PathFinder
from pathlib import Path

MOST_ENTRIES = 200
MOST_BYTES = 32 * 10**6
# Python files have a smaller budget of their own, since a whole class may share one folder.
# One that is left out is still copied when it is imported.
_MOST_PROGRAMS = 50
_MOST_PROGRAM_BYTES = 4 * 10**6
_PROGRAM_SUFFIXES = (".py", ".ipynb")
_SIGNS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta")

_Stamp = tuple[int, int] | None  # A file's size and the time of its last change. None is a folder.


class WorkingCopy:
    """The copy of `real_folder`, inside the temporary folder `top`, which stands for its parent."""

    def __init__(self, real_folder: str, top: str) -> None:
        # The folder of a missing file may be a pattern, and Windows allows no `*` in a name.
        name = os.path.basename(real_folder) if os.path.isdir(real_folder) else ""
        self.folder = os.path.join(top, name or "copy")
        self.has_all_the_data = True
        self._real_folder = real_folder
        self._top = top
        self._stamps: dict[str, _Stamp] = {}
        os.mkdir(self.folder)

    def copy_of(self, real_path: str) -> str:
        steps = os.path.relpath(real_path, self._real_folder)
        return os.path.normpath(os.path.join(self.folder, steps))

    def original_of(self, path: str) -> str:
        """Return the real path that `path` stands for. One outside the copy stands for itself."""
        if not Path(path).is_relative_to(self._top):
            return path
        steps = os.path.relpath(path, self.folder)
        return os.path.normpath(os.path.join(self._real_folder, steps))

    def fill(self, file: str) -> None:
        """Copy `file`, and as much of its folder as the limits allow, the nearest entries first."""
        # A neighbour with this package's name is not imported in the usual way, so it comes now.
        for needed in (file, os.path.join(self._real_folder, "tictactoe.py")):
            self.fetch(needed)
        data = _Budget(MOST_ENTRIES, MOST_BYTES)
        programs = _Budget(_MOST_PROGRAMS, _MOST_PROGRAM_BYTES)
        waiting = _entries_in(self._real_folder)
        for entry in waiting:  # The list grows with each subfolder.
            is_a_program = entry.name.lower().endswith(_PROGRAM_SUFFIXES) and not entry.is_dir()
            budget = programs if is_a_program else data
            if budget.spend_on(entry):
                self.fetch(entry.path)
                if entry.is_dir():
                    waiting.extend(_entries_in(entry.path))
            elif not is_a_program:
                self.has_all_the_data = False
        self._stamps = _stamps_in(self._top)

    def fetch(self, real_path: str) -> None:
        """Copy one file, or make one empty folder, unless the copy has it already."""
        twin = self.copy_of(real_path)
        if os.path.exists(twin):
            return
        with contextlib.suppress(OSError):  # The user's file could not have read it either.
            if os.path.isdir(real_path):
                os.makedirs(twin)
            else:
                os.makedirs(os.path.dirname(twin), exist_ok=True)
                shutil.copy(real_path, twin)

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
        for path in self._stamps:
            self.fetch(self.original_of(path))
        stamps_now = _stamps_in(self._top)
        self._stamps = {path: stamps_now.get(path) for path in self._stamps}

    def move_in(self) -> None:
        """Make this the working folder of the process, which must be a child of the command."""
        os.chdir(self.folder)
        os.environ["PWD"] = self.folder
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Python calls this for each import. It only copies the module, for Python to find.

        That is how a file can import from `../lib`, or from a folder with too many files to copy.
        """
        for entry in sys.path if path is None else path:
            folder = os.path.abspath(entry)
            real_folder = self.original_of(folder)
            if real_folder == folder:
                continue
            spec = PathFinder.find_spec(name.rpartition(".")[2], [real_folder])
            if spec is not None:
                self.fetch(spec.origin or os.path.join(real_folder, spec.name))
                sys.path_importer_cache.pop(entry, None)  # Python remembers what a folder held.


@contextlib.contextmanager
def working_copy(file: str) -> Iterator[WorkingCopy]:
    """Give a copy of the folder of `file`, and delete it afterwards. For "" it is empty."""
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
    is_an_environment = any(os.path.exists(Path(entry, sign)) for sign in _SIGNS_OF_AN_ENVIRONMENT)
    return not (is_an_environment or entry.name.startswith((".", "__pycache__")))


def _stamps_in(folder: str) -> dict[str, _Stamp]:
    """Return a stamp for everything under `folder`, by its path."""
    stamps: dict[str, _Stamp] = {}
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                stamps[entry.path] = None
                stamps.update(_stamps_in(entry.path))
            else:
                status = entry.stat(follow_symlinks=False)
                stamps[entry.path] = status.st_size, status.st_mtime_ns
    return stamps
