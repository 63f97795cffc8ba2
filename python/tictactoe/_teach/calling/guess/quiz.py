"""Forty positions that are quick to search, each with a single right move."""

import functools

from ...._core import Position, positions

# For each number of free squares, how many positions of each kind.
_WANTED = {
    2: {"race": 5, "block": 2},
    3: {"race": 5, "block": 2},
    4: {"race": 5, "block": 2, "quiet": 6},
    5: {"race": 5, "block": 2, "quiet": 6},
}
_OPENERS = [(2, "race"), (3, "block"), (4, "quiet")]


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
    # Most candidates are dropped at the start, so that has both seats and every kind.
    openers = [next(p for p in chosen if _is(p, free, kind)) for free, kind in _OPENERS]
    return {position: chosen[position] for position in (*openers, *chosen)}


@functools.cache
def last_races() -> list[Position]:
    """Return some positions with two free squares, of which each wins for one side."""
    races = [position for position in positions() if _is(position, 2, "race")]
    # Where the block would lose, both squares win for the other side.
    return [position for position in races if position.analyze()[1].value == 0][::6]


def _is(position: Position, free: int, kind: str) -> bool:
    found = _classify(position) if len(position.legal_moves) == free else None
    return found is not None and found[0] == kind


def _classify(position: Position) -> tuple[str, int] | None:
    best, second, *_ = options = position.analyze()
    if second.value == best.value:
        return None
    if best.reason == "win":
        # In a race both sides could win at once, which shows whom the function plays for.
        is_race = any(option.reason == "block" for option in options)
        return ("race", best.move) if is_race else None
    return "block" if best.reason == "block" else "quiet", best.move
