"""Forty positions that are quick to search, each with a single right move."""

import functools

from ..._core import Position, positions

# For each number of free squares, how many positions of each kind.
_WANTED = {
    2: {"race": 5, "block": 2},
    3: {"race": 5, "block": 2},
    4: {"race": 5, "block": 2, "quiet": 6},
    5: {"race": 5, "block": 2, "quiet": 6},
}


@functools.cache
def quiz() -> dict[Position, int]:
    """Return the right move for each position, the quickest position first."""
    pools: dict[tuple[int, str], list[tuple[Position, int]]] = {}
    for position in positions():
        if len(position.legal_moves) in _WANTED and (found := _classify(position)):
            kind, move = found
            pools.setdefault((len(position.legal_moves), kind), []).append((position, move))
    chosen: dict[Position, int] = {}
    for free, kinds in _WANTED.items():
        for kind, count in kinds.items():
            pool = pools[free, kind]
            chosen |= dict(pool[len(pool) // (2 * count) :: len(pool) // count][:count])
    # The seats take turns at the start, where most candidates are dropped.
    first, *rest = chosen
    other_seat = next(position for position in rest if position.turn != first.turn)
    return {position: chosen[position] for position in (first, other_seat, *rest)}


def _classify(position: Position) -> tuple[str, int] | None:
    best, second, *_ = options = position.analyze()
    if second.value == best.value:
        return None
    if best.reason == "win":
        # In a race both sides could win at once, which shows whom the function plays for.
        is_race = any(option.reason == "block" for option in options)
        return ("race", best.move) if is_race else None
    return "block" if best.reason == "block" else "quiet", best.move
