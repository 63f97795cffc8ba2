//! Python objects that are made on first use, and then kept.

use std::sync::OnceLock;

use pyo3::prelude::*;

/// The object in `slot`, which `create` makes on first use.
#[inline(always)]
pub fn cached<T>(
    slot: &OnceLock<Py<T>>,
    create: impl FnOnce() -> PyResult<Py<T>>,
) -> PyResult<&Py<T>> {
    if let Some(object) = slot.get() {
        return Ok(object);
    }
    // Made outside the lock: allocating can run a finalizer, which may ask for the same object.
    let object = create()?;
    Ok(slot.get_or_init(|| object))
}
