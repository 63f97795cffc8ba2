//! Whatever a caller passes as a board to the tutorials' functions.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use super::board::Board;
use super::fast_path;
use super::plain_board::PlainBoard;
use super::position::PyPosition;
use super::symbol::{squares_in, to_symbol};
use crate::{Grid, Square, SquareSet};

/// A board argument, classified by who owns its cells.
pub enum AnyBoard<'a, 'py> {
    Board(&'a Board),
    Position(Grid),
    Plain(PlainBoard<'py>),
}

impl<'a, 'py> AnyBoard<'a, 'py> {
    #[inline(always)]
    pub fn new(board: &'a Bound<'py, PyAny>) -> PyResult<Self> {
        // Lists and dicts skip the tests below, which are slow to fail.
        if !board.is_exact_instance_of::<PyList>() && !board.is_exact_instance_of::<PyDict>() {
            if let Ok(board) = board.cast::<Board>() {
                return Ok(Self::Board(board.get()));
            }
            if let Ok(position) = board.cast_exact::<PyPosition>() {
                return Ok(Self::Position(position.get().core.grid()));
            }
        }
        PlainBoard::new(board).map(Self::Plain)
    }

    /// The object on `square`.
    pub fn get(&self, py: Python<'py>, square: Square) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Self::Board(board) => Ok(to_symbol(py, board.grid().get(square)).into_any()),
            Self::Position(grid) => Ok(to_symbol(py, grid.get(square)).into_any()),
            Self::Plain(board) => board.get(square),
        }
    }
}

/// The squares of any `board` that hold `symbol`.
#[inline(always)]
pub fn squares_of<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
) -> PyResult<SquareSet> {
    if let Some(squares) = fast_path::squares_of(board, symbol) {
        return Ok(squares);
    }
    match AnyBoard::new(board)? {
        AnyBoard::Board(board) => squares_in(board.grid(), symbol),
        AnyBoard::Position(grid) => squares_in(grid, symbol),
        AnyBoard::Plain(board) => board.squares_of(symbol),
    }
}
