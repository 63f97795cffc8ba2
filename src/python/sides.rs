//! Any board with any two symbols, as the side that is to move sees it.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use super::advice::{self, with_advice};
use super::any_board::AnyBoard;
use super::fast_path;
use super::plain_board::PlainBoard;
use super::player::Player;
use super::quote::quote;
use super::source;
use super::symbol::{find_cell_or_spelling, is_space, means_empty};
use crate::{NoMove, Sides, Square, SquareSet};

/// The squares of `symbol` and those of the other side, or a `ValueError` with the cause.
#[inline(always)]
pub fn sides_of<'py>(board: &Bound<'py, PyAny>, symbol: &Bound<'py, PyAny>) -> PyResult<Sides> {
    match fast_path::sides(board, symbol) {
        Some(sides) => Ok(sides),
        None => any_sides(board, symbol),
    }
}

fn any_sides<'py>(board: &Bound<'py, PyAny>, symbol: &Bound<'py, PyAny>) -> PyResult<Sides> {
    let symbol = &Player::resolve(symbol)?;
    if is_space(symbol)? {
        return Err(PyValueError::new_err(
            "' ' is an empty square; pass the symbol of the side to move, such as 'O'",
        ));
    }
    let grid = match AnyBoard::new(board)? {
        AnyBoard::Board(board) => board.grid(),
        AnyBoard::Position(grid) => grid,
        AnyBoard::Plain(plain) => return plain_sides(board, &plain, symbol),
    };
    let Some(mark) = find_cell_or_spelling(symbol)?.flatten() else {
        let message = format!("on a Board or Position 'X' or 'O' moves, not {}", quote(symbol));
        return Err(PyValueError::new_err(with_advice(message, advice::for_mover(symbol))));
    };
    Ok(Sides::of(grid, mark))
}

/// On a plain board, the opponent's symbol is the first that is neither `symbol` nor `" "`.
fn plain_sides<'py>(
    board: &Bound<'py, PyAny>,
    plain: &PlainBoard<'py>,
    symbol: &Bound<'py, PyAny>,
) -> PyResult<Sides> {
    let mut sides = Sides::default();
    let mut opponent: Option<Bound<'py, PyAny>> = None;
    for square in Square::all() {
        let cell = Player::resolve(&plain.get(square)?)?;
        // A board holds few distinct objects, so most cells are known by their address.
        if cell.is(symbol) {
            sides.mover = sides.mover | square.into();
        } else if opponent.as_ref().is_some_and(|opponent| cell.is(opponent)) {
            sides.opponent = sides.opponent | square.into();
        } else if is_space(&cell)? {
            continue;
        } else if cell.eq(symbol)? {
            sides.mover = sides.mover | square.into();
        } else {
            match &opponent {
                None => opponent = Some(cell),
                Some(opponent) if cell.eq(opponent)? => {}
                Some(opponent) => {
                    check_mover(plain, symbol)?;
                    return Err(third_symbol(board, symbol, opponent, &cell));
                }
            }
            sides.opponent = sides.opponent | square.into();
        }
    }
    if sides.mover == SquareSet::EMPTY {
        check_mover(plain, symbol)?;
    }
    match opponent {
        // A new board of `None` is not a game that `None` has won.
        Some(cell) if sides.opponent.len() > sides.mover.len() + 1 && means_empty(&cell) => {
            let advice = not_empty(board, symbol);
            Err(PyValueError::new_err(format!("the board holds {}; {advice}", quote(&cell))))
        }
        _ => Ok(sides),
    }
}

/// Refuses a `symbol` that looks like a slip, unless the board shows that it is in use.
fn check_mover<'py>(board: &PlainBoard<'py>, symbol: &Bound<'py, PyAny>) -> PyResult<()> {
    match advice::for_mover(symbol) {
        Some(advice) if board.squares_of(symbol)? == SquareSet::EMPTY => {
            Err(PyValueError::new_err(format!(
                "{} is not a symbol on the board; {advice}",
                quote(symbol)
            )))
        }
        _ => Ok(()),
    }
}

/// The error for a `symbol` that cannot move.
#[cold]
pub fn no_move(why: NoMove, sides: Sides, symbol: &Bound<'_, PyAny>) -> PyErr {
    let symbol = quote(&Player::resolve(symbol).unwrap_or_else(|_| symbol.clone()));
    PyValueError::new_err(match why {
        NoMove::Won => format!("the game is over: {symbol} has won"),
        NoMove::Lost => format!("the game is over: {symbol} has lost"),
        NoMove::Drawn => "the game is over: the board is full".to_owned(),
        NoMove::OutOfTurn => format!(
            "it cannot be the turn of {symbol}: it has {} of the marks, and the other side has {}",
            sides.mover.len(),
            sides.opponent.len()
        ),
    })
}

#[cold]
fn third_symbol<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
    second: &Bound<'py, PyAny>,
    third: &Bound<'py, PyAny>,
) -> PyErr {
    // Some boards show its number on each empty square.
    let may_be_empty =
        |cell: &Bound<'py, PyAny>| means_empty(cell) || cell.is_instance_of::<PyInt>();
    let advice = if may_be_empty(second) || may_be_empty(third) {
        not_empty(board, symbol)
    } else {
        "a game has two symbols, and ' ' for an empty square"
    };
    PyValueError::new_err(format!(
        "there is a third kind of cell: {} is to move, and the board holds {} and {}; {advice}",
        quote(symbol),
        quote(second),
        quote(third)
    ))
}

/// Advises `Board(board)` only if that reads the board and `symbol` can move on it.
#[cold]
fn not_empty(board: &Bound<'_, PyAny>, symbol: &Bound<'_, PyAny>) -> &'static str {
    if matches!(find_cell_or_spelling(symbol), Ok(Some(Some(_)))) && source::read(board).is_ok() {
        "only ' ' is empty here, so put ' ' in the empty squares, or pass Board(board)"
    } else {
        "only ' ' is empty here, so put ' ' in the empty squares"
    }
}
