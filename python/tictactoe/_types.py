"""The types that the tutorials' functions take. At run time, reach them through `_hints`."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeAlias

from ._core import Board, Position


class Indexable(Protocol):
    """Three rows: lists, tuples, strings or a NumPy array."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Any: ...


AnyBoard: TypeAlias = Board | Position | Indexable | Mapping[str, Any]
Ask: TypeAlias = Callable[..., str]  # Works like `input`.
