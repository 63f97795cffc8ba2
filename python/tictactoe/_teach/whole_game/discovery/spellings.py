"""The ways in which programs take a move: `5`, `1 1`, `B2`, or a row and then a column."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..running.run import Keys

_FAR_OFF = "47"  # No program makes this a command, as it may 0 or -1.


class Axis(NamedTuple):
    """One part of a move: a row, a column, or a square's whole name."""

    names: tuple[str, ...]
    just_outside: tuple[str, ...] = ()


class Spelling(NamedTuple):
    """A move has one name from each axis, with `gap` between them. "\\n" makes two lines."""

    axes: tuple[Axis, ...]
    gap: str = ""

    def moves(self) -> list[Keys]:
        """Return the nine moves. Each three in a row are a row or a column of the board."""
        return [self._keys(parts) for parts in self._parts_of_moves()]

    def near_misses(self) -> list[Keys]:
        """Return moves that are just off the board, beside its corners."""
        choices = [(*axis.just_outside, axis.names[0], axis.names[-1]) for axis in self.axes]
        moves = self.moves()
        return [keys for keys in map(self._keys, product(*choices)) if keys not in moves]

    def far_misses(self, move: Keys) -> list[Keys]:
        """Return `move` with each of its parts in turn far off the board."""
        return self.spoiled(move, _FAR_OFF)

    def spoiled(self, move: Keys, text: str) -> list[Keys]:
        """Return `move` with `text` in place of each of its parts in turn."""
        parts = self._parts_of_moves()[self.moves().index(move)]
        spoiled = []
        for index in range(len(parts)):
            changed = list(parts)
            changed[index] = text
            spoiled.append(self._keys(changed))
        return spoiled

    def in_each_line(self, move: Keys, text: str) -> list[Keys]:
        """Return `move` with `text` in place of each line in turn, unless that is a move."""
        changed = [(*move[:index], text, *move[index + 1 :]) for index in range(len(move))]
        return [keys for keys in changed if keys not in self.moves()]

    def _parts_of_moves(self) -> list[tuple[str, ...]]:
        return list(product(*(axis.names for axis in self.axes)))

    def _keys(self, parts: Sequence[str]) -> Keys:
        return tuple(self.gap.join(parts).split("\n"))


_FROM_ONE = Axis(("1", "2", "3"), just_outside=("4", "0"))
_FROM_ZERO = Axis(("0", "1", "2"), just_outside=("3", "-1"))
_CAPITALS = Axis(("A", "B", "C"), just_outside=("D",))
_SMALL_LETTERS = Axis(("a", "b", "c"), just_outside=("d",))
_GAPS = ("\n", " ", ",", "", ", ", "-")


def all_spellings() -> Iterator[Spelling]:
    """Yield the commonest first. 1 comes before 0, since a careless program takes 0 as well."""
    yield Spelling((Axis(tuple("123456789"), just_outside=("10", "0", "-1")),))
    yield Spelling((Axis(tuple("012345678"), just_outside=("9", "-1")),))
    for gap in _GAPS:
        yield Spelling((_FROM_ONE, _FROM_ONE), gap)
        yield Spelling((_FROM_ZERO, _FROM_ZERO), gap)
    for gap in _GAPS:
        for letters, numbers in product((_CAPITALS, _SMALL_LETTERS), (_FROM_ONE, _FROM_ZERO)):
            yield Spelling((letters, numbers), gap)
            yield Spelling((numbers, letters), gap)
    for names in ("abcdefghi", "ABCDEFGHI", "qweasdzxc"):
        yield Spelling((Axis(tuple(names)),))
    yield Spelling((Axis(("top", "mid", "low")), Axis(("L", "M", "R"))), "-")
