//! Row and column numbers, read as a list reads an index.

use pyo3::exceptions::{PyIndexError, PyOverflowError};
use pyo3::prelude::*;

use crate::Square;

/// The value of anything with `__index__`. A huge one saturates, so that it fails the caller's
/// own range check instead of raising `OverflowError`.
pub fn integer(number: &Bound<'_, PyAny>) -> PyResult<i64> {
    number.extract().or_else(|error| saturate(number.py(), error))
}

#[cold]
fn saturate(py: Python<'_>, error: PyErr) -> PyResult<i64> {
    if error.is_instance_of::<PyOverflowError>(py) { Ok(i64::MAX) } else { Err(error) }
}

/// 0–2, from an index that wraps if it is negative. `axis` names it in the error.
pub fn coordinate(index: &Bound<'_, PyAny>, axis: &str) -> PyResult<usize> {
    match integer(index)? {
        index @ 0..3 => Ok(index as usize),
        index @ -3..0 => Ok((index + 3) as usize),
        _ => Err(out_of_range(axis)),
    }
}

/// The square that `board[row][col]` means.
#[inline(always)]
pub fn square_at(row: &Bound<'_, PyAny>, col: &Bound<'_, PyAny>) -> PyResult<Square> {
    Ok(Square::ROWS[coordinate(row, "row")?][coordinate(col, "column")?])
}

#[cold]
fn out_of_range(axis: &str) -> PyErr {
    PyIndexError::new_err(format!("{axis} index out of range: the board is 3 x 3"))
}
