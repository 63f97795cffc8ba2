//! A live row of a `Board`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PySlice, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};

use super::assignment::{cannot_delete, pair_up, sliced};
use super::board::Board;
use super::coordinate::coordinate;
use super::symbol::{to_list, to_symbol};
use crate::Square;

/// A row of a Board. It reads like a list, and writing to it changes the board.
// It holds no cells: a copy would lose `board[r][c] = "X"`.
#[pyclass(module = "tictactoe._core", frozen, sequence)]
pub struct Row {
    board: Py<Board>,
    squares: [Square; 3],
}

impl Row {
    /// `row` is 0–2.
    pub fn new(board: &Bound<'_, Board>, row: usize) -> Self {
        Self { board: board.clone().unbind(), squares: Square::ROWS[row] }
    }
}

#[pymethods]
impl Row {
    /// Return the cells as a new list.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        to_list(py, self.board.get().grid(), self.squares)
    }

    /// Return how many cells equal `value`.
    #[pyo3(signature = (value, /))]
    fn count<'py>(&self, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.copy(value.py())?.call_method1("count", (value,))
    }

    /// Return the first column that holds a value, as `list.index` does.
    #[pyo3(signature = (*args))]
    fn index<'py>(&self, args: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        self.copy(args.py())?.call_method1("index", args)
    }

    fn __len__(&self) -> usize {
        3
    }

    // Each cell is read when the loop comes to it, as in a list.
    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        static MAP: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let read = slf.getattr(intern!(slf.py(), "__getitem__"))?;
        MAP.import(slf.py(), "builtins", "map")?.call1((read, (0, 1, 2)))
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.copy(value.py())?.contains(value)
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if key.is_instance_of::<PySlice>() {
            return self.copy(key.py())?.as_any().get_item(key);
        }
        let square = self.squares[coordinate(key, "column")?];
        Ok(to_symbol(key.py(), self.board.get().grid().get(square)).into_any())
    }

    fn __setitem__(&self, key: &Bound<'_, PyAny>, value: Bound<'_, PyAny>) -> PyResult<()> {
        let symbols = if key.is_instance_of::<PySlice>() {
            pair_up(sliced(self.squares, key)?, &value, "cells")?
        } else {
            vec![(self.squares[coordinate(key, "column")?], value)]
        };
        self.board.get().write(&symbols)
    }

    fn __delitem__(&self, _key: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(cannot_delete())
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.copy(other.py())?.eq(other)
    }

    #[classattr]
    const __hash__: Option<Py<PyAny>> = None;

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(self.copy(py)?.to_string())
    }

    // A copy or a pickle of a row is a plain list.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<PyList>(), (self.copy(py)?,)).into_pyobject(py)
    }

    // A subclass of `Board` may store its own rows, which makes a cycle.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.board)
    }
}
