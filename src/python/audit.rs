//! What `tictactoe.bots` needs of the core: judging a bot's answers.

use numpy::PyReadonlyArray2;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::moves::{play, to_square};
use super::position::{PyPosition, numbers};
use super::symbol::to_cell;
use super::weights::from_pairs;
use crate::{Audit, Mark, Odds, Policy, Position, Square, Weights, audit};

/// Return the number of the square that `move` means, which must be legal in `position`.
#[pyfunction]
pub fn read_move(position: &PyPosition, r#move: &Bound<'_, PyAny>) -> PyResult<usize> {
    let square = to_square(r#move, position.core)?;
    play(position.core, square).map(|_| square.number())
}

/// Audit one seat by a bot's `answers`, and return the findings by a SeatReport's field names.
///
/// `answers[position]` counts how often each answer was given there. An answer is a tuple of
/// `(move, weight)`, and an empty one is a fault.
#[pyfunction]
pub fn audit_answers<'py>(
    seat: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyDict>,
) -> PyResult<Findings<'py>> {
    let (seat, mut policy) = (to_seat(seat)?, Policy::default());
    // `items` is a copy: PyO3 panics if a dict changes under its iterator.
    for item in answers.items() {
        let (position, counts): (Bound<'_, PyPosition>, Bound<'_, PyDict>) = item.extract()?;
        let position = position.get().core;
        if position.turn() == seat {
            for item in counts.items() {
                let (answer, times): (Bound<'_, PyAny>, f64) = item.extract()?;
                policy.add(position, &from_pairs(position, &answer)?, times);
            }
        }
    }
    findings(answers.py(), seat, &policy)
}

/// As `audit_answers`, for a `table` that has a row of weights for each position.
#[pyfunction]
pub fn audit_table<'py>(
    seat: &Bound<'py, PyAny>,
    table: PyReadonlyArray2<'py, f64>,
) -> PyResult<Findings<'py>> {
    let (seat, mut policy) = (to_seat(seat)?, Policy::default());
    for_each_row(&table, |position, weights| policy.add(position, weights, 1.0))?;
    findings(table.py(), seat, &policy)
}

/// Raise a ValueError that names the first row with an invalid weight on a legal move.
#[pyfunction]
pub fn check_table(table: PyReadonlyArray2<'_, f64>) -> PyResult<()> {
    for_each_row(&table, |_, _| {})
}

fn for_each_row(
    table: &PyReadonlyArray2<'_, f64>,
    mut visit: impl FnMut(Position, &Weights),
) -> PyResult<()> {
    let rows = table.as_slice()?.chunks_exact(9).filter_map(|row| row.first_chunk());
    for (&position, row) in Position::all().iter().zip(rows) {
        let weights = Weights::from_row(row, position.legal_moves()).map_err(|why| {
            PyValueError::new_err(format!("row {} ({position}): {why}", position.index()))
        })?;
        visit(position, &weights);
    }
    Ok(())
}

fn to_seat(seat: &Bound<'_, PyAny>) -> PyResult<Mark> {
    to_cell(seat)?.ok_or_else(|| PyValueError::new_err("a seat is 'X' or 'O'"))
}

fn findings<'py>(py: Python<'py>, seat: Mark, policy: &Policy) -> PyResult<Findings<'py>> {
    let Audit { losing_line, mistakes, faults, vs_random, worst_case } = audit(seat, policy);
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
