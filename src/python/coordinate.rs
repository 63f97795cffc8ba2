//! Integer arguments. Row and column numbers are read as a list reads an index.

use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyInt;

use super::advice::{self, with_advice};
use super::quote::quote;
use crate::Square;

/// The value of anything with `__index__`. A huge one saturates, so that it fails the caller's
/// own range check instead of raising `OverflowError`. `noun` names it in the error.
pub fn integer(number: &Bound<'_, PyAny>, noun: &str) -> PyResult<i64> {
    number.extract().or_else(|error| saturate(number, error, noun, advice::for_integer))
}

/// 0–2, from an index that wraps if it is negative. `axis` names it in the error.
#[inline(always)]
pub fn coordinate(index: &Bound<'_, PyAny>, axis: &str) -> PyResult<usize> {
    coordinate_by_address(index).map_or_else(|| coordinate_by_value(index, axis), Ok)
}

/// 0–2, if `index` is the one object that CPython keeps for that number.
#[inline(always)]
pub fn coordinate_by_address(index: &Bound<'_, PyAny>) -> Option<usize> {
    static NUMBERS: PyOnceLock<[Py<PyInt>; 3]> = PyOnceLock::new();
    let py = index.py();
    let numbers = NUMBERS.get_or_init(py, || [0, 1, 2].map(|n| PyInt::new(py, n).unbind()));
    numbers.iter().position(|number| index.is(number))
}

#[cold]
fn coordinate_by_value(index: &Bound<'_, PyAny>, axis: &str) -> PyResult<usize> {
    match index.extract().or_else(|error| saturate(index, error, axis, advice::for_coordinate))? {
        index @ 0..3 => Ok(index as usize),
        index @ -3..0 => Ok((index + 3) as usize),
        _ => Err(out_of_range(index, axis)),
    }
}

/// The square that `board[row][col]` means.
#[inline(always)]
pub fn square_at(row: &Bound<'_, PyAny>, col: &Bound<'_, PyAny>) -> PyResult<Square> {
    Ok(Square::ROWS[coordinate(row, "row")?][coordinate(col, "column")?])
}

/// The largest integer if `error` is an overflow, or else the error to raise.
#[cold]
fn saturate(
    number: &Bound<'_, PyAny>,
    error: PyErr,
    noun: &str,
    advise: fn(&Bound<'_, PyAny>) -> Option<String>,
) -> PyResult<i64> {
    if error.is_instance_of::<PyOverflowError>(number.py()) {
        return Ok(i64::MAX);
    }
    if number.get_type().hasattr("__index__")? {
        return Err(error); // The caller's own `__index__` raised it.
    }
    let message = format!("the {noun} must be an integer, not {}", quote(number));
    Err(PyTypeError::new_err(with_advice(message, advise(number))))
}

#[cold]
fn out_of_range(index: &Bound<'_, PyAny>, axis: &str) -> PyErr {
    let advice = match index.extract::<u8>() {
        Ok(3) => Some("if you count from 1, subtract 1"),
        Ok(4..=9) => Some("for a square numbered 0-8, use row, col = divmod(square, 3)"),
        _ => None,
    };
    let message = format!(
        "{axis} index out of range: the board is 3 x 3, \
         and board[row][col] takes 0 to 2 for each, not {}",
        quote(index)
    );
    PyIndexError::new_err(with_advice(message, advice))
}
