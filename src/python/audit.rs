//! What `tictactoe.bots` needs of the core: checking a bot's answers, and the search.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyMapping, PyTuple};

use super::moves::{play, to_square};
use super::position::{PyPosition, numbers};
use super::quote::quote;
use super::symbol::to_cell;
use crate::{Audit, Odds, Policy, Position, Square, audit};

/// Return the number of the square that `move` means, which must be legal in `position`.
#[pyfunction]
pub fn read_move(position: &PyPosition, r#move: &Bound<'_, PyAny>) -> PyResult<usize> {
    let square = to_square(r#move, position.core)?;
    play(position.core, square).map(|_| square.number())
}

/// Return `{move: weight}` as `{number: positive float}`, or raise why it makes no sense.
#[pyfunction]
pub fn read_weights<'py>(
    position: &PyPosition,
    weights: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let Ok(mapping) = weights.cast::<PyMapping>() else {
        let found = quote(weights);
        return Err(PyTypeError::new_err(format!("weights are {{move: weight}}, not {found}")));
    };
    let mut totals = [0.0; 9];
    for (square, weight) in checked_weights(position.core, mapping.items()?.as_any())? {
        totals[square.number()] += weight; // 4 and "B2" are one move.
    }
    if !totals.iter().all(|total: &f64| total.is_finite()) {
        return Err(PyValueError::new_err("the weights of one square add up to infinity"));
    }
    let positive = totals.into_iter().enumerate().filter(|&(_, total)| total > 0.0);
    let weights = positive.into_py_dict(weights.py())?;
    if weights.is_empty() {
        return Err(PyValueError::new_err("no move has a positive weight"));
    }
    Ok(weights)
}

/// The legal moves with a positive weight, from pairs of a move and its weight.
fn checked_weights(position: Position, pairs: &Bound<'_, PyAny>) -> PyResult<Vec<(Square, f64)>> {
    let mut weights = Vec::with_capacity(9);
    for pair in pairs.try_iter()? {
        let (attempt, weight): (Bound<'_, PyAny>, f64) = pair?.extract()?;
        let square = to_square(&attempt, position)?;
        if !(weight.is_finite() && weight >= 0.0) {
            return Err(PyValueError::new_err(format!(
                "the weight of {square} must be finite and not negative, not {weight}"
            )));
        }
        // A taken square may be listed with weight 0, as a masked policy lists it.
        if weight > 0.0 {
            play(position, square)?;
            weights.push((square, weight));
        }
    }
    Ok(weights)
}

/// Audit one seat, and return the findings by the names of a SeatReport's fields.
///
/// `answers[position]` counts how often each answer was given there. An answer is a tuple of
/// `(move, weight)`, and an empty one is a fault.
#[pyfunction]
pub fn audit_seat<'py>(
    seat: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyDict>,
) -> PyResult<Findings<'py>> {
    let py = answers.py();
    let seat = to_cell(seat)?.ok_or_else(|| PyValueError::new_err("a seat is 'X' or 'O'"))?;
    let mut policy = Policy::default();
    // `items` is a copy: PyO3 panics if a dict changes under its iterator.
    for item in answers.items() {
        let (position, counts): (Bound<'_, PyPosition>, Bound<'_, PyDict>) = item.extract()?;
        let position = position.get().core;
        for item in counts.items().into_iter().filter(|_| position.turn() == seat) {
            let (answer, times): (Bound<'_, PyAny>, f64) = item.extract()?;
            policy.add(position, &checked_weights(position, &answer)?, times);
        }
    }
    let Audit { losing_line, mistakes, faults, vs_random, worst_case } = audit(seat, &policy);
    let object = |position| PyPosition::of(py, position);
    let mistake = |(position, square): (Position, Square)| Ok((object(position)?, square.number()));
    let Odds { win, draw, loss } = vs_random;
    Ok(Findings {
        losing_line: losing_line.map(|line| numbers(py, line)).transpose()?,
        mistakes: mistakes.into_iter().map(mistake).collect::<PyResult<_>>()?,
        faults: faults.into_iter().map(object).collect::<PyResult<_>>()?,
        vs_random: (win, draw, loss),
        worst_case,
    })
}

/// An `Audit` in Python's types. It becomes a dict.
#[derive(IntoPyObject)]
pub struct Findings<'py> {
    losing_line: Option<Bound<'py, PyTuple>>,
    mistakes: Vec<(Py<PyPosition>, usize)>,
    faults: Vec<Py<PyPosition>>,
    vs_random: (f64, f64, f64),
    worst_case: f64,
}
