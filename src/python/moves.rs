//! Moves, in the three forms that Python code may give them.

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

use super::advice::{self, MOVE_FORMS};
use super::coordinate::integer;
use super::errors::{IllegalMoveError, cannot_play, illegal_move};
use super::quote::quote;
use crate::{IllegalMove, Position, Square};

/// The square that `attempt` means: a number, a name in either case, or `(row, col)`.
/// `position` is for the error message.
#[inline(always)]
pub fn to_square(attempt: &Bound<'_, PyAny>, position: Position) -> PyResult<Square> {
    let natural = |number: &Bound<'_, PyAny>, noun| {
        integer(number, noun).map(|number| usize::try_from(number).unwrap_or(usize::MAX))
    };
    let square = if attempt.is_exact_instance_of::<PyInt>() {
        Square::new(natural(attempt, "move")?)
    } else if let Ok(name) = attempt.cast::<PyString>() {
        Square::named(&name.to_string_lossy().to_ascii_uppercase())
    } else if is_pair(attempt)? {
        Square::at(
            natural(&attempt.get_item(0)?, "row")?,
            natural(&attempt.get_item(1)?, "column")?,
        )
    } else if attempt.get_type().hasattr("__index__")? {
        Square::new(natural(attempt, "move")?)
    } else {
        return Err(PyTypeError::new_err(format!("{MOVE_FORMS}, not {}", quote(attempt))));
    };
    square.ok_or_else(|| off_the_board(attempt, position))
}

#[cold]
fn off_the_board(attempt: &Bound<'_, PyAny>, position: Position) -> PyErr {
    let why = advice::for_move(attempt).unwrap_or_else(|| IllegalMove::OffTheBoard.to_string());
    IllegalMoveError::new_err(cannot_play(quote(attempt), position, why))
}

/// Whether `attempt` is a tuple, a list or an array, of two items.
fn is_pair(attempt: &Bound<'_, PyAny>) -> PyResult<bool> {
    if attempt.is_instance_of::<PyTuple>() || attempt.is_instance_of::<PyList>() {
        return Ok(attempt.len()? == 2);
    }
    // Known by its shape, so that NumPy need not be installed.
    attempt.getattr_opt(intern!(attempt.py(), "shape"))?.map_or(Ok(false), |shape| shape.eq((2,)))
}

/// The position after the move to `square`.
pub fn play(position: Position, square: Square) -> PyResult<Position> {
    let shown =
        |why| illegal_move(format_args!("{square} (square {})", square.number()), position, why);
    position.play(square).map_err(shown)
}
