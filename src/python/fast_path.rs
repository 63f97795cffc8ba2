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
use crate::{Sides, SquareSet};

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

/// The squares that hold `symbol`.
#[inline(always)]
pub fn squares_of(board: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> Option<SquareSet> {
    let is_symbol = test_for(symbol)?;
    let found = read_cells(board, |cell| is_symbol(cell).map(u32::from))?;
    Some(SquareSet::from_bits(found as u16))
}

/// The squares of `symbol`, which is "X" or "O", and those of the other mark.
#[inline(always)]
pub fn sides(board: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> Option<Sides> {
    find_cell_by_address(symbol)??;
    let [other_mark, space] = other_symbols(symbol.cast_exact().ok()?)?.map(Bound::as_ptr);
    // The mover's squares go in the low half of the number, and the opponent's in the high half.
    let found = read_cells(board, |cell| {
        let (is_mover, is_opponent) = (cell.is(symbol), cell.as_ptr() == other_mark);
        let bits = u32::from(is_mover) | u32::from(is_opponent) << 16;
        (bits + u32::from(cell.as_ptr() == space) != 0).then_some(bits)
    })?;
    let [mover, opponent] = [found, found >> 16].map(|half| SquareSet::from_bits(half as u16));
    Some(Sides { mover, opponent })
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

/// What `read` gives for each cell, shifted by the square's number, all in one number.
#[inline(always)]
fn read_cells(
    board: &Bound<'_, PyAny>,
    read: impl Fn(&Bound<'_, PyAny>) -> Option<u32>,
) -> Option<u32> {
    if board.is_exact_instance_of::<PyDict>() {
        // PyO3 panics if another thread changes a dict under its iterator.
        return with_critical_section(board, || read_dict(board.cast_exact().ok()?, read));
    }
    let (mut rows, mut found) = (three(board)?, 0);
    for row in 0..3 {
        let mut cells = three(&rows.next()?)?;
        for col in 0..3 {
            found |= read(&cells.next()?)? << (3 * row + col);
        }
    }
    Some(found)
}

/// The same for a dict whose keys are the literals "A1" to "C3" in order: one walk, no look-ups.
#[inline(never)]
fn read_dict(
    board: &Bound<'_, PyDict>,
    read: impl Fn(&Bound<'_, PyAny>) -> Option<u32>,
) -> Option<u32> {
    let (mut found, mut items) = (0, board.iter());
    for (number, key) in keys(board.py()).iter().enumerate() {
        let (_, cell) = items.next().filter(|(name, _)| name.is(key))?;
        found |= read(&cell)? << number;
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
        // A sum, since `||` becomes a jump at each cell, which the processor cannot predict.
        let matches =
            u8::from(cell == symbol) + u8::from(cell == other) + u8::from(cell == another);
        (matches == 1).then_some(cell == symbol)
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
