"""A position as pixels, in the colours that a notebook uses."""

import numpy as np
from numpy.typing import NDArray

from .._core import Position

_CELL = 64  # In pixels. Video encoders want a multiple of 16.
_WHITE, _GREY = (255, 255, 255), (153, 153, 153)
_COLOURS = {"X": (213, 94, 0), "O": (0, 114, 178)}

# How far each pixel of a cell is from its centre, and which of them each mark covers.
_DOWN, _ACROSS = np.abs(np.indices((_CELL, _CELL)) - (_CELL - 1) / 2)
_RADIUS = np.hypot(_DOWN, _ACROSS)
_SHAPES = {"X": (np.abs(_DOWN - _ACROSS) < 4) & (_RADIUS < 26), "O": np.abs(_RADIUS - 18) < 3}


def picture(position: Position) -> NDArray[np.uint8]:
    """Return a new array of shape (height, width, 3)."""
    pixels = np.full((3 * _CELL, 3 * _CELL, 3), _WHITE, np.uint8)
    for edge in (_CELL, 2 * _CELL):
        pixels[edge - 1 : edge + 1, :] = pixels[:, edge - 1 : edge + 1] = _GREY
    for square, mark in enumerate(position.cells):
        if mark != " ":
            top, left = _CELL * (square // 3), _CELL * (square % 3)
            pixels[top : top + _CELL, left : left + _CELL][_SHAPES[mark]] = _COLOURS[mark]
    return pixels
