"""Sees a bot's random draws, and chooses their outcomes so that each can be tried in turn.

In CPython, `choice`, `randint`, `randrange`, `shuffle` and `sample` all draw through the private
method `Random._randbelow(n)`. It is replaced while a bot runs, and other threads get the original.
Any other draw is only noticed: by a replacement too, or by a change in the state of a generator.
"""

import _random
import contextlib
import gc
import pickle
import random
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..wrapping import like_a_builtin
from .patches import Patches

_MOST_WAYS = 100


class Draws:
    """The draws of one call. With no `way`, they are only noticed.

    A way is a list of outcomes. The first draws get those, and any later one gets 0. Each draw
    leaves its other outcomes for later calls to try. Once there are more of those than `spare`,
    the draws are left to chance, which also ends a loop that draws until it is lucky.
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
        outcomes_left = size - 1 - outcome
        self._spare -= outcomes_left
        if self._spare < 0 or outcomes_left < 0:
            return None
        self.outcomes.append(outcome)
        self.sizes.append(size)
        return outcome

    def next_way(self) -> list[int] | None:
        """Count on as an odometer does: the last draw that has another outcome gets that."""
        for index in reversed(range(len(self.outcomes))):
            if self.outcomes[index] + 1 < self.sizes[index]:
                return [*self.outcomes[:index], self.outcomes[index] + 1]
        return None


def each_way() -> Iterator[Draws]:
    """Yield the `Draws` for one call after another, until all are tried or one is not chosen."""
    way: list[int] | None = []
    tried = 0
    while way is not None:
        tried += 1
        draws = Draws(way, spare=_MOST_WAYS - tried)
        yield draws
        if len(draws.outcomes) < len(way):  # It drew less this time, so it remembers a draw.
            draws.was_left_to_chance = True
        way = None if draws.was_left_to_chance else draws.next_way()


def numpy_generators() -> list[Any]:
    """Return every NumPy generator in this process. Their draws cannot be replaced."""
    if "numpy.random" not in sys.modules:
        return []
    kinds = set(sys.modules["numpy.random"].BitGenerator.__subclasses__())
    return [each for each in gc.get_objects() if type(each) in kinds]


class _Watched(threading.local):
    draws: Draws | None = None


_watched = _Watched()
_draws_noticed = 0  # In all audits together, since they share the `random` module's generator.
_drawing = threading.RLock()  # Another thread must see a draw and its count together.


@contextlib.contextmanager
def watching(draws: Draws, generators: Sequence[Any] = ()) -> Iterator[Draws]:
    """Send this thread's draws to `draws`, and notice a change in any of the NumPy `generators`."""
    outer_draws = _watched.draws
    _watched.draws = draws
    with _drawing:
        noticed_before, state_before = _draws_noticed, random.getstate()
    numpy_states_before = _states(generators)
    try:
        with _PATCHES:
            yield draws
        # `from random import random, seed` gets round the replacements, but changes the state.
        with _drawing:
            was_noticed = _draws_noticed != noticed_before
            has_drawn_unseen = random.getstate() != state_before and not was_noticed
        has_drawn_from_numpy = _states(generators) != numpy_states_before
        if has_drawn_unseen or has_drawn_from_numpy or draws.was_left_to_chance:
            # A bot may set the same seed at every call. That would leave the state as it was the
            # last time, so move the generator on, and the next seed will be a change again.
            _noticing(_random.Random.random)(random._inst)
    finally:
        _watched.draws = outer_draws


def _states(generators: Sequence[Any]) -> list[bytes]:
    return [pickle.dumps(generator.state) for generator in generators]


def _notice_a_draw() -> None:
    global _draws_noticed
    if _watched.draws:
        _watched.draws.was_left_to_chance = True
        _draws_noticed += 1


def _choosing(randbelow: Callable[[random.Random, int], int]) -> Callable[..., int]:
    def replacement(generator: random.Random, size: int) -> int:
        outcome = _watched.draws.choose(size) if _watched.draws else None
        return randbelow(generator, size) if outcome is None else outcome

    return replacement


def _noticing(draw: Callable[..., Any]) -> Callable[..., Any]:
    def replacement(*arguments: Any) -> Any:
        with _drawing:
            _notice_a_draw()
            return draw(*arguments)

    return replacement


def _noticing_in_a_module(draw: Callable[..., Any]) -> Any:
    return like_a_builtin(_noticing(draw), draw)


def _noticing_a_seed(seed: Callable[..., None]) -> Callable[..., None]:
    def replacement(generator: random.Random, a: Any = None, version: int = 2) -> None:
        with _drawing:
            if a is not None:  # `random.Random()` calls this with None, and fixes nothing.
                _notice_a_draw()
            seed(generator, a, version)

    return replacement


_PATCHES = Patches(
    (random.Random, "_randbelow", _choosing),
    (random.Random, "seed", _noticing_a_seed),
    (random.Random, "random", _noticing),
    (random.Random, "getrandbits", _noticing),
    (random, "random", _noticing_in_a_module),
    (random, "getrandbits", _noticing_in_a_module),
    (random, "_urandom", _noticing),  # `SystemRandom` and `secrets` use this.
)
