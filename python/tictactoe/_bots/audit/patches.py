"""Wraps some functions during a `with` block, which several threads may be in at once."""

import threading
from collections.abc import Callable
from typing import Any

_INHERITED = object()


class Patches:
    """Each patch is a module or a class, a name in it, and a function that wraps what is there.

    What is there may be a mock of the user's. So it is looked up each time, and put back as it was.
    """

    def __init__(self, *patches: tuple[object, str, Callable[[Any], Any]]) -> None:
        self._patches = patches
        self._lock = threading.Lock()
        self._blocks_open = 0
        self._originals: list[tuple[object, str, object]] = []

    def __enter__(self) -> None:
        with self._lock:
            self._blocks_open += 1
            if self._blocks_open == 1:
                for owner, name, wrap in self._patches:
                    self._originals.append((owner, name, vars(owner).get(name, _INHERITED)))
                    setattr(owner, name, wrap(getattr(owner, name)))

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._blocks_open -= 1
            if self._blocks_open == 0:
                for owner, name, original in self._originals:
                    if original is _INHERITED:
                        delattr(owner, name)
                    else:
                        setattr(owner, name, original)
                self._originals.clear()
