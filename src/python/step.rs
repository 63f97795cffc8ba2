//! The record `Step`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use super::arrays::{by_square, flat, planes};
use crate::Step;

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
    pub fn new(py: Python<'_>, step: Step) -> PyResult<Self> {
        Ok(Self {
            index: flat(py, step.index),
            observation: planes(py, step.observation)?,
            legal: by_square(py, step.legal)?,
            reward: flat(py, step.reward),
            done: flat(py, step.done),
        })
    }

    fn fields(&self) -> [&Py<PyAny>; 5] {
        [&self.index, &self.observation, &self.legal, &self.reward, &self.done]
    }
}

#[pymethods]
impl PyStep {
    // For pickle and copy.
    #[new]
    fn from_arrays(
        index: Py<PyAny>,
        observation: Py<PyAny>,
        legal: Py<PyAny>,
        reward: Py<PyAny>,
        done: Py<PyAny>,
    ) -> Self {
        Self { index, observation, legal, reward, done }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), PyTuple::new(py, self.fields())?).into_pyobject(py)
    }

    // A step is frozen, so a cycle through it also has a mutable object, where Python breaks it.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.fields().into_iter().try_for_each(|field| visit.call(field))
    }

    fn __repr__(&self) -> String {
        let Self { index, reward, done, .. } = self;
        format!("Step(index={index}, observation=..., legal=..., reward={reward}, done={done})")
    }
}
