//! The record `MoveAnalysis`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::MoveAnalysis;

/// What one move leads to under perfect play.
#[pyclass(name = "MoveAnalysis", module = "tictactoe", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub struct PyMoveAnalysis {
    /// The square's number.
    r#move: usize,
    /// +1, 0 or -1 for the mover.
    value: i8,
    /// The moves left, counting this one.
    plies: u8,
    /// "win", "block", "fork" or None.
    reason: Option<String>,
}

#[pymethods]
impl PyMoveAnalysis {
    #[new]
    fn new(r#move: usize, value: i8, plies: u8, reason: Option<String>) -> Self {
        Self { r#move, value, plies, reason }
    }

    #[classattr]
    fn __match_args__() -> (&'static str, &'static str, &'static str, &'static str) {
        ("move", "value", "plies", "reason")
    }

    fn __repr__(&self) -> String {
        let Self { r#move: square, value, plies, reason } = self;
        let reason = reason.as_ref().map_or("None".to_owned(), |reason| format!("'{reason}'"));
        format!("MoveAnalysis(move={square}, value={value}, plies={plies}, reason={reason})")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (self.r#move, self.value, self.plies, &self.reason);
        (py.get_type::<Self>(), fields).into_pyobject(py)
    }
}

impl From<MoveAnalysis> for PyMoveAnalysis {
    fn from(MoveAnalysis { square, outcome, reason }: MoveAnalysis) -> Self {
        let reason = reason.map(|reason| reason.name().to_owned());
        Self::new(square.number(), outcome.value, outcome.plies, reason)
    }
}
