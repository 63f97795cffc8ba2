//! The core's errors as Python exceptions.

use std::fmt::Display;

use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::{BadWeight, Grid, IllegalMove, IllegalPosition, Mark, ParseGridError, Position};

create_exception!(
    tictactoe,
    IllegalMoveError,
    PyValueError,
    "A move is off the board, on a taken square, or after the end of the game."
);
create_exception!(tictactoe, IllegalPositionError, PyValueError, "No game reaches a grid.");

pub fn illegal_move(attempt: impl Display, position: Position, why: IllegalMove) -> PyErr {
    IllegalMoveError::new_err(cannot_play(attempt, position, why))
}

pub fn cannot_play(attempt: impl Display, position: Position, why: impl Display) -> String {
    format!("cannot play {attempt} in {position}: {why}")
}

pub fn illegal_position(grid: Grid, why: IllegalPosition) -> PyErr {
    let swapped = Grid::new(grid.squares_of(Some(Mark::O)), grid.squares_of(Some(Mark::X)));
    let advice = match Position::new(swapped) {
        Ok(_) => "; if O began, use analyze(board, symbol) and winning_line(board, symbol)",
        Err(_) => "",
    };
    IllegalPositionError::new_err(format!("no game reaches {grid}: {why}{advice}"))
}

impl From<ParseGridError> for PyErr {
    fn from(error: ParseGridError) -> Self {
        PyValueError::new_err(error.to_string())
    }
}

impl From<BadWeight> for PyErr {
    fn from(error: BadWeight) -> Self {
        PyValueError::new_err(error.to_string())
    }
}
