//! The classes `Batch` and `Step`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use numpy::prelude::*;
use numpy::{PyArray1, PyUntypedArray, dtype};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::arrays::{by_square, flat, planes, require_numpy};
use super::coordinate::integer;
use super::errors::{IllegalMoveError, cannot_play};
use super::moves::describe;
use crate::{Batch, Step, StepError};

const MAX_GAMES: i64 = 1 << 24;

/// `n` games, from 1 to 2**24, that advance together. A finished game restarts at once.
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
        match integer(n)? {
            size @ 1..=MAX_GAMES => Ok(Self(Batch::new(size as usize).into())),
            _ => Err(PyValueError::new_err(format!(
                "a batch holds 1 to 2**24 games, not {}",
                describe(n)
            ))),
        }
    }

    /// Start every game again, and return the Step that shows them.
    fn reset(&self, py: Python<'_>) -> PyResult<PyStep> {
        let step = self.lock().reset();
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
            let numbers = moves.try_iter()?.map(|number| integer(&number?));
            let numbers = numbers.collect::<PyResult<Vec<_>>>()?;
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
            Err(StepError::Move { game, position, why }) => {
                // Read again, as the conversion may have clipped it.
                let moves = if is_list { moves } else { &as_array(moves)? };
                let number = moves.get_item(game)?.call_method0("__index__")?;
                let cause = cannot_play(describe(&number), position, why);
                Err(IllegalMoveError::new_err(format!("game {game}: {cause}")))
            }
        }
    }

    fn __repr__(&self) -> String {
        format!("Batch({})", self.lock().size())
    }
}

/// `moves` itself if Rust can read it as a slice, or else a copy that it can.
fn to_int64<'py>(moves: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let py = moves.py();
    let array = match moves.cast::<PyArray1<i64>>() {
        Ok(array) if array.is_contiguous() && array.is_aligned() => return Ok(array.clone()),
        _ => as_array(moves)?.cast_into::<PyUntypedArray>()?,
    };
    if !matches!(array.dtype().kind(), b'i' | b'u') {
        return Err(PyTypeError::new_err(format!("moves must be integers, not {}", array.dtype())));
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

/// The games of a Batch, one row each. Where `done`, the first three fields show a new game.
#[pyclass(name = "Step", module = "tictactoe.arrays", frozen, get_all)]
pub struct PyStep {
    /// int32 (n,): the `Position.index` of the position to move in.
    index: Py<PyAny>,
    /// bool (n, 3, 3, 2): plane 0 is the side to move, and plane 1 the other.
    observation: Py<PyAny>,
    /// bool (n, 9): whether each move is legal.
    legal: Py<PyAny>,
    /// float32 (n,): 1 where the move won, else 0.
    reward: Py<PyAny>,
    /// bool (n,): whether the move ended the game.
    done: Py<PyAny>,
}

impl PyStep {
    fn new(py: Python<'_>, step: Step) -> PyResult<Self> {
        Ok(Self {
            index: flat(py, step.index),
            observation: planes(py, step.observation)?,
            legal: by_square(py, step.legal)?,
            reward: flat(py, step.reward),
            done: flat(py, step.done),
        })
    }
}

#[pymethods]
impl PyStep {
    fn __repr__(&self) -> String {
        let Self { index, reward, done, .. } = self;
        format!("Step(index={index}, observation=..., legal=..., reward={reward}, done={done})")
    }
}
