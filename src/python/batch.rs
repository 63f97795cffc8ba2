//! The class `Batch`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use numpy::prelude::*;
use numpy::{PyArray1, PyUntypedArray, dtype};
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple};

use super::arrays::require_numpy;
use super::coordinate::integer;
use super::errors::{IllegalMoveError, cannot_play};
use super::quote::{cut_short, quote};
use super::step::PyStep;
use crate::{Batch, Position, StepError};

const MAX_GAMES: i64 = 1 << 24;

/// `n` games, from 1 to 2**24, that advance together. A finished game restarts at once.
///
/// >>> step = Batch(2).step([0, 4])
/// >>> step.legal.sum(axis=1).tolist()
/// [8, 8]
// No Python code runs while the mutex is locked, so it cannot deadlock.
#[pyclass(name = "Batch", module = "tictactoe.arrays", frozen)]
pub struct PyBatch(Mutex<Batch>);

impl PyBatch {
    fn lock(&self) -> MutexGuard<'_, Batch> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl PyBatch {
    #[new]
    fn new(n: &Bound<'_, PyAny>) -> PyResult<Self> {
        require_numpy(n.py())?;
        match integer(n, "number of games")? {
            size @ 1..=MAX_GAMES => Ok(Self(Batch::new(size as usize).map_err(no_room)?.into())),
            _ => Err(PyValueError::new_err(format!(
                "a batch holds 1 to 2**24 games, not {}",
                quote(n)
            ))),
        }
    }

    /// Start every game again, and return the Step that shows them.
    fn reset(&self, py: Python<'_>) -> PyResult<PyStep> {
        let step = self.lock().reset().map_err(no_room)?;
        PyStep::new(py, step)
    }

    /// Play one move in each game, and return a Step.
    ///
    /// `moves` is an array or a list of integers. If any is illegal, IllegalMoveError names its
    /// game, and no game advances.
    fn step(&self, moves: &Bound<'_, PyAny>) -> PyResult<PyStep> {
        let is_list = moves.is_instance_of::<PyList>() || moves.is_instance_of::<PyTuple>();
        let result = if is_list {
            // Not through NumPy, which turns a list with a huge number into floats.
            let numbers = integers(moves)?;
            self.lock().step(&numbers)
        } else {
            let array = to_int64(moves)?.try_into_readonly()?;
            let numbers = array.as_slice()?;
            self.lock().step(numbers)
        };
        match result {
            Ok(step) => PyStep::new(moves.py(), step),
            Err(StepError::Length { games, moves }) => Err(PyValueError::new_err(format!(
                "expected {games} moves, one for each game, found {moves}"
            ))),
            Err(error @ StepError::Memory) => Err(no_room(error)),
            Err(StepError::Move { game, position, why }) => {
                // Read again, as the conversion may have clipped it.
                let moves = if is_list { moves } else { &as_array(moves)? };
                let number = moves.get_item(game)?.call_method0("__index__")?;
                let cause = cannot_play(quote(&number), position, why);
                Err(IllegalMoveError::new_err(format!("game {game}: {cause}")))
            }
        }
    }

    fn __repr__(&self) -> String {
        format!("Batch({})", self.lock().size())
    }

    // The state is each game's `Position.index` in two bytes, the low one first.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let size = self.lock().size();
        let state = PyBytes::new_with(py, 2 * size, |bytes| {
            for (pair, index) in bytes.chunks_exact_mut(2).zip(self.lock().indices()) {
                pair.copy_from_slice(&(index as u16).to_le_bytes());
            }
            Ok(())
        })?;
        (py.get_type::<Self>(), (size,), state).into_pyobject(py)
    }

    fn __setstate__(&self, state: &[u8]) -> PyResult<()> {
        let indices = state.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
        let indices = indices.map(usize::from);
        let mut batch = self.lock();
        if state.len() != 2 * batch.size() || indices.clone().any(|n| n >= Position::COUNT) {
            return Err(PyValueError::new_err("the stored games of the Batch are damaged"));
        }
        *batch = Batch::resume(indices.map(|index| Position::all()[index])).map_err(no_room)?;
        Ok(())
    }
}

fn no_room<E>(_: E) -> PyErr {
    PyMemoryError::new_err("the batch does not fit in memory; use fewer games")
}

/// The numbers in a list or a tuple.
fn integers(moves: &Bound<'_, PyAny>) -> PyResult<Vec<i64>> {
    let mut numbers = Vec::new();
    for number in moves.try_iter()? {
        numbers.try_reserve(1).map_err(no_room)?;
        numbers.push(integer(&number?, "move")?);
    }
    Ok(numbers)
}

/// `moves` itself if Rust can read it as a slice, or else a copy that it can.
fn to_int64<'py>(moves: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let py = moves.py();
    let array = match moves.cast::<PyArray1<i64>>() {
        Ok(array) if array.is_contiguous() && array.is_aligned() => return Ok(array.clone()),
        _ => as_array(moves)?.cast_into::<PyUntypedArray>()?,
    };
    if !matches!(array.dtype().kind(), b'i' | b'u') {
        return Err(PyTypeError::new_err(format!(
            "moves must be integers, not {}",
            cut_short(&array.dtype().str()?)?
        )));
    }
    if array.ndim() != 1 {
        let shape = array.getattr("shape")?;
        return Err(PyValueError::new_err(format!(
            "moves must have one axis, not the shape {shape}"
        )));
    }
    // A huge unsigned number turns negative, and so stays illegal.
    Ok(array.call_method1(intern!(py, "astype"), (dtype::<i64>(py),))?.cast_into()?)
}

fn as_array<'py>(moves: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = moves.py();
    py.import(intern!(py, "numpy"))?.call_method1(intern!(py, "asarray"), (moves,))
}
