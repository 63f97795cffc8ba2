//! The class `Board`.

use std::sync::OnceLock;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyIterator, PyList, PySlice, PyString, PyTuple};

use super::advice;
use super::assignment::{cannot_delete, cells_for, pair_up, sliced};
use super::cache::cached;
use super::concatenation::add_to_list;
use super::coordinate::{coordinate, square_at};
use super::plain_board::item;
use super::quote::cut_short;
use super::row::{Row, index_in};
use super::shared_grid::SharedGrid;
use super::source::{self, Source};
use super::symbol::{squares_in, to_cell, to_lists, to_symbol};
use crate::{Grid, Square};

/// A mutable 3 x 3 grid of "X", "O" and " ".
///
/// `source` is another board, nine cells, or text: "XO./.X./..O", or a board as it is drawn or
/// printed. A cell is read and written as `board[1][1]`, `board[1, 1]` or `board["B2"]`.
///
/// >>> board = Board("X../.../...")
/// >>> board[1][1] = "O"
/// >>> board
/// Board('X../.O./...')
#[pyclass(module = "tictactoe", frozen, subclass, sequence)]
pub struct Board {
    cells: SharedGrid,
    /// Three `Row`s, made on first use. They are in a real list, so that loops and slices see a
    /// replaced row as they would in one. They do not refer to the board, so there is no cycle.
    rows: OnceLock<Py<PyList>>,
}

/// The grid that a constructor was given.
pub fn grid_of(source: Source<'_, '_>) -> PyResult<Grid> {
    let Source::Given(source) = source else { return Ok(Grid::EMPTY) };
    match source.cast::<Board>() {
        Ok(board) => Ok(board.get().grid()),
        Err(_) => source::read(&source),
    }
}

impl Board {
    fn of(grid: Grid) -> Self {
        Self { cells: SharedGrid::new(grid), rows: Default::default() }
    }

    pub fn grid(&self) -> Grid {
        self.cells.get()
    }

    /// Writes `symbol` on `square` if that is empty, and says whether it was.
    #[inline(always)]
    pub fn place(&self, square: Square, symbol: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.cells.place(square, to_cell(symbol)?))
    }

    #[inline(always)]
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyList>> {
        let create = || PyList::new(py, [0, 1, 2].map(|row| Row::new(self.cells.clone(), row)));
        Ok(cached(&self.rows, || create().map(Bound::unbind))?.bind(py))
    }

    /// Replaces each of the rows with those numbers by a copy of its new cells.
    ///
    /// The old row is detached, not overwritten: in `board[0], board[1] = board[1], board[0]` it is
    /// still needed for the second assignment.
    fn replace_rows<'py>(
        &self,
        py: Python<'py>,
        new_rows: &[(usize, Bound<'py, PyAny>)],
    ) -> PyResult<()> {
        let rows = self.rows(py)?;
        // Every symbol is checked before any is written.
        let (mut cells, mut replacements) = (Vec::new(), Vec::new());
        for &(row, ref symbols) in new_rows {
            if !symbols.is(rows.get_item(row)?) {
                cells.extend(cells_for(Square::ROWS[row].to_vec(), symbols)?);
                replacements.push((row, Py::new(py, Row::new(self.cells.clone(), row))?));
            }
        }
        for (row, replacement) in replacements {
            rows.get_item(row)?.cast::<Row>()?.get().detach();
            rows.set_item(row, replacement)?;
        }
        self.cells.write(&cells);
        Ok(())
    }
}

