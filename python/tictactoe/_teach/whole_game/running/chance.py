"""Chooses the seed of a program's random numbers, so that a run can be repeated."""

import random
import sys
from typing import Any


class Chance:
    """Controls `random` and NumPy's global generator, for the rest of this process's life."""

    def __init__(self) -> None:
        self._seeded_state = _state()
        self._was_used = False
        plain_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            """`random.seed()` and `random.Random()` would take a seed from the system."""
            plain_seed(generator, random.getrandbits(64) if a is None else a, version)

        random.Random.seed = seed  # type: ignore[method-assign, assignment]
        random.seed = random._inst.seed
        random._urandom = random.randbytes  # type: ignore[attr-defined]  # `secrets` uses this.

    def seed(self, seed: int) -> None:
        self._notice_draws()
        random.seed(seed)
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(seed)
        self._seeded_state = _state()

    def has_numpy(self) -> bool:
        """Return whether NumPy's generator is imported. It is seeded only from the next run on."""
        return "numpy.random" in sys.modules

    def was_used(self) -> bool:
        """Return whether the program has drawn a random number in any run so far."""
        self._notice_draws()
        return self._was_used

    def forget_draws(self) -> None:
        """A package such as NumPy draws as it is imported, which is no chance in the game."""
        self._seeded_state = _state()
        self._was_used = False

    def _notice_draws(self) -> None:
        if not self._was_used and _state() != self._seeded_state:
            self._was_used = True


def _state() -> object:
    numpy_state = None
    if "numpy.random" in sys.modules:
        _, numbers, count_used, *_ = sys.modules["numpy.random"].get_state()
        numpy_state = numbers.tobytes(), count_used
    return random.getstate(), numpy_state
