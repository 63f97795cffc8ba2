//! Symbols: the Python objects that stand in a board's cells.
//!
//! They stay Python objects: a `str` may hold half of a surrogate pair, which no Rust string can.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use super::advice;
use super::player::Player;
use super::quote::quote;
use crate::{Cell, Grid, Mark, Square, SquareSet};

const CELLS: [Cell; 3] = [None, Some(Mark::X), Some(Mark::O)];

/// The strings for [`CELLS`]. CPython shares one object for each, so most symbols are recognised
/// by their address alone.
fn shared(py: Python<'_>) -> [&Bound<'_, PyString>; 3] {
    static SYMBOLS: PyOnceLock<[Py<PyString>; 3]> = PyOnceLock::new();
    let intern = || [" ", "X", "O"].map(|symbol| PyString::intern(py, symbol).unbind());
    let [empty, x, o] = SYMBOLS.get_or_init(py, intern);
    [empty.bind(py), x.bind(py), o.bind(py)]
}

/// If `symbol` is one of the three shared strings, the other two. For a mark, " " comes last.
pub fn other_symbols<'a, 'py>(
    symbol: &'a Bound<'py, PyString>,
) -> Option<[&'a Bound<'py, PyString>; 2]> {
    let [empty, x, o] = shared(symbol.py());
    [(x, [o, empty]), (o, [x, empty]), (empty, [x, o])]
        .into_iter()
        .find_map(|(one, others)| one.is(symbol).then_some(others))
}

/// Python's `cell == " "`, where `cell` may be a `Player`.
#[inline(always)]
pub fn is_space(cell: &Bound<'_, PyAny>) -> PyResult<bool> {
    let [empty, x, o] = shared(cell.py());
    if cell.is(empty) || cell.is(x) || cell.is(o) {
        return Ok(cell.is(empty));
    }
    Player::resolve(cell)?.eq(empty)
}

/// The cell that `symbol` stands for, or `None` if a `Board` cannot hold it.
pub fn find_cell(symbol: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
    match find_cell_by_address(symbol) {
        Some(cell) => Ok(Some(cell)),
        None => find_cell_by_value(symbol),
    }
}

/// The cell that `symbol` stands for, if it is one of the three shared strings.
#[inline(always)]
pub fn find_cell_by_address(symbol: &Bound<'_, PyAny>) -> Option<Cell> {
    let place = shared(symbol.py()).iter().position(|shared| shared.is(symbol))?;
    Some(CELLS[place])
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

/// As [`find_cell`], but X and O may be spelled as in board text.
#[inline(always)]
pub fn find_cell_or_spelling(symbol: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
    match find_cell_by_address(symbol) {
        Some(cell) => Ok(Some(cell)),
        None => find_cell_by_spelling(symbol),
    }
}

#[cold]
fn find_cell_by_spelling(symbol: &Bound<'_, PyAny>) -> PyResult<Option<Cell>> {
    if let Some(cell) = find_cell_by_value(symbol)? {
        return Ok(Some(cell));
    }
    let mark = as_text(&Player::resolve(symbol)?).and_then(Mark::read);
    Ok(mark.map(Some))
}

/// `symbol` for Rust, if it is a string that board text could hold.
fn as_text<'a>(symbol: &'a Bound<'_, PyAny>) -> Option<&'a str> {
    let text = symbol.cast::<PyString>().ok()?;
    if text.len().ok()? > Grid::MAX_TEXT { None } else { text.to_str().ok() }
}

/// The cell that `symbol` stands for. Any other symbol is a `ValueError`.
pub fn to_cell(symbol: &Bound<'_, PyAny>) -> PyResult<Cell> {
    find_cell(symbol)?.ok_or_else(|| foreign_symbol(symbol))
}

/// The squares of `grid` that hold `symbol`. Any spelling of a mark counts, such as "x" or "×".
#[inline(always)]
pub fn squares_in(grid: Grid, symbol: &Bound<'_, PyAny>) -> PyResult<SquareSet> {
    Ok(find_cell_or_spelling(symbol)?.map_or(SquareSet::EMPTY, |cell| grid.squares_of(cell)))
}

/// `" "`, `"X"` or `"O"`.
pub fn to_symbol(py: Python<'_>, cell: Cell) -> Bound<'_, PyString> {
    let [empty, x, o] = shared(py);
    match cell {
        None => empty.clone(),
        Some(Mark::X) => x.clone(),
        Some(Mark::O) => o.clone(),
    }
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
    // Plain lists are no help with an empty square, because only " " is empty there too.
    let advice = match advice::for_symbol(symbol) {
        Some(advice) => advice,
        None if means_empty(symbol) => "write ' ' to empty a cell",
        None if matches!(find_cell_by_spelling(symbol), Ok(Some(_))) => {
            "write 'X' or 'O', or use plain lists, which take any symbol"
        }
        None => "plain lists take any symbol",
    };
    PyValueError::new_err(format!(
        "a Board or Position holds 'X', 'O' or ' ', not {}; {advice}",
        quote(symbol)
    ))
}

/// Whether `symbol` is one of the usual ways to write an empty square.
pub fn means_empty(symbol: &Bound<'_, PyAny>) -> bool {
    match as_text(symbol) {
        Some(text) => Grid::is_empty_cell(text),
        None => symbol.is_truthy().is_ok_and(|is_true| !is_true),
    }
}
