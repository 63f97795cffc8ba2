//! A row of a `Board`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString, PyTuple};

use super::assignment::{cannot_delete, cells_for, sliced};
use super::concatenation::add_to_list;
use super::coordinate::coordinate;
use super::quote::cut_short;
use super::shared_grid::SharedGrid;
use super::symbol::{to_cell, to_list, to_symbol};
use crate::Square;

/// A row of a Board. It reads like a list, and writing to it changes the board.
///
/// Once `board[r] = cells` has replaced it, it keeps its cells and is no longer part of the board.
// It shares the board's cells: a copy would lose `board[r][c] = "X"`.
#[pyclass(module = "tictactoe._core", frozen, sequence)]
pub struct Row {
    board: SharedGrid,
    own_copy: OnceLock<SharedGrid>,
    squares: [Square; 3],
}

impl Row {
    /// `row` is 0–2.
    pub fn new(board: SharedGrid, row: usize) -> Self {
        Self { board, own_copy: OnceLock::new(), squares: Square::ROWS[row] }
    }

    /// Stops following the board, and keeps the cells that it has now.
    pub fn detach(&self) {
        self.own_copy.get_or_init(|| SharedGrid::new(self.board.get()));
    }

    fn cells(&self) -> &SharedGrid {
        self.own_copy.get().unwrap_or(&self.board)
    }
}

#[pymethods]
impl Row {
    /// Return the cells as a new list.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        to_list(py, self.cells().get(), self.squares)
    }

    /// Return how many cells equal `value`.
    #[pyo3(signature = (value, /))]
    fn count<'py>(&self, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.copy(value.py())?.call_method1("count", (value,))
    }

    /// Return the first column that holds a value, as `list.index` does.
    #[pyo3(signature = (*args))]
    fn index<'py>(&self, args: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        index_in(&self.copy(args.py())?, args)
    }

    fn __len__(&self) -> usize {
        3
    }

    fn __iter__(slf: Py<Self>) -> RowIterator {
        RowIterator { squares: slf.get().squares, row: slf, next: AtomicUsize::new(0) }
    }

    fn __reversed__(slf: Py<Self>) -> RowIterator {
        let [left, middle, right] = slf.get().squares;
        RowIterator { squares: [right, middle, left], ..Self::__iter__(slf) }
    }

    fn __add__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.copy(other.py())?.add(other)
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyList>) -> PyResult<Bound<'py, PyAny>> {
        add_to_list(other, &self.copy(other.py())?)
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        self.copy(value.py())?.contains(value)
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if key.is_instance_of::<PySlice>() {
            return self.copy(key.py())?.as_any().get_item(key);
        }
        let square = self.squares[coordinate(key, "column")?];
        Ok(to_symbol(key.py(), self.cells().get().get(square)).into_any())
    }

    fn __setitem__(&self, key: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        if key.is_instance_of::<PySlice>() {
            self.cells().write(&cells_for(sliced(self.squares, key)?, value)?);
        } else {
            self.cells().write(&[(self.squares[coordinate(key, "column")?], to_cell(value)?)]);
        }
        Ok(())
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
}

/// Reads each cell of a row when the loop comes to it, as a list's iterator does.
#[pyclass(module = "tictactoe._core", frozen)]
struct RowIterator {
    row: Py<Row>,
    squares: [Square; 3],
    next: AtomicUsize,
}

#[pymethods]
impl RowIterator {
    fn __iter__(slf: Py<Self>) -> Py<Self> {
        slf
    }

    fn __next__<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        let square = self.squares.get(self.next.fetch_add(1, Relaxed))?;
        Some(to_symbol(py, self.row.get().cells().get().get(*square)))
    }
}

/// `list.index(*args)`, whose error would quote a value of any length.
pub fn index_in<'py>(
    list: &Bound<'py, PyList>,
    args: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = list.py();
    list.call_method1("index", args).or_else(|error| {
        if !error.get_type(py).is(py.get_type::<PyValueError>()) {
            return Err(error);
        }
        Err(PyValueError::new_err(cut_short(&error.value(py).str()?)?.unbind()))
    })
}
