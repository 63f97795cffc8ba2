"""Watches a bot for draws, also for those that `draws.py` cannot see.

Those are draws from NumPy's global generator, and calls such as `random()` after
`from random import random`. They show as a change in the state of a generator.
"""

import math
import random
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, ClassVar

from .draws import Draws, watching

_GENERATOR = random.seed.__self__  # type: ignore[attr-defined]
_EVENTS_TO_WATCH = 1000  # Enough for the start of a call, and too few to slow it.
_UNUSED_FROM = 623  # NumPy's generator is this far through its state when it has just been seeded.


class Watch:
    """Watches the calls of one bot."""

    _under_way: ClassVar[set["Watch"]] = set()

    def __init__(self) -> None:
        self._is_first_call = True
        self._another_audit_ran = False
        self._has_moved_the_generator = False

    def run(self, ask: Callable[[], object], ask_again: Callable[[], object], draws: Draws) -> None:
        """Run `ask`, and note its draws in `draws`. `ask_again` is used only to settle a doubt."""
        self._another_audit_ran = False
        self._under_way.add(self)
        try:
            for other in self._under_way - {self}:
                other._another_audit_ran = self._another_audit_ran = True
            if self._moves_a_generator(ask, ask_again, draws):
                draws.was_left_to_chance = True
        finally:
            self._under_way.discard(self)

    def _moves_a_generator(
        self, ask: Callable[[], object], ask_again: Callable[[], object], draws: Draws
    ) -> bool:
        if self._has_moved_the_generator:
            # Advance it, so that a bot which sets the same seed at each call still changes it.
            _GENERATOR.random()
        can_profile = sys.getprofile() is None
        python_before, numpy_before = random.getstate(), _numpy_state()
        has_moved = False
        with watching(draws):
            if self._is_first_call and can_profile:
                # A bot that sets a seed can leave the generator just as its last audit did.
                has_moved = _calls_random(ask, _EVENTS_TO_WATCH)
            else:
                ask()
        self._is_first_call = False
        if random.getstate() != python_before and not has_moved:
            has_moved = True
            if self._another_audit_ran and can_profile:  # It may have been the other audit's bot.
                with watching(Draws(tuple(draws.outcomes), spare=sum(draws.sizes))):
                    has_moved = _calls_random(ask_again, math.inf)
        self._has_moved_the_generator |= has_moved
        return has_moved or (numpy_before is not None and _numpy_state() != numpy_before)


def draws_in(action: Callable[[], object]) -> bool:
    """Run `action`, and return whether it drew a random number. Setting a seed is not a draw."""
    before = _numpy_state()
    with watching(Draws()) as draws:
        action()
    after = _numpy_state()
    numpy_drew = after is not None and after != before and after.get("pos", 0) < _UNUSED_FROM
    return draws.was_left_to_chance or numpy_drew


def _calls_random(action: Callable[[], object], events: float) -> bool:
    """Run `action`, and return whether this thread called `random` within so many events."""
    called = False

    def listen(frame: FrameType, event: str, callee: Any) -> None:
        nonlocal called, events
        is_a_method = event == "c_call" and getattr(callee, "__self__", None) is _GENERATOR
        called = is_a_method and callee.__name__ != "getstate"
        events -= 1
        if called or events < 0:
            sys.setprofile(None)

    sys.setprofile(listen)
    try:
        action()
    finally:
        sys.setprofile(None)
    return called


def _numpy_state() -> dict[str, Any] | None:
    """Return the state of NumPy's global generator, or None if that is not loaded."""
    get_state = getattr(sys.modules.get("numpy.random"), "get_state", None)
    if get_state is None:
        return None
    state = get_state(legacy=False)
    parts = state.pop("state") | state
    return {
        key: part.tobytes() if hasattr(part, "tobytes") else part for key, part in parts.items()
    }