#[pymethods]
impl Board {
    // Arguments are left to `__init__`, so that a subclass can choose its own.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs), text_signature = "(source='.../.../...')")]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self::of(Grid::EMPTY)
    }

    #[pyo3(signature = (source = Source::Omitted))]
    fn __init__(&self, source: Source<'_, '_>) -> PyResult<()> {
        self.cells.set(grid_of(source)?);
        Ok(())
    }

    /// Put `symbol` at `row` and `col` and return True, or False if the square is taken.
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
        Ok(squares_in(self.grid(), symbol)?.has_line())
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
            Self::of(slf.get().grid()).into_bound_py_any(slf.py())
        } else {
            slf.py().import("copy")?.call_method1("copy", (slf,))
        }
    }

    // Much faster than copying through `__reduce__`, which a subclass still needs.
    fn __deepcopy__<'py>(
        slf: &Bound<'py, Self>,
        memo: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if slf.is_exact_instance_of::<Self>() {
            return Self::copy(slf);
        }
        let recipe = slf.call_method1("__reduce_ex__", (4,))?;
        let arguments = (slf, memo).into_pyobject(slf.py())?.add(recipe)?.cast_into::<PyTuple>()?;
        slf.py().import("copy")?.call_method1("_reconstruct", arguments)
    }

    /// Return how many rows equal `value`.
    #[pyo3(signature = (value, /))]
    fn count<'py>(&self, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.tolist(value.py())?.call_method1("count", (value,))
    }

    /// Return the number of the first row that equals a value, as `list.index` does.
    #[pyo3(signature = (*args))]
    fn index<'py>(&self, args: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        index_in(&self.tolist(args.py())?, args)
    }

    fn __len__(&self) -> usize {
        3
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.rows(py)?.try_iter()
    }

    fn __reversed__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.rows(py)?.call_method0(intern!(py, "__reversed__"))
    }

    fn __add__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        if let Ok(board) = other.cast::<Self>() {
            self.tolist(py)?.add(board.get().tolist(py)?)
        } else if other.is_instance_of::<PyList>() {
            self.tolist(py)?.add(other)
        } else {
            Ok(py.NotImplemented().into_bound(py))
        }
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyList>) -> PyResult<Bound<'py, PyAny>> {
        add_to_list(other, &self.tolist(other.py())?)
    }

    fn __contains__(&self, item: &Bound<'_, PyAny>) -> PyResult<bool> {
        match item.cast::<PyString>() {
            Ok(name) => Ok(square_named(name).is_some()),
            Err(_) => self.tolist(item.py())?.contains(item),
        }
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = key.py();
        match Key::new(key)? {
            Key::Square(square) => Ok(to_symbol(py, self.grid().get(square)).into_any()),
            Key::Row(row) => item(self.rows(py)?, row),
            // `board[:]` is how programs copy a board, so it shares no row.
            Key::Slice if key.eq(PySlice::full(py))? => Ok(self.tolist(py)?.into_any()),
            Key::Slice => self.rows(py)?.as_any().get_item(key),
        }
    }

    fn __setitem__(&self, key: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let py = key.py();
        match Key::new(key)? {
            Key::Square(square) => self.cells.write(&[(square, to_cell(value)?)]),
            Key::Row(row) => self.replace_rows(py, &[(row, value.clone())])?,
            Key::Slice => {
                self.replace_rows(py, &pair_up(sliced([0, 1, 2], key)?, value, "rows")?)?
            }
        }
        Ok(())
    }

    fn __delitem__(&self, _key: &Bound<'_, PyAny>) -> PyResult<()> {
        Err(cannot_delete())
    }

    fn __eq__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        match other.cast::<Self>() {
            Ok(other) => (self.grid() == other.get().grid()).into_bound_py_any(py),
            // A list's `__eq__` answers `NotImplemented` to anything but a list.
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
    #[inline(always)]
    fn new(key: &Bound<'_, PyAny>) -> PyResult<Self> {
        if key.is_exact_instance_of::<PyInt>() {
            coordinate(key, "row").map(Self::Row) // The commonest key skips the tests below.
        } else if let Ok(name) = key.cast::<PyString>() {
            match square_named(name) {
                Some(square) => Ok(Self::Square(square)),
                None => Err(no_such_square(name)?),
            }
        } else if let Ok(pair) = key.cast::<PyTuple>() {
            match pair.len() {
                2 => square_at(&pair.get_item(0)?, &pair.get_item(1)?).map(Self::Square),
                count => Err(PyTypeError::new_err(format!(
                    "expected board[row, col], not {count} items"
                ))),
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

#[cold]
fn no_such_square(name: &Bound<'_, PyString>) -> PyResult<PyErr> {
    let error = PyKeyError::new_err(cut_short(name)?.unbind());
    let note = "a square is named 'A1' to 'C3', in upper case; \
                for a row's number, convert the text with int(...)";
    Ok(advice::as_note(name.py(), error, note))
}
