//! The computer's levels: a level as an argument, and the moves that it may play.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::position::{PyPosition, numbers};
use super::quote::quote;
use crate::Level;

impl FromPyObject<'_, '_> for Level {
    type Error = PyErr;

    fn extract(level: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let wrong = || format!("level is 'easy', 'medium' or 'perfect', not {}", quote(&level));
        let name = level.cast::<PyString>().map_err(|_| PyTypeError::new_err(wrong()))?;
        name.to_str().ok().and_then(Self::named).ok_or_else(|| PyValueError::new_err(wrong()))
    }
}

/// Return the moves that `level` may play in `position`, in ascending order.
#[pyfunction]
pub fn level_moves<'py>(
    py: Python<'py>,
    position: &PyPosition,
    level: Level,
) -> PyResult<Bound<'py, PyTuple>> {
    numbers(py, level.moves(position.core).iter())
}
