//! What `copy` and `pickle` need of the classes that can be subclassed.

use pyo3::prelude::*;

/// The attributes that Python code has given `object`, as the state for a `__reduce__`.
pub fn attributes<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    match object.getattr_opt("__getstate__")? {
        Some(getstate) => getstate.call0().map(Some),
        None => object.getattr_opt("__dict__"), // Python 3.10 has no default `__getstate__`.
    }
}
