//! The three squares that have won, on any board.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::any_board::squares_of;
use super::cache::cached;
use super::naming::Naming;

/// Return the line that `symbol` fills, as three `(row, col)` in ascending order, or None.
///
/// It takes what `check_winner` takes. Of two lines, it returns the smaller tuple.
///
/// >>> winning_line(["XO ", "XO ", "X  "], "X")
/// ((0, 0), (1, 0), (2, 0))
#[pyfunction]
pub fn winning_line<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
) -> PyResult<Option<&'static Py<PyTuple>>> {
    find_line(board, symbol, Naming::RowCol)
}

/// Return the line that the symbol `player` fills, as three names in ascending order, or None.
///
/// It takes what `check_winner` takes. Of two lines, it returns the smaller tuple.
///
/// >>> winning_line(dict(zip(SQUARES, "XO XO X  ")), player="X")
/// ('A1', 'B1', 'C1')
#[pyfunction(name = "winning_line")]
pub fn a1_winning_line<'py>(
    board: &Bound<'py, PyAny>,
    player: &Bound<'py, PyAny>,
) -> PyResult<Option<&'static Py<PyTuple>>> {
    find_line(board, player, Naming::A1)
}

#[inline(always)]
fn find_line<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
    naming: Naming,
) -> PyResult<Option<&'static Py<PyTuple>>> {
    // Making a tuple takes longer than finding the line, so each is kept, by the line's bits.
    static TUPLES: [[OnceLock<Py<PyTuple>>; 512]; Naming::COUNT] =
        [const { [const { OnceLock::new() }; 512] }; Naming::COUNT];
    let Some(line) = squares_of(board, symbol)?.first_line() else { return Ok(None) };
    let create = || {
        let names = line.iter().map(|square| naming.name(board.py(), square));
        Ok(PyTuple::new(board.py(), names.collect::<PyResult<Vec<_>>>()?)?.unbind())
    };
    cached(&TUPLES[naming as usize][usize::from(line.bits())], create).map(Some)
}
