//! A computer player for the tutorials' boards.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use super::position::PyPosition;
use super::quote::quote;
use super::sides::{no_move, sides_of};
use crate::{Level, Position, Square};

/// Return the computer's move for `symbol` as `(row, col)`. The board is not changed.
///
/// The board may hold any two symbols, and either may have begun. `level` is "easy", "medium" or
/// "perfect". Equal moves are chosen with `rng`, such as `random.Random(0)`, or else with `random`.
/// It raises ValueError if the game is over, or if it cannot be `symbol`'s turn.
///
/// >>> choose_move(["XX ", " O ", "   "], "O")
/// (0, 2)
#[pyfunction]
#[pyo3(
    signature = (board, symbol, level = Level::Perfect, *, rng = None),
    text_signature = "(board, symbol, level='perfect', *, rng=None)"
)]
pub fn choose_move<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
    level: Level,
    rng: Option<&Bound<'py, PyAny>>,
) -> PyResult<(usize, usize)> {
    let square = choose(board, symbol, level, rng)?;
    Ok((square.row(), square.col()))
}

/// Return the computer's move for the symbol `player` as a name from "A1" to "C3".
///
/// The arguments and the errors are those of `tictactoe.choose_move`. The board is not changed.
///
/// >>> choose_move(dict(zip(SQUARES, "XX  O    ")), player="O")
/// 'A3'
#[pyfunction(name = "choose_move")]
#[pyo3(
    signature = (board, player, level = Level::Perfect, *, rng = None),
    text_signature = "(board, player, level='perfect', *, rng=None)"
)]
pub fn a1_choose_move<'py>(
    board: &Bound<'py, PyAny>,
    player: &Bound<'py, PyAny>,
    level: Level,
    rng: Option<&Bound<'py, PyAny>>,
) -> PyResult<&'static str> {
    choose(board, player, level, rng).map(Square::name)
}

/// Return a move of `level` in `position`, as a square's number.
#[pyfunction]
pub fn level_move<'py>(
    py: Python<'py>,
    position: &PyPosition,
    level: Level,
    rng: Option<&Bound<'py, PyAny>>,
) -> PyResult<usize> {
    draw(py, position.core, level, rng).map(Square::number)
}

fn choose<'py>(
    board: &Bound<'py, PyAny>,
    symbol: &Bound<'py, PyAny>,
    level: Level,
    rng: Option<&Bound<'py, PyAny>>,
) -> PyResult<Square> {
    let sides = sides_of(board, symbol)?;
    let position = sides.position().map_err(|why| no_move(why, sides, symbol))?;
    draw(board.py(), position, level, rng)
}

/// Draws a move as any `Weighted` bot does, so that the same `rng` gives the same move.
fn draw<'py>(
    py: Python<'py>,
    position: Position,
    level: Level,
    rng: Option<&Bound<'py, PyAny>>,
) -> PyResult<Square> {
    let chance = match rng {
        Some(rng) => chance_from(rng)?,
        None => chance_from(random_module(py)?)?,
    };
    level.choose(position, chance).ok_or_else(|| PyValueError::new_err("the game is over"))
}

/// The module `random`. It is imported on first use, so that `import tictactoe` stays quick.
fn random_module(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static RANDOM: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = RANDOM.get_or_try_init(py, || py.import("random").map(Bound::unbind))?;
    Ok(module.bind(py).as_any())
}

/// One call of `rng.random()`.
fn chance_from(rng: &Bound<'_, PyAny>) -> PyResult<f64> {
    let random = intern!(rng.py(), "random");
    match rng.call_method0(random) {
        Ok(chance) => chance.extract(),
        Err(error) if rng.hasattr(random)? && !rng.is_instance_of::<PyType>() => Err(error),
        Err(_) => Err(PyTypeError::new_err(format!(
            "rng is a generator such as random.Random(0), not {}",
            quote(rng)
        ))),
    }
}
