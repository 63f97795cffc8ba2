//! The fast path for the tutorials' own boards, whose cells are the strings " ", "X" and "O".
//!
//! CPython keeps one object for each of those, so their addresses are enough to tell them apart.
//! Nothing here runs Python code or raises. `None` leaves the call to the general path.

use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::list::BoundListIterator;
use pyo3::types::{PyDict, PyList};

use super::coordinate::coordinate_by_address;
use super::plain_board::keys;
use super::symbol::{find_cell_by_address, other_symbols};
use crate::SquareSet;

#[inline(always)]
pub fn make_move<'py>(
    board: &Bound<'py, PyAny>,
    row: &Bound<'py, PyAny>,
    col: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
) -> Option<bool> {
    let rows = rows(board).filter(|[a, b, c]| !(a.is(b) || a.is(c) || b.is(c)))?;
    let (row, col) = (&rows[coordinate_by_address(row)?], coordinate_by_address(col)?);
    if find_cell_by_address(&row.iter().nth(col)?)?.is_some() {
        return Some(false);
    }
    find_cell_by_address(symbol)?;
    row.set_item(col, symbol).is_ok().then_some(true)
}

#[inline(always)]
pub fn check_winner(board: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> Option<bool> {
    let found = if board.is_exact_instance_of::<PyDict>() {
        // PyO3 panics if another thread changes a dict under its iterator.
        with_critical_section(board, || squares_in_dict(board.cast_exact().ok()?, symbol))?
    } else {
        squares_in_rows(board, symbol)?
    };
    Some(SquareSet::from_bits(found).has_line())
}

#[inline(always)]
pub fn is_full(board: &Bound<'_, PyAny>) -> Option<bool> {
    for row in &rows(board)? {
        for cell in row {
            if find_cell_by_address(&cell)?.is_none() {
                return Some(false);
            }
        }
    }
    Some(true)
}

/// A bit for each square that holds `symbol`.
#[inline(always)]
fn squares_in_rows(board: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> Option<u16> {
    let (mut rows, is_symbol, mut found) = (three(board)?, test_for(symbol)?, 0);
    for row in 0..3 {
        let mut cells = three(&rows.next()?)?;
        for col in 0..3 {
            found |= u16::from(is_symbol(&cells.next()?)?) << (3 * row + col);
        }
    }
    Some(found)
}

/// The same for a dict whose keys are the literals "A1" to "C3" in order: one walk, no look-ups.
#[inline(never)]
fn squares_in_dict(board: &Bound<'_, PyDict>, symbol: &Bound<'_, PyAny>) -> Option<u16> {
    let (is_symbol, mut found, mut items) = (test_for(symbol)?, 0, board.iter());
    for (number, key) in keys(board.py()).iter().enumerate() {
        let (_, cell) = items.next().filter(|(name, _)| name.is(key))?;
        found |= u16::from(is_symbol(&cell)?) << number;
    }
    Some(found)
}

/// A test of whether a cell is `symbol`. It gives `None` for a cell of any other kind.
#[inline(always)]
fn test_for(symbol: &Bound<'_, PyAny>) -> Option<impl Fn(&Bound<'_, PyAny>) -> Option<bool>> {
    let [other, another] = other_symbols(symbol.cast_exact().ok()?)?.map(Bound::as_ptr);
    let symbol = symbol.as_ptr();
    Some(move |cell: &Bound<'_, PyAny>| {
        let cell = cell.as_ptr();
        (cell == symbol || cell == other || cell == another).then_some(cell == symbol)
    })
}

/// The rows, if `board` is three lists of three.
#[inline(always)]
fn rows<'py>(board: &Bound<'py, PyAny>) -> Option<[Bound<'py, PyList>; 3]> {
    let mut rows = three(board)?;
    Some([row(rows.next()?)?, row(rows.next()?)?, row(rows.next()?)?])
}

#[inline(always)]
fn row(row: Bound<'_, PyAny>) -> Option<Bound<'_, PyList>> {
    row.cast_into_exact::<PyList>().ok().filter(|row| row.len() == 3)
}

/// The items of a list of three.
#[inline(always)]
fn three<'py>(list: &Bound<'py, PyAny>) -> Option<BoundListIterator<'py>> {
    let list = list.cast_exact::<PyList>().ok()?;
    if list.len() == 3 { Some(list.iter()) } else { None }
}
