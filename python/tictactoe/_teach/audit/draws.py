"""Sees a bot's draws from `random`, and chooses their outcomes so that each can be tried in turn.

In CPython, `choice`, `randint`, `randrange`, `shuffle` and `sample` all draw through the private
method `Random._randbelow(n)`. It is replaced while a bot runs, and other threads get the original.
"""

import contextlib
import random
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import Any

from ..loading.failures import is_own

Way = tuple[int, ...]  # An outcome for each draw of one call.


class Draws:
    """The draws of one call. With no `way`, they are only seen.

    Otherwise they get the outcomes in `way`, and after those 0. That stops if the outcomes that
    are left to try become more than `spare`, which also ends a loop that draws until it is lucky.
    """

    def __init__(self, way: Way | None = None, spare: int = 0) -> None:
        self.outcomes: list[int] = []
        self.sizes: list[int] = []  # How many outcomes each of those draws has.
        self.was_left_to_chance = False  # Some draw was not chosen.
        self.was_seeded = False
        self._way = way
        self._spare = spare

    def choose(self, size: int) -> int | None:
        """Return the outcome of the next draw, or None to leave it to the generator."""
        if self._way is None or self.was_left_to_chance or self.was_seeded:
            return None
        count = len(self.outcomes)
        outcome = self._way[count] if count < len(self._way) else 0
        self._spare -= size - 1 - outcome
        if self._spare < 0 or outcome >= size:
            return None
        self.outcomes.append(outcome)
        self.sizes.append(size)
        return outcome

    def next_way(self) -> Way | None:
        """Return the way to try after this one, or None if this was the last."""
        for count in reversed(range(len(self.outcomes))):
            if self.outcomes[count] + 1 < self.sizes[count]:
                return (*self.outcomes[:count], self.outcomes[count] + 1)
        return None


class _Watched(threading.local):
    draws: Draws | None = None


_watched = _Watched()
_lock = threading.Lock()
_watchers = 0


@contextlib.contextmanager
def watching(draws: Draws) -> Iterator[Draws]:
    """Send this thread's draws to `draws`."""
    global _watchers
    outer, _watched.draws = _watched.draws, draws
    with _lock:
        _watchers += 1
        for owner, name, _, replacement in _REPLACEMENTS:
            setattr(owner, name, replacement)
    try:
        yield draws
    finally:
        _watched.draws = outer
        with _lock:
            _watchers -= 1
            for owner, name, original, _ in () if _watchers else _REPLACEMENTS:
                setattr(owner, name, original)


def _choosing(randbelow: Callable[[random.Random, int], int]) -> Callable[..., int]:
    def replacement(generator: random.Random, size: int) -> int:
        outcome = _watched.draws.choose(size) if _watched.draws else None
        return randbelow(generator, size) if outcome is None else outcome

    return replacement


def _noting_a_draw(draw: Callable[..., Any]) -> Callable[..., Any]:
    def replacement(*arguments: Any) -> Any:
        draws = _watched.draws
        if draws and not draws.was_left_to_chance:
            draws.was_left_to_chance = not _is_importing_a_library()
        return draw(*arguments)

    return replacement


def _noting_a_seed(seed: Callable[..., None]) -> Callable[..., None]:
    def replacement(generator: random.Random, a: Any = None, version: int = 2) -> None:
        if _watched.draws and a is not None:
            _watched.draws.was_seeded = True
        seed(generator, a, version)

    return replacement


def _is_importing_a_library() -> bool:
    """NumPy, for one, draws a seed when it is imported. That is not the bot's own draw."""
    for frame, _ in traceback.walk_stack(None):
        if is_own(frame.f_code.co_filename):
            return False
        if frame.f_code.co_name == "<module>":
            return frame.f_globals.get("__name__") != "__main__"
    return False


def _replacing(owner: object, name: str, wrap: Callable[[Any], Any]) -> tuple[Any, ...]:
    original = getattr(owner, name)
    return owner, name, original, wrap(original)


_REPLACEMENTS = [
    _replacing(random.Random, "_randbelow", _choosing),
    _replacing(random.Random, "seed", _noting_a_seed),
    _replacing(random.Random, "random", _noting_a_draw),
    _replacing(random.Random, "getrandbits", _noting_a_draw),
    _replacing(random, "random", _noting_a_draw),
    _replacing(random, "getrandbits", _noting_a_draw),
    _replacing(random, "_urandom", _noting_a_draw),  # `SystemRandom` and `secrets` use this.
]
