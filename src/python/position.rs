//! The class `Position`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBool, PyList, PyString, PyTuple};

use super::any_board::Source;
use super::errors::illegal_position;
use super::move_analysis::PyMoveAnalysis;
use super::moves::{play, to_square};
use super::symbol::{to_lists, to_symbol};
use crate::{Mark, Position, Square, SquareSet};

/// A legal state of a game: immutable, hashable and equal by value.
///
/// `source` is any board, or text such as "X../.O./...". A grid that no game reaches raises
/// IllegalPositionError.
// There is one object for each position, so a move allocates nothing and identity is equality.
#[pyclass(name = "Position", module = "tictactoe", frozen, immutable_type)]
pub struct PyPosition {
    pub core: Position,
    // Python reads these two straight from the object, with no call into Rust.
    /// The squares that can be played, in ascending order; none once the game is over.
    #[pyo3(get)]
    legal_moves: Py<PyTuple>,
    /// Whether the game is won or drawn.
    #[pyo3(get)]
    is_over: Py<PyBool>,
}

impl PyPosition {
    /// The one object for `position`.
    #[inline]
    pub fn of(py: Python<'_>, position: Position) -> PyResult<Py<Self>> {
        Ok(Self::all(py)?[position.index()].clone_ref(py))
    }

    #[inline]
    fn all(py: Python<'_>) -> PyResult<&'static Vec<Py<Self>>> {
        static ALL: PyOnceLock<Vec<Py<PyPosition>>> = PyOnceLock::new();
        if let Some(all) = ALL.get(py) {
            return Ok(all);
        }
        // Built outside the lock: allocating can run a finalizer, which may ask for a position.
        let all = Self::create_all(py)?;
        Ok(ALL.get_or_init(py, || all))
    }

    #[cold]
    fn create_all(py: Python<'_>) -> PyResult<Vec<Py<Self>>> {
        let sets = (0..512).map(|bits| numbers(py, SquareSet::from_bits(bits).iter()));
        let tuples = sets.collect::<PyResult<Vec<_>>>()?;
        let create = |&core: &Position| {
            let legal_moves = tuples[usize::from(core.legal_moves().bits())].clone().unbind();
            let is_over = PyBool::new(py, core.is_over()).to_owned().unbind();
            Py::new(py, Self { core, legal_moves, is_over })
        };
        Position::all().iter().map(create).collect()
    }
}

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (source = Source::Omitted), text_signature = "(source='.../.../...')")]
    fn new(py: Python<'_>, source: Source<'_, '_>) -> PyResult<Py<Self>> {
        let grid = source.to_grid()?;
        Self::of(py, Position::new(grid).map_err(|why| illegal_position(grid, why))?)
    }

    /// Return the position after `move`: a square's number, its name, or `(row, col)`.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        Self::of(r#move.py(), play(self.core, to_square(r#move, self.core)?)?)
    }

    /// "X" or "O": who moves next, or would if the game were not over.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        to_symbol(py, Some(self.core.turn()))
    }

    /// "X", "O" or None.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        self.core.winner().map(|mark| to_symbol(py, Some(mark)))
    }

    /// The winner's three squares in ascending order, or None.
    #[getter]
    fn winning_line<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.core.grid().winning_line().map(|line| numbers(py, line.iter())).transpose()
    }

    /// Nine characters, with a space for an empty square.
    #[getter]
    fn cells(&self) -> String {
        Square::all().map(|square| self.core.grid().get(square).map_or(' ', Mark::letter)).collect()
    }

    /// Board text, such as "X../.O./...".
    #[getter]
    fn text(&self) -> String {
        self.core.to_string()
    }

    /// The place of this position in `positions()`, 0-5477. It is the same in every release.
    #[getter]
    fn index(&self) -> usize {
        self.core.index()
    }

    /// +1, 0 or -1 for `turn`, under perfect play. A won game is -1.
    #[getter]
    fn value(&self) -> i8 {
        self.core.outcome().value
    }

    /// The moves left under perfect play, where the winner hurries and the loser delays.
    #[getter]
    fn plies(&self) -> u8 {
        self.core.outcome().plies
    }

    /// Every move that achieves both `value` and `plies`, in ascending order.
    #[getter]
    fn best_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        numbers(py, self.core.best_moves().iter())
    }

    /// Return a MoveAnalysis for each legal move, the best first and ties by square.
    fn analyze<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.core.analyze().into_iter().map(PyMoveAnalysis::from))
    }

    /// Return `(position, squares)`: the rotation or reflection with the lowest index, and where
    /// each square lands in it.
    fn canonical<'py>(&self, py: Python<'py>) -> PyResult<(Py<Self>, Bound<'py, PyTuple>)> {
        let (image, symmetry) = self.core.canonical();
        Ok((Self::of(py, image)?, numbers(py, symmetry)?))
    }

    /// Return the cells as a new list of three lists.
    fn tolist<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        to_lists(py, self.core.grid())
    }

    // By index and not by address, so that a set of positions has the same order in every run.
    fn __hash__(&self) -> usize {
        self.core.index()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.core)
    }

    fn __str__(&self) -> String {
        self.core.grid().diagram()
    }

    fn _repr_svg_(&self) -> String {
        self.core.grid().svg()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.text(),)).into_pyobject(py)
    }
}

/// Return all 5,478 positions, in the order of their `index`.
#[pyfunction]
pub fn positions(py: Python<'_>) -> PyResult<&Py<PyTuple>> {
    static TUPLE: PyOnceLock<Py<PyTuple>> = PyOnceLock::new();
    let all = PyPosition::all(py)?;
    TUPLE.get_or_try_init(py, || Ok(PyTuple::new(py, all)?.unbind()))
}

/// A tuple of the squares' numbers.
pub fn numbers(
    py: Python<'_>,
    squares: impl IntoIterator<Item = Square>,
) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, squares.into_iter().map(Square::number).collect::<Vec<_>>())
}
