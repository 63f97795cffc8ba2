//! What a `Weighted` bot's function returns: reading it, and drawing a move from it.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyInt, PyMapping, PyString, PyTuple};

use super::moves::{play, to_square};
use super::position::PyPosition;
use super::quote::quote;
use crate::{Position, Square, Weights};

/// Return `weights` as pairs of a square and a positive float, or raise what is wrong.
#[pyfunction]
pub fn read_weights<'py>(
    position: &PyPosition,
    weights: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyTuple>> {
    let checked = to_weights(position.core, weights)?;
    let pairs: Vec<_> = checked.iter().map(|(square, weight)| (square.number(), weight)).collect();
    PyTuple::new(weights.py(), pairs)
}

/// Return a move drawn by `weights`, with one call of `rng.random()`.
#[pyfunction]
pub fn draw_move(
    position: &PyPosition,
    weights: &Bound<'_, PyAny>,
    rng: &Bound<'_, PyAny>,
) -> PyResult<Option<usize>> {
    let weights = to_weights(position.core, weights)?;
    let chance = rng.call_method0(intern!(rng.py(), "random"))?.extract()?;
    Ok(weights.draw(chance).map(Square::number))
}

/// Reads `{move: weight}`, or a row of nine. Some legal move must have a positive weight.
fn to_weights(position: Position, given: &Bound<'_, PyAny>) -> PyResult<Weights> {
    let weights =
        if let Some(weights) = with_critical_section(given, || from_plain_dict(position, given)) {
            weights
        } else if let Ok(mapping) = given.cast::<PyMapping>() {
            from_pairs(position, mapping.items()?.as_any())?
        } else {
            from_row(position, given)?
        };
    if weights.squares().is_empty() {
        return Err(PyValueError::new_err("no legal move has a positive weight"));
    }
    Ok(weights)
}

/// The usual case: a correct dict from `int` to `float`. Anything else is left to `from_pairs`.
fn from_plain_dict(position: Position, given: &Bound<'_, PyAny>) -> Option<Weights> {
    let (mut weights, legal) = (Weights::default(), position.legal_moves());
    // PyO3 panics if a dict changes under its iterator. With these two types no Python code runs,
    // and the caller locks the dict against other threads.
    given.cast_exact::<PyDict>().ok()?.iter().try_for_each(|(key, value)| {
        let square = Square::new(key.cast_exact::<PyInt>().ok()?.extract().ok()?)?;
        let weight = value.cast_exact::<PyFloat>().ok()?.value();
        if legal.contains(square) { weights.add(square, weight).ok() } else { None }
    })?;
    Some(weights)
}

/// Reads pairs of a move and its weight. 4 and "B2" are one move.
pub fn from_pairs(position: Position, pairs: &Bound<'_, PyAny>) -> PyResult<Weights> {
    let mut weights = Weights::default();
    for pair in pairs.try_iter()? {
        let (attempt, weight): (Bound<'_, PyAny>, f64) = pair?.extract()?;
        let square = to_square(&attempt, position)?;
        weights.add(square, weight)?;
        // A taken square may be listed with weight 0, as a masked policy lists it.
        if weight > 0.0 {
            play(position, square)?;
        }
    }
    Ok(weights)
}

fn from_row(position: Position, row: &Bound<'_, PyAny>) -> PyResult<Weights> {
    let is_text = row.is_instance_of::<PyString>() || row.is_instance_of::<PyBytes>();
    let is_row = !is_text && row.hasattr(intern!(row.py(), "__getitem__"))?;
    let wrong = || format!("weights are {{move: weight}} or nine numbers, not {}", quote(row));
    match row.len() {
        Ok(9) if is_row => {}
        Ok(_) if is_row => return Err(PyValueError::new_err(wrong())),
        _ => return Err(PyTypeError::new_err(wrong())),
    }
    let mut numbers = [0.0; 9];
    for (index, number) in numbers.iter_mut().enumerate() {
        *number = row.get_item(index)?.extract()?;
    }
    Ok(Weights::from_row(&numbers, position.legal_moves())?)
}
