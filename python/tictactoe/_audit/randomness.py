"""Sees whether a bot draws from `random` or from NumPy's global generator. It touches neither."""

import math
import random
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, ClassVar

_GENERATOR = random.random.__self__  # type: ignore[attr-defined]
_EVENTS_TO_WATCH = 1000  # Enough for the start of a call, and too few to slow it.


class Watch:
    """Watches the calls of one bot."""

    _under_way: ClassVar[set["Watch"]] = set()

    def __init__(self) -> None:
        self._is_first_call = True
        self._another_audit_ran = False

    def sees_draw(self, ask: Callable[[int], None], times: int) -> bool:
        """Run `ask(times)`, and return whether it drew a random number."""
        self._another_audit_ran = False
        self._under_way.add(self)
        try:
            for other in self._under_way - {self}:
                other._another_audit_ran = self._another_audit_ran = True
            return self._compare_states(ask, times)
        finally:
            self._under_way.discard(self)

    def _compare_states(self, ask: Callable[[int], None], times: int) -> bool:
        can_listen = sys.getprofile() is None
        python_before, numpy_before = random.getstate(), _numpy_state()
        if self._is_first_call and can_listen:
            self._is_first_call = False
            # A bot that seeds the generator can leave it just as its last audit did.
            if _calls_random(lambda: ask(times), _EVENTS_TO_WATCH):
                return True
        else:
            ask(times)
        if numpy_before is not None and _numpy_state() != numpy_before:
            return True
        if random.getstate() == python_before:
            return False
        # The draw may have been that of another thread's bot.
        return (
            _calls_random(lambda: ask(1), math.inf)
            if self._another_audit_ran and can_listen
            else True
        )


def _calls_random(action: Callable[[], None], events: float) -> bool:
    """Run `action`, and return whether this thread called `random` within so many events."""
    called = False

    def listen(frame: FrameType, event: str, callee: Any) -> None:
        nonlocal called, events
        called = event == "c_call" and getattr(callee, "__self__", None) is _GENERATOR
        events -= 1
        if called or events < 0:
            sys.setprofile(None)

    sys.setprofile(listen)
    try:
        action()
    finally:
        sys.setprofile(None)
    return called


def _numpy_state() -> list[object] | None:
    """Return the state of NumPy's global generator, or None if that is not loaded."""
    get_state = getattr(sys.modules.get("numpy.random"), "get_state", None)
    if get_state is None:
        return None
    state = get_state(legacy=False)
    parts = [*state.pop("state").values(), *state.values()]
    return [part.tobytes() if hasattr(part, "tobytes") else part for part in parts]
