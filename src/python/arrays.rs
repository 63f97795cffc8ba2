//! Rust's vectors as NumPy arrays, handed over without a copy.

use numpy::ndarray::{Array, IntoDimension};
use numpy::{Element, IntoPyArray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::{Observation, Tables};

/// Return new arrays for the fields of `Tables`.
#[pyfunction]
pub fn table_arrays(py: Python<'_>) -> PyResult<[Py<PyAny>; 5]> {
    require_numpy(py)?;
    let Tables { next_index, legal, observation, value, is_over } = Tables::get();
    Ok([
        by_square(py, next_index.clone())?,
        by_square(py, legal.clone())?,
        planes(py, observation.clone())?,
        flat(py, value.clone()),
        flat(py, is_over.clone()),
    ])
}

/// Raises `ImportError` where rust-numpy would panic.
pub fn require_numpy(py: Python<'_>) -> PyResult<()> {
    py.import("numpy").map(drop)
}

/// An array of shape (n,).
pub fn flat<T: Element>(py: Python<'_>, values: Vec<T>) -> Py<PyAny> {
    values.into_pyarray(py).into_any().unbind()
}

/// An array of shape (n, 9).
pub fn by_square<T: Element>(py: Python<'_>, rows: Vec<[T; 9]>) -> PyResult<Py<PyAny>> {
    shaped(py, [rows.len(), 9], rows.into_flattened())
}

/// An array of shape (n, 3, 3, 2).
pub fn planes(py: Python<'_>, rows: Vec<Observation>) -> PyResult<Py<PyAny>> {
    shaped(py, [rows.len(), 3, 3, 2], rows.into_flattened().into_flattened())
}

fn shaped<T: Element>(
    py: Python<'_>,
    shape: impl IntoDimension,
    values: Vec<T>,
) -> PyResult<Py<PyAny>> {
    let array =
        Array::from_shape_vec(shape, values).map_err(|e| PyValueError::new_err(e.to_string()))?;
    Ok(array.into_pyarray(py).into_any().unbind())
}
