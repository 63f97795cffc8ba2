//! The tutorials' functions. Each tries the fast path, and then the general one for any board.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::any_board::{AnyBoard, squares_of};
use super::coordinate::square_at;
use super::fast_path;
use super::player::Player;
use crate::Square;

/// Put `symbol` at `board[row][col]` and return True, or return False if the square is taken.
///
/// It changes the caller's own board, and checks neither the turn nor the end of the game.
///
/// >>> board = [[" "] * 3 for _ in range(3)]
/// >>> make_move(board, 1, 1, "X"), make_move(board, 1, 1, "O")
/// (True, False)
#[pyfunction]
pub fn make_move<'py>(
    board: &Bound<'py, PyAny>,
    row: &Bound<'py, PyAny>,
    col: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
) -> PyResult<bool> {
    if let Some(was_free) = fast_path::make_move(board, row, col, symbol) {
        return Ok(was_free);
    }
    // An `__index__` may change the board, so the board is looked at afterwards.
    let square = square_at(row, col)?;
    match AnyBoard::new(board)? {
        AnyBoard::Board(board) => board.place(square, symbol),
        AnyBoard::Position(_) => {
            Err(PyTypeError::new_err("a Position cannot be changed; use position.play(move)"))
        }
        AnyBoard::Plain(board) => board.place(square, symbol),
    }
}

/// Return whether `symbol` fills a row, a column or a diagonal.
///
/// >>> check_winner(["XO ", "XO ", "X  "], "X")
/// True
#[pyfunction]
#[inline(always)]
pub fn check_winner<'py>(board: &Bound<'py, PyAny>, symbol: &Bound<'py, PyAny>) -> PyResult<bool> {
    Ok(squares_of(board, symbol)?.has_line())
}

/// Return whether the symbol `player` fills a row, a column or a diagonal.
///
/// >>> check_winner(dict.fromkeys(SQUARES, " "), player="X")
/// False
// The second tutorial has another name for the argument, and a wrapper in Python would cost time.
#[pyfunction(name = "check_winner")]
pub fn a1_check_winner<'py>(
    board: &Bound<'py, PyAny>,
    player: &Bound<'py, PyAny>,
) -> PyResult<bool> {
    check_winner(board, player)
}

/// Return whether no square is empty. Only " " is empty.
///
/// >>> is_full(["XOX", "XOO", "OX "])
/// False
#[pyfunction]
pub fn is_full(board: &Bound<'_, PyAny>) -> PyResult<bool> {
    if let Some(is_full) = fast_path::is_full(board) {
        return Ok(is_full);
    }
    match AnyBoard::new(board)? {
        AnyBoard::Board(board) => Ok(board.is_full()),
        AnyBoard::Position(grid) => Ok(grid.is_full()),
        AnyBoard::Plain(board) => board.is_full(),
    }
}

/// Return the symbols of any board as three lists, for display.
#[pyfunction]
pub fn symbol_rows<'py>(board: &Bound<'py, PyAny>) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
    let py = board.py();
    let board = AnyBoard::new(board)?;
    let symbol = |&square: &Square| Player::resolve(&board.get(py, square)?);
    Square::ROWS.iter().map(|row| row.iter().map(symbol).collect()).collect()
}
