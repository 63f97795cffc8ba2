"""A bot's weights as one array, which the core can audit directly."""

from typing import Any

from ._core import Position, check_table

_SHAPE = (5478, 9)


class Table:
    """A `Weighted` bot's function, which looks its weights up in a copy of `weights`."""

    __name__ = "table"

    def __init__(self, weights: Any) -> None:
        import numpy as np

        needed = "a table has 5478 rows, one for each Position.index, of 9 weights"
        if isinstance(weights, list | tuple):  # NumPy would not say which row is ragged.
            for index, row in enumerate(weights):
                if np.shape(row) != _SHAPE[1:]:
                    raise ValueError(f"{needed}; row {index} has the shape {np.shape(row)}")
        given = np.asarray(weights)
        if given.shape != _SHAPE:
            raise ValueError(f"{needed}, not the shape {given.shape}")
        if given.dtype.kind not in "biuf":
            raise TypeError(f"weights are numbers, not {given.dtype}")
        self.array = given.astype(np.float64, order="C")
        check_table(self.array)

    def __call__(self, position: Position) -> Any:
        return self.array[position.index].tolist()
