//! What each move leads to, on any board.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::cache::cached;
use super::move_analysis::PyMoveAnalysis;
use super::naming::Naming;
use super::sides::{no_move, sides_of};
use crate::{NoMove, Position};

/// Return `{(row, col): MoveAnalysis}` for each move of `symbol`, the best first.
///
/// The board may hold any two symbols, and either may have begun. The result is empty if the game
/// is over. It raises ValueError if it cannot be `symbol`'s turn.
///
/// >>> moves = analyze(["XX ", " O ", "   "], "O")
/// >>> list(moves)[0], moves[0, 2].reason, moves[2, 2].value
/// ((0, 2), 'block', -1)
#[pyfunction]
pub fn analyze<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    moves_of(board, symbol, Naming::RowCol)
}

/// Return `{name: MoveAnalysis}` for each move of the symbol `player`, the best first.
///
/// The arguments and the errors are those of `tictactoe.analyze`.
///
/// >>> list(analyze(dict(zip(SQUARES, "XX  O    ")), player="O"))[0]
/// 'A3'
#[pyfunction(name = "analyze")]
pub fn a1_analyze<'py>(
    board: &Bound<'py, PyAny>,
    player: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    moves_of(board, player, Naming::A1)
}

#[inline(always)]
fn moves_of<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
    naming: Naming,
) -> PyResult<Bound<'py, PyDict>> {
    // Copying a dict is much quicker than filling one, so each is kept, by the position's index.
    static DICTS: [[OnceLock<Py<PyDict>>; Position::COUNT]; Naming::COUNT] =
        [const { [const { OnceLock::new() }; Position::COUNT] }; Naming::COUNT];
    let (py, sides) = (board.py(), sides_of(board, symbol)?);
    match sides.position() {
        Ok(position) => {
            let slot = &DICTS[naming as usize][position.index()];
            cached(slot, || new_dict(py, position, naming))?.bind(py).copy()
        }
        Err(NoMove::Won | NoMove::Lost | NoMove::Drawn) => Ok(PyDict::new(py)),
        Err(why @ NoMove::OutOfTurn) => Err(no_move(why, sides, symbol)),
    }
}

#[cold]
fn new_dict(py: Python<'_>, position: Position, naming: Naming) -> PyResult<Py<PyDict>> {
    let moves = PyDict::new(py);
    for analysis in position.analyze() {
        moves.set_item(naming.name(py, analysis.square)?, PyMoveAnalysis::from(analysis))?;
    }
    Ok(moves.unbind())
}
