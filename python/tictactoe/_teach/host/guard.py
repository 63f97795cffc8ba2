"""Keeps a child process inside its working copy. It guards against accidents, and is no sandbox.

Python raises an audit event before it touches a file. On each, the guard fetches the file into the
copy if the program looks for it there, and refuses a change outside the copy.
"""

import builtins
import contextlib
import dbm
import functools
import os
import pathlib
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import PathFinder
from typing import Any, NoReturn

from ..._bots.loading.failures import name_files_by
from ..._bots.wrapping import like_a_builtin
from ..._core import quiet_id
from ..._text.display import printable
from ..._text.language import messages
from .working_copy import PROGRAM_SUFFIXES, WorkingCopy

MOST_ENTRIES = 20_000
MOST_BYTES = 10**9

_LISTINGS = {"os.listdir", "os.scandir"}
# For each event that changes files, the places of their paths among its arguments.
_CHANGES = {
    "os.chmod": [0],
    "os.chown": [0],
    "os.link": [0, 1],
    "os.mkdir": [0],
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.rmdir": [0],
    "os.symlink": [1],
    "os.truncate": [0],
    "os.utime": [0],
    "shutil.rmtree": [0],
}
_COPY_ON_WINDOWS = "_winapi.CopyFile2"
_EVENTS = frozenset(
    {"open", "os.chdir", "sqlite3.connect", _COPY_ON_WINDOWS, *_LISTINGS, *_CHANGES}
)
# These raise no event. On Windows, those of `os.path` do not go through `os.stat`.
_LOOKING = {os: ["stat", "lstat", "access"], os.path: ["exists", "lexists", "isfile", "isdir"]}
_FOLDERS_OF_SETTINGS = {"APPDATA", "LOCALAPPDATA", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"}
_DEVICES = ("/dev/", "\\\\.\\")


class Guard:
    """The guard of this process. It tells `on_refusal` of each path that it refuses, and why."""

    def __init__(self, copy: WorkingCopy, on_refusal: Callable[[str], None]) -> None:
        self.copy = copy
        self._data_read: set[str] = set()
        self._written: set[str] = set()
        self._on_refusal = functools.cache(on_refusal)  # Once for each.
        self._language = messages()  # A program's own thread has none.
        self._entries_fetched = self._bytes_fetched = 0
        self._thread = threading.local()

    def move_in(self) -> None:
        """Work in the copy, for the rest of this process's life."""
        copy = self.copy
        os.chdir(copy.folder)
        os.environ.update(PWD=copy.folder, HOME=copy.users_home, USERPROFILE=copy.users_home)
        for name in os.environ.keys() & _FOLDERS_OF_SETTINGS:
            os.environ[name] = copy.copy_of(os.path.realpath(os.environ[name]))
        os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], copy.temporary))
        tempfile.tempdir = copy.temporary
        name_files_by(copy.original_of)
        sys.meta_path.insert(0, self)
        for module, names in _LOOKING.items():
            for name in names:
                setattr(module, name, self._fetching_first(getattr(module, name)))
        if sys.version_info < (3, 11):  # Its `pathlib` keeps the `os.stat` that it first saw.
            pathlib._normal_accessor.stat = os.stat  # type: ignore[attr-defined]
        dbm.open = self._guarding_a_database(dbm.open)

        # `deepcopy` calls `id` for each cell, and a minimax would spend a third of its time here.
        builtins.id = quiet_id

        def hook(event: str, arguments: tuple[Any, ...]) -> None:  # A method is slower to call.
            if event in _EVENTS:
                self._hear(event, arguments)

        sys.addaudithook(hook)

    def undo_changes(self) -> None:
        with self._off_duty():
            os.chdir(self.copy.folder)
            self.copy.undo_changes()

    def may_have_read(self, lines: list[str]) -> bool:
        """Return whether the program has read a file that it writes, or one with these lines."""
        if self._data_read & self._written:
            return True
        for path in self._data_read:
            with contextlib.suppress(OSError), self._off_duty():
                text = pathlib.Path(path).read_text("utf-8", "replace")
                if any(line in text for line in lines):
                    return True
        return False

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """Python calls this for each import. It only fetches the module, for Python to find."""
        for entry in sys.path if path is None else path:
            folder = os.path.abspath(entry)
            if self.copy.holds(folder):
                real_folder = self.copy.original_of(folder)
                with self._off_duty():
                    spec = PathFinder.find_spec(name.rpartition(".")[2], [real_folder])
                    if spec is not None:
                        self.copy.fetch(spec.origin or os.path.join(real_folder, spec.name))
                        sys.path_importer_cache.pop(entry, None)  # It remembers what a folder held.

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        first = arguments[0]
        if event == "open":
            flags = arguments[2]
            self._admit(first, changes=bool(flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT)))
            if not flags & (os.O_WRONLY | os.O_EXCL):
                self._note_a_read(first)
        elif event == "sqlite3.connect":
            path = os.fsdecode(first).removeprefix("file:").partition("?")[0]
            self._admit(path, changes=True)
            self._note_a_read(path)
        elif event in _LISTINGS:
            # An import lists its folders too, but `find_spec` fetches the one file that it needs.
            if "importlib._bootstrap" not in sys._getframe(2).f_code.co_filename:
                self._admit(first or os.curdir, with_entries=True)
        elif event == "os.mkdir" and os.path.isdir(first):
            pass  # It will fail, which `makedirs(exist_ok=True)` expects.
        elif event in _CHANGES:
            for place in _CHANGES[event]:
                self._admit(arguments[place], changes=True)
        else:
            self._admit(first)
            if event == _COPY_ON_WINDOWS:
                self._admit(arguments[1], changes=True)

    def _admit(self, given: object, *, changes: bool = False, with_entries: bool = False) -> None:
        """Get a path ready for the program to use, or raise `PermissionError`."""
        path = self._path_of(given)
        if path is None:
            return
        with self._off_duty():
            is_outside = changes and not self.copy.holds(os.path.realpath(path))
            if is_outside and not path.startswith(_DEVICES):
                self._refuse(self._language.write_refused.format(path=printable(path)))
            if changes:
                self._written.add(path)
            real_path = self.copy.original_of(path)
            if real_path != path:
                self._fetch([real_path], real_path)
                if with_entries and os.path.isdir(real_path):
                    names = os.listdir(real_path)
                    self._fetch([os.path.join(real_path, name) for name in names], real_path)

    def _fetch(self, real_paths: list[str], asked_for: str) -> None:
        new = list(filter(self.copy.lacks, real_paths))
        entries = self._entries_fetched + len(new)
        size = self._bytes_fetched + sum(map(os.path.getsize, new))
        if entries > MOST_ENTRIES or size > MOST_BYTES:
            self._refuse(self._language.too_much_to_copy.format(path=printable(asked_for)))
        self._entries_fetched, self._bytes_fetched = entries, size
        for real_path in real_paths:
            self.copy.fetch(real_path)

    def _refuse(self, reason: str) -> NoReturn:
        self._on_refusal(reason)
        raise PermissionError(reason)

    def _note_a_read(self, given: object) -> None:
        path = self._path_of(given)
        if (
            path
            and not path.lower().endswith((*PROGRAM_SUFFIXES, ".pyc"))
            and self.copy.holds(path)
        ):
            self._data_read.add(path)

    def _path_of(self, given: object) -> str | None:
        """Return None for an open file's number, and for the guard's own use of files."""
        if getattr(self._thread, "is_off_duty", False):
            return None
        if not isinstance(given, str | bytes | os.PathLike):
            return None
        return os.path.abspath(os.fsdecode(given))

    @contextlib.contextmanager
    def _off_duty(self) -> Iterator[None]:
        """Copying raises events of its own."""
        was_off_duty = getattr(self._thread, "is_off_duty", False)
        self._thread.is_off_duty = True
        try:
            yield
        finally:
            self._thread.is_off_duty = was_off_duty

    def _fetching_first(self, look: Callable[..., object]) -> Any:
        def replacement(path: object, *arguments: object, **options: object) -> object:
            self._admit(path)
            return look(path, *arguments, **options)

        return like_a_builtin(replacement, look)

    def _guarding_a_database(self, open_it: Callable[..., object]) -> Any:
        """`shelve` uses `dbm`, which may open its files in C."""

        def replacement(file: object, flag: str = "r", mode: int = 0o666) -> object:
            self._admit(file, changes=flag != "r")
            self._note_a_read(file)
            return open_it(file, flag, mode)

        return replacement
