//! The class `Board`.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyList, PySlice, PyString, PyTuple};

use super::any_board::Source;
use super::assignment::{cannot_delete, pair_up, sliced};
use super::coordinate::{coordinate, square_at};
use super::row::Row;
use super::symbol::{fills_a_line, to_cell, to_lists, to_symbol};
use crate::{Grid, Square};

/// A mutable 3 x 3 grid of "X", "O" and " ".
///
/// `source` is another board, or text such as "XO./.X./..O". A cell is read and written as
/// `board[1][1]`, `board[1, 1]` or `board["B2"]`.
// A frozen class around an atomic is never "already borrowed", under threads or re-entry.
#[pyclass(module = "tictactoe", frozen, subclass, sequence)]
pub struct Board(AtomicU32);

impl Board {
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        Grid::from_bits(self.0.load(SeqCst))
    }

    /// Applies `change` in one atomic step, unless it gives `None`. Says whether it did.
    #[inline(always)]
    fn update(&self, change: impl Fn(Grid) -> Option<Grid>) -> bool {
        let change = |bits| change(Grid::from_bits(bits)).map(Grid::to_bits);
        self.0.fetch_update(SeqCst, SeqCst, change).is_ok()
    }

    /// Writes `symbol` on `square` if that is empty, and says whether it was.
    #[inline(always)]
    pub fn place(&self, square: Square, symbol: &Bound<'_, PyAny>) -> PyResult<bool> {
        let cell = to_cell(symbol)?;
        Ok(self.update(|grid| grid.place(square, cell)))
    }

    /// Writes each symbol on its square, whatever was there: all at once, or none of them.
    pub fn write(&self, symbols: &[(Square, Bound<'_, PyAny>)]) -> PyResult<()> {
        let cells = symbols.iter().map(|(square, symbol)| Ok((*square, to_cell(symbol)?)));
        let cells = cells.collect::<PyResult<Vec<_>>>()?;
        self.update(|grid| {
            Some(cells.iter().fold(grid, |grid, &(square, cell)| grid.with(square, cell)))
        });
        Ok(())
    }
}

#[pymethods]
impl Board {
    // Arguments are left to `__init__`, so that a subclass can choose its own.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs), text_signature = "(source='.../.../...')")]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self(Grid::EMPTY.to_bits().into())
    }

    #[pyo3(signature = (source = Source::Omitted))]
    fn __init__(&self, source: Source<'_, '_>) -> PyResult<()> {
        self.0.store(source.to_grid()?.to_bits(), SeqCst);
        Ok(())
    }

    /// Put `symbol` at `row` and `col` and return True, or return False if the square is taken.
    fn make_move(
        &self,
        row: &Bound<'_, PyAny>,
        col: &Bound<'_, PyAny>,
        symbol: &Bound<'_, PyAny>,
    ) -> PyResult<bool> {
        self.place(square_at(row, col)?, symbol)
    }

    /// Return whether `symbol` fills a row, a column or a diagonal.
    pub fn check_winner(&self, symbol: &Bound<'_, PyAny>) -> PyResult<bool> {
        fills_a_line(self.grid(), symbol)
    }

    /// Return whether no square is empty.
    pub fn is_full(&self) -> bool {
        self.grid().is_full()
    }

    /// Return the cells as a new list of three lists.
    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        to_lists(py, self.grid())
    }

    /// Return an independent board with the same cells.
    fn copy<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        if slf.is_exact_instance_of::<Self>() {
            Self(slf.get().grid().to_bits().into()).into_bound_py_any(slf.py())
        } else {
            slf.py().import("copy")?.call_method1("copy", (slf,))
        }
    }

    fn __len__(&self) -> usize {
        3
    }

    fn __iter__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(slf.py(), [0, 1, 2].map(|row| Row::new(slf, row)))?.try_iter()
    }

    fn __contains__(&self, item: &Bound<'_, PyAny>) -> PyResult<bool> {
        match item.cast::<PyString>() {
            Ok(name) => Ok(square_named(name).is_some()),
            Err(_) => self.tolist(item.py())?.contains(item),
        }
    }

    fn __getitem__<'py>(
        slf: &Bound<'py, Self>,
        key: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = slf.py();
        match Key::new(key)? {
            Key::Square(square) => Ok(to_symbol(py, slf.get().grid().get(square)).into_any()),
            Key::Row(row) => Row::new(slf, row).into_bound_py_any(py),
            Key::Slice => slf.get().tolist(py)?.as_any().get_item(key),
        }
    }

    fn __setitem__(&self, key: &Bound<'_, PyAny>, value: Bound<'_, PyAny>) -> PyResult<()> {
        let rows = match Key::new(key)? {
            Key::Square(square) => return self.write(&[(square, value)]),
            Key::Row(row) => vec![(Square::ROWS[row], value)],
            Key::Slice => pair_up(sliced(Square::ROWS, key)?, &value, "rows")?,
        };
        let cells = rows.iter().map(|(squares, row)| pair_up(squares.to_vec(), row, "cells"));
        self.write(&cells.collect::<PyResult<Vec<_>>>()?.concat())
    }

    fn __delitem__(&self, _key: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(cannot_delete())
    }

    fn __eq__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        match other.cast::<Self>() {
            Ok(other) => (self.grid() == other.get().grid()).into_bound_py_any(py),
            // A list's `__eq__` answers `NotImplemented` to what is no list.
            Err(_) => self.tolist(py)?.call_method1("__eq__", (other,)),
        }
    }

    #[classattr]
    const __hash__: Option<Py<PyAny>> = None;

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("{}('{}')", slf.get_type().name()?, slf.get().grid()))
    }

    fn __str__(&self) -> String {
        self.grid().diagram()
    }

    fn _repr_svg_(&self) -> String {
        self.grid().svg()
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, class, text) = (slf.py(), slf.get_type(), slf.get().grid().to_string());
        if slf.is_exact_instance_of::<Self>() {
            return (class, (text,)).into_pyobject(py);
        }
        // How pickle itself rebuilds a subclass of a built-in type, without the subclass's `__init__`.
        let rebuild = py.import("copyreg")?.getattr("_reconstructor")?;
        let attributes = match slf.getattr_opt("__getstate__")? {
            Some(getstate) => Some(getstate.call0()?),
            None => slf.getattr_opt("__dict__")?, // Python 3.10 has no default `__getstate__`.
        };
        (rebuild, (class, py.get_type::<Self>(), text), attributes).into_pyobject(py)
    }
}

/// What stands between the brackets of `board[...]`.
enum Key {
    Square(Square),
    Row(usize),
    Slice,
}

impl Key {
    fn new(key: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(name) = key.cast::<PyString>() {
            let square =
                square_named(name).ok_or_else(|| PyKeyError::new_err(key.clone().unbind()));
            square.map(Self::Square)
        } else if let Ok(pair) = key.cast::<PyTuple>() {
            match pair.len() {
                2 => square_at(&pair.get_item(0)?, &pair.get_item(1)?).map(Self::Square),
                count => {
                    Err(PyTypeError::new_err(format!("expected (row, col), not {count} items")))
                }
            }
        } else if key.is_instance_of::<PySlice>() {
            Ok(Self::Slice)
        } else {
            coordinate(key, "row").map(Self::Row)
        }
    }
}

fn square_named(name: &Bound<'_, PyString>) -> Option<Square> {
    Square::named(name.to_str().ok()?)
}
