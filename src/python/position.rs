//! The class `Position`.

use std::num::NonZeroU16;
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyList, PyString, PyTuple};

use super::board::grid_of;
use super::cache::cached;
use super::errors::illegal_position;
use super::move_analysis::PyMoveAnalysis;
use super::moves::{play, to_square};
use super::source::Source;
use super::symbol::{to_lists, to_symbol};
use crate::{Mark, Position, Square};

/// A state of a game that X began: immutable, hashable and equal by value.
///
/// With equal counts it is X's turn. If O may have begun, use `analyze` and `winning_line`.
///
/// `source` is any board, or text such as "X../.O./...". A grid that no such game reaches raises
/// IllegalPositionError.
///
/// >>> position = Position().play("B2")
/// >>> position.turn, position.best_moves
/// ('O', (0, 2, 6, 8))
// There is one object for each position, so a move is a lookup and identity is equality.
#[pyclass(name = "Position", module = "tictactoe", frozen, immutable_type)]
pub struct PyPosition {
    pub core: Position,
    /// For each legal move, the index that it leads to. No move leads to index 0.
    successors: [Option<NonZeroU16>; 9],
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
    pub fn of(py: Python<'_>, position: Position) -> PyResult<Py<Self>> {
        Self::at(py, position.index())
    }

    #[inline(always)]
    fn at(py: Python<'_>, index: usize) -> PyResult<Py<Self>> {
        static OBJECTS: [OnceLock<Py<PyPosition>>; Position::COUNT] =
            [const { OnceLock::new() }; Position::COUNT];
        Ok(cached(&OBJECTS[index], || Self::create(py, Position::all()[index]))?.clone_ref(py))
    }

    #[cold]
    fn create(py: Python<'_>, core: Position) -> PyResult<Py<Self>> {
        // Positions with the same moves share a tuple.
        static TUPLES: [OnceLock<Py<PyTuple>>; 512] = [const { OnceLock::new() }; 512];
        let moves = core.legal_moves();
        let slot = &TUPLES[usize::from(moves.bits())];
        let legal_moves = cached(slot, || Ok(numbers(py, moves.iter())?.unbind()))?.clone_ref(py);
        let is_over = PyBool::new(py, core.is_over()).to_owned().unbind();
        let mut successors = [None; 9];
        for (square, next) in core.successors() {
            successors[square.number()] = NonZeroU16::new(next.index() as u16);
        }
        Py::new(py, Self { core, successors, legal_moves, is_over })
    }
}

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (source = Source::Omitted), text_signature = "(source='.../.../...')")]
    fn new(py: Python<'_>, source: Source<'_, '_>) -> PyResult<Py<Self>> {
        let grid = grid_of(source)?;
        Self::of(py, Position::new(grid).map_err(|why| illegal_position(grid, why))?)
    }

    /// Return the position after `move`: a square's number, its name, or `(row, col)`.
    fn play(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        let square = to_square(r#move, self.core)?;
        match self.successors[square.number()] {
            Some(index) => Self::at(r#move.py(), index.get().into()),
            // The rules say why the move is illegal.
            None => Self::of(r#move.py(), play(self.core, square)?),
        }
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

    /// How the game ends for `turn` if both sides play perfectly: +1 a win, 0 a draw, -1 a loss.
    ///
    /// Once someone has won, `turn` is the loser, so the value is -1.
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
///
/// >>> sum(position.is_over for position in positions())
/// 958
#[pyfunction]
pub fn positions(py: Python<'_>) -> PyResult<&Py<PyTuple>> {
    static TUPLE: OnceLock<Py<PyTuple>> = OnceLock::new();
    cached(&TUPLE, || {
        let all = Position::all().iter().map(|&position| PyPosition::of(py, position));
        Ok(PyTuple::new(py, all.collect::<PyResult<Vec<_>>>()?)?.unbind())
    })
}

/// A tuple of the squares' numbers.
pub fn numbers(
    py: Python<'_>,
    squares: impl IntoIterator<Item = Square>,
) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, squares.into_iter().map(Square::number).collect::<Vec<_>>())
}
