"""The game as NumPy arrays: all of it as tables, or many games at once."""

import functools
from dataclasses import dataclass

from ._core import Batch, Step, table_arrays

try:
    import numpy as np
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError(
        'tictactoe.arrays needs NumPy: run `pip install ".[numpy]"` or `pip install numpy`',
        name="numpy",
    ) from error

__all__ = ["Batch", "Step", "Tables", "tables"]


@dataclass(frozen=True, eq=False)
class Tables:
    """The whole game as read-only arrays, with one row for each `Position.index`.

    Attributes:
        next_index: (5478, 9). Where each move leads, or -1 if it is illegal.
        legal: (5478, 9). Whether each move is legal.
        observation: (5478, 3, 3, 2). Plane 0 is the side to move, and plane 1 the other.
        value: (5478,). `Position.value`.
        is_over: (5478,). `Position.is_over`.
    """

    next_index: NDArray[np.int32]
    legal: NDArray[np.bool_]
    observation: NDArray[np.bool_]
    value: NDArray[np.int8]
    is_over: NDArray[np.bool_]


@functools.cache
def tables() -> Tables:
    """Return the whole game as read-only arrays.

    >>> tables().observation.shape
    (5478, 3, 3, 2)
    """
    # Memory that `bytes` owns can never be made writeable again.
    return Tables(*(np.frombuffer(a.tobytes(), a.dtype).reshape(a.shape) for a in table_arrays()))
