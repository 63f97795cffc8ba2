//! A caller's value, as an error message shows it.

use pyo3::prelude::*;
use pyo3::types::{PySlice, PyString};

const MAX_CHARACTERS: usize = 60;

/// `repr(value)`, cut short. It never fails, as `repr` does on a very large integer.
pub fn quote(value: &Bound<'_, PyAny>) -> String {
    let shown = value.repr().and_then(|shown| cut_short(&shown));
    shown.map_or_else(|_| "that".to_owned(), |shown| shown.to_string())
}

/// `text` itself, or its beginning and "..." if it is long.
pub fn cut_short<'py>(text: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
    if text.len()? <= MAX_CHARACTERS {
        return Ok(text.clone().into_any());
    }
    text.get_item(PySlice::new(text.py(), 0, MAX_CHARACTERS as isize, 1))?.add("...")
}
