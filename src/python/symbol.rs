//! Symbols: the Python objects that stand in a board's cells.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use super::player::Player;
use super::quote::quote;
use crate::{Cell, Grid, Mark, Square};

const CELLS: [Cell; 3] = [None, Some(Mark::X), Some(Mark::O)];

/// The strings `" "`, `"X"` and `"O"`. CPython shares one object for each, so most symbols
/// are recognised by their address alone.
pub struct Symbols([Py<PyString>; 3]);

impl Symbols {
    #[inline(always)]
    pub fn get(py: Python<'_>) -> &'static Self {
        static SYMBOLS: PyOnceLock<Symbols> = PyOnceLock::new();
        SYMBOLS.get_or_init(py, || Self([" ", "X", "O"].map(|s| PyString::intern(py, s).unbind())))
    }

    /// The string for `cell`.
    #[inline(always)]
    pub fn of<'py>(&self, py: Python<'py>, cell: Cell) -> &Bound<'py, PyString> {
        let [empty, x, o] = &self.0;
        match cell {
            None => empty.bind(py),
            Some(Mark::X) => x.bind(py),
            Some(Mark::O) => o.bind(py),
        }
    }

    #[inline(always)]
    fn includes(&self, object: &Bound<'_, PyAny>) -> bool {
        self.0.iter().any(|shared| shared.is(object))
    }

    /// Python's `held == symbol`, where `held` is read from a cell and may be a `Player`.
    #[inline(always)]
    pub fn equal(&self, held: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> PyResult<bool> {
        if self.includes(held) && self.includes(symbol) {
            return Ok(held.is(symbol));
        }
        Self::equal_by_value(held, symbol)
    }

    #[cold]
    fn equal_by_value(held: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> PyResult<bool> {
        Player::resolve(held)?.eq(symbol)
    }
}

/// The cell that `symbol` stands for, or `None` if a `Board` cannot hold it.
#[inline(always)]
pub fn find_cell(symbol: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
    let symbols = Symbols::get(symbol.py());
    match CELLS.into_iter().find(|&cell| symbols.of(symbol.py(), cell).is(symbol)) {
        Some(cell) => Ok(Some(cell)),
        None => find_cell_by_value(symbol),
    }
}

#[cold]
fn find_cell_by_value(symbol: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
    let symbol = Player::resolve(symbol)?;
    for cell in CELLS {
        if symbol.eq(to_symbol(symbol.py(), cell))? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// The cell that `symbol` stands for. Any other symbol is a `ValueError`.
#[inline(always)]
pub fn to_cell(symbol: &Bound<'_, PyAny>) -> PyResult<Cell> {
    find_cell(symbol)?.ok_or_else(|| foreign_symbol(symbol))
}

/// Whether `symbol` fills a line of `grid`. One that no grid can hold does not.
#[inline(always)]
pub fn fills_a_line(grid: Grid, symbol: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(find_cell(symbol)?.is_some_and(|cell| grid.squares_of(cell).has_line()))
}

/// `" "`, `"X"` or `"O"`.
pub fn to_symbol(py: Python<'_>, cell: Cell) -> Bound<'_, PyString> {
    Symbols::get(py).of(py, cell).clone()
}

/// A new list of the symbols on one row of `grid`.
pub fn to_list(py: Python<'_>, grid: Grid, row: [Square; 3]) -> PyResult<Bound<'_, PyList>> {
    PyList::new(py, row.map(|square| to_symbol(py, grid.get(square))))
}

/// A new list of three lists, as the first tutorial keeps its board.
pub fn to_lists(py: Python<'_>, grid: Grid) -> PyResult<Bound<'_, PyList>> {
    let [top, middle, bottom] = Square::ROWS.map(|row| to_list(py, grid, row));
    PyList::new(py, [top?, middle?, bottom?])
}

#[cold]
fn foreign_symbol(symbol: &Bound<'_, PyAny>) -> PyErr {
    // Only a mark is sent to plain lists: there, too, nothing but " " is empty.
    let advice = if means_empty(symbol) {
        "write ' ' to empty a cell"
    } else {
        "plain lists take any symbol"
    };
    PyValueError::new_err(format!(
        "a Board or Position holds 'X', 'O' or ' ', not {}; {advice}",
        quote(symbol)
    ))
}

/// Whether `symbol` is one of the usual ways to write an empty square.
fn means_empty(symbol: &Bound<'_, PyAny>) -> bool {
    match symbol.cast::<PyString>() {
        Ok(text) => ["", ".", "-", "_"].iter().any(|&empty| text == empty),
        Err(_) => symbol.is_truthy().is_ok_and(|is_true| !is_true),
    }
}
