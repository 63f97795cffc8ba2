"""Sees a bot's random draws, and chooses their outcomes so that each can be tried in turn.

In CPython, `choice`, `randint`, `randrange`, `shuffle` and `sample` all draw through the private
method `Random._randbelow(n)`. It is replaced while a bot runs, and other threads get the original.
Any other draw is only noticed: by a replacement too, or by a change in the state of a generator.
"""

import contextlib
import gc
import pickle
import random
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

_MOST_WAYS = 100


class Draws:
    """The draws of one call. With no `way`, they are only noticed.

    Otherwise they get the outcomes in `way`, and after those 0. That stops if the outcomes that
    are left to try become more than `spare`, which also ends a loop that draws until it is lucky.
    """

    def __init__(self, way: Sequence[int] | None = None, spare: int = 0) -> None:
        self.outcomes: list[int] = []
        self.sizes: list[int] = []  # How many outcomes each of those draws has.
        self.was_left_to_chance = False  # Some draw was not chosen, or a seed was set.
        self._way = way
        self._spare = spare

    def choose(self, size: int) -> int | None:
        """Return the outcome of the next draw, or None to leave it to the generator."""
        if self._way is None or self.was_left_to_chance:
            return None
        count = len(self.outcomes)
        outcome = self._way[count] if count < len(self._way) else 0
        self._spare -= size - 1 - outcome
        if self._spare < 0 or outcome >= size:
            return None
        self.outcomes.append(outcome)
        self.sizes.append(size)
        return outcome


def each_way() -> Iterator[Draws]:
    """Yield the `Draws` for one call after another, until all are tried or one is not chosen."""
    way: list[int] = []
    for tried in range(1, _MOST_WAYS + 1):
        draws = Draws(way, spare=_MOST_WAYS - tried)
        yield draws
        if len(draws.outcomes) < len(way):  # It remembers an earlier draw.
            draws.was_left_to_chance = True
        unfinished = [n for n, size in enumerate(draws.sizes) if draws.outcomes[n] + 1 < size]
        if draws.was_left_to_chance or not unfinished:
            return
        way = draws.outcomes[: unfinished[-1] + 1]
        way[-1] += 1


def numpy_generators() -> list[Any]:
    """Return every NumPy generator in this process. Their draws cannot be replaced."""
    if "numpy.random" not in sys.modules:
        return []
    kinds = set(sys.modules["numpy.random"].BitGenerator.__subclasses__())
    return [each for each in gc.get_objects() if type(each) in kinds]


class _Watched(threading.local):
    draws: Draws | None = None


_watched = _Watched()
_lock = threading.Lock()
_watchers = 0
_draws_noticed = 0  # In all audits, since they share the `random` module's generator.


@contextlib.contextmanager
def watching(draws: Draws, generators: Sequence[Any] = ()) -> Iterator[Draws]:
    """Send this thread's draws to `draws`, and notice a change in any of the NumPy `generators`."""
    global _watchers
    outer, _watched.draws = _watched.draws, draws
    with _lock:
        _watchers += 1
        for owner, name, _, replacement in _REPLACEMENTS:
            setattr(owner, name, replacement)
    noticed, state, numpy_states = _draws_noticed, random.getstate(), _states(generators)
    try:
        yield draws
        # `from random import random, seed` gets round the replacements.
        has_moved = random.getstate() != state and _draws_noticed == noticed
        if has_moved or draws.was_left_to_chance or _states(generators) != numpy_states:
            random.random()  # This is noticed. And a bot's next seed, if the same, is now a change.
    finally:
        _watched.draws = outer
        with _lock:
            _watchers -= 1
            for owner, name, original, _ in () if _watchers else _REPLACEMENTS:
                setattr(owner, name, original)


def _states(generators: Sequence[Any]) -> list[bytes]:
    return [pickle.dumps(generator.state) for generator in generators]


def _choosing(randbelow: Callable[[random.Random, int], int]) -> Callable[..., int]:
    def replacement(generator: random.Random, size: int) -> int:
        outcome = _watched.draws.choose(size) if _watched.draws else None
        return randbelow(generator, size) if outcome is None else outcome

    return replacement


def _noticing(draw: Callable[..., Any]) -> Callable[..., Any]:
    def replacement(*arguments: Any) -> Any:
        global _draws_noticed
        if _watched.draws:
            _watched.draws.was_left_to_chance = True
            _draws_noticed += 1
        return draw(*arguments)

    return replacement


def _noticing_a_seed(seed: Callable[..., None]) -> Callable[..., None]:
    def replacement(generator: random.Random, a: Any = None, version: int = 2) -> None:
        (seed if a is None else _noticing(seed))(generator, a, version)

    return replacement


_WRAPPERS: list[tuple[object, str, Callable[[Any], Any]]] = [
    (random.Random, "_randbelow", _choosing),
    (random.Random, "seed", _noticing_a_seed),
    (random.Random, "random", _noticing),
    (random.Random, "getrandbits", _noticing),
    (random, "random", _noticing),
    (random, "getrandbits", _noticing),
    (random, "_urandom", _noticing),  # `SystemRandom` and `secrets` use this.
]
_REPLACEMENTS = [(o, name, getattr(o, name), wrap(getattr(o, name))) for o, name, wrap in _WRAPPERS]
