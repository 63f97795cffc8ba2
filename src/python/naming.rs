//! How each tutorial names a square in a result.

use pyo3::prelude::*;

use super::plain_board::keys;
use crate::Square;

/// A way to name a square. As a number, it is an index into a cache that has a part for each.
#[derive(Clone, Copy)]
pub enum Naming {
    /// `(row, col)`, as in the first tutorial.
    RowCol,
    /// `"A1"` to `"C3"`, as in the second.
    A1,
}

impl Naming {
    pub const COUNT: usize = 2;

    pub fn name(self, py: Python<'_>, square: Square) -> PyResult<Bound<'_, PyAny>> {
        Ok(match self {
            Self::RowCol => (square.row(), square.col()).into_pyobject(py)?.into_any(),
            Self::A1 => keys(py)[square.number()].bind(py).clone().into_any(),
        })
    }
}
