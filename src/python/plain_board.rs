//! The tutorials' own boards, rows and mappings, read and written in place.
//!
//! An `__eq__` may run any code between two steps here, so every access is a checked one.

use pyo3::exceptions::{PyKeyError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyDict, PyList, PyMapping, PyString, PyTuple};

use super::advice::{self, with_advice};
use super::matcher::Matcher;
use super::player::Player;
use super::quote::quote;
use super::symbol::is_space;
use crate::{Square, SquareSet};

const HOW_TO_BUILD: &str = "build the board with [[\" \"] * 3 for _ in range(3)]";

/// A board that Python owns. It may hold any symbols.
pub enum PlainBoard<'py> {
    /// Three rows, each found to have three cells.
    Rows([Bound<'py, PyAny>; 3]),
    /// A mapping, which should have the keys `A1` to `C3`.
    Mapping(Bound<'py, PyAny>),
}

impl<'py> PlainBoard<'py> {
    /// Checks the type and the shape of `board`.
    #[inline(always)]
    pub fn new(board: &Bound<'py, PyAny>) -> PyResult<Self> {
        if !board.is_exact_instance_of::<PyList>() {
            if board.is_instance_of::<PyDict>() || board.cast::<PyMapping>().is_ok() {
                return Ok(Self::Mapping(board.clone()));
            }
            check_sequence(board)?;
        }
        let count = length(board)?;
        if count != 3 {
            return Err(wrong_length(count));
        }
        let rows = [item(board, 0)?, item(board, 1)?, item(board, 2)?];
        match [length(&rows[0])?, length(&rows[1])?, length(&rows[2])?] {
            [3, 3, 3] => Ok(Self::Rows(rows)),
            [a, b, c] => Err(wrong_shape(format_args!("3 rows of {a}, {b} and {c} cells"))),
        }
    }

    /// The object on `square`.
    #[inline(always)]
    pub fn get(&self, square: Square) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Self::Rows(rows) => item(&rows[square.row()], square.col()),
            Self::Mapping(mapping) => mapping
                .get_item(key(mapping.py(), square))
                .map_err(|error| explain_key(mapping.py(), error)),
        }
    }

    /// The squares that hold `symbol`.
    pub fn squares_of(&self, symbol: &Bound<'py, PyAny>) -> PyResult<SquareSet> {
        let symbol = Player::resolve(symbol)?;
        match symbol.cast_exact::<PyString>() {
            Ok(text) => {
                let mut matcher = Matcher::new(text);
                self.squares_where(|cell| matcher.matches(cell))
            }
            Err(_) => self.squares_where(|cell| Player::resolve(cell)?.eq(&symbol)),
        }
    }

    fn squares_where(
        &self,
        mut test: impl FnMut(&Bound<'py, PyAny>) -> PyResult<bool>,
    ) -> PyResult<SquareSet> {
        let mut found = SquareSet::EMPTY;
        match self {
            Self::Rows(rows) => {
                for (row, squares) in rows.iter().zip(Square::ROWS) {
                    for (col, square) in squares.into_iter().enumerate() {
                        if test(&item(row, col)?)? {
                            found = found | square.into();
                        }
                    }
                }
            }
            Self::Mapping(_) => {
                for square in Square::all() {
                    if test(&self.get(square)?)? {
                        found = found | square.into();
                    }
                }
            }
        }
        Ok(found)
    }

    /// Whether no square is empty. It looks no further than the first that is.
    pub fn is_full(&self) -> PyResult<bool> {
        self.check_keys()?;
        for square in Square::all() {
            if is_space(&self.get(square)?)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Writes `symbol` on `square` if that is empty, and says whether it was.
    pub fn place(&self, square: Square, symbol: &Bound<'py, PyAny>) -> PyResult<bool> {
        self.check_keys()?;
        if let Self::Rows(rows) = self {
            check_distinct(rows)?;
        }
        if !is_space(&self.get(square)?)? {
            return Ok(false);
        }
        let symbol = Player::resolve(symbol)?;
        match self {
            Self::Rows(rows) => write(&rows[square.row()], square.col(), &symbol)?,
            Self::Mapping(mapping) => mapping.set_item(key(mapping.py(), square), symbol)?,
        }
        Ok(true)
    }

    /// Finds a missing key, for the callers that would not read every square.
    #[inline(always)]
    fn check_keys(&self) -> PyResult<()> {
        match self {
            Self::Rows(_) => Ok(()),
            Self::Mapping(_) => Square::all().try_for_each(|square| self.get(square).map(drop)),
        }
    }
}

/// The squares' names, interned: each is the same object as that literal in a program.
#[inline(always)]
pub fn keys(py: Python<'_>) -> &[Py<PyString>; 9] {
    static KEYS: PyOnceLock<[Py<PyString>; 9]> = PyOnceLock::new();
    KEYS.get_or_init(py, || Square::NAMES.map(|name| PyString::intern(py, name).unbind()))
}

fn key(py: Python<'_>, square: Square) -> &Py<PyString> {
    &keys(py)[square.number()]
}

#[inline(always)]
fn length(sequence: &Bound<'_, PyAny>) -> PyResult<usize> {
    match sequence.cast_exact::<PyList>() {
        Ok(list) => Ok(list.len()),
        Err(_) => other_length(sequence),
    }
}

fn other_length(sequence: &Bound<'_, PyAny>) -> PyResult<usize> {
    let class = sequence.get_type();
    if !class.hasattr(intern!(class.py(), "__len__"))? {
        let found = class.name()?;
        return Err(PyTypeError::new_err(format!(
            "a board and its rows are sequences, not {found}; {HOW_TO_BUILD}"
        )));
    }
    sequence.len()
}

/// `sequence[index]`.
#[inline(always)]
pub fn item<'py>(sequence: &Bound<'py, PyAny>, index: usize) -> PyResult<Bound<'py, PyAny>> {
    // A list's iterator reads it directly, where `get_item` would call into CPython.
    match sequence.cast_exact::<PyList>().ok().and_then(|list| list.iter().nth(index)) {
        Some(item) => Ok(item),
        None => sequence.get_item(index),
    }
}

fn write(row: &Bound<'_, PyAny>, col: usize, symbol: &Bound<'_, PyAny>) -> PyResult<()> {
    row.set_item(col, symbol).map_err(|error| {
        if row.is_exact_instance_of::<PyString>() || row.is_exact_instance_of::<PyTuple>() {
            return PyTypeError::new_err(
                "a row that is a str or a tuple cannot be changed; \
                 use lists, as in board = [list(row) for row in board]",
            );
        }
        // NumPy alone reports a read-only row as a `ValueError`.
        let writeable = row.getattr("flags").and_then(|flags| flags.getattr("writeable"));
        match writeable.and_then(|flag| flag.is_truthy()) {
            Ok(false) => PyTypeError::new_err("the board is a read-only array; use board.copy()"),
            _ => error,
        }
    })
}

/// Refuses objects that cannot be indexed, and arrays with a third axis.
fn check_sequence(board: &Bound<'_, PyAny>) -> PyResult<()> {
    if board.is_instance_of::<PyString>() {
        let advice = advice::for_board(board).unwrap_or_else(|| "read it with Board(text)".into());
        return Err(PyTypeError::new_err(format!("a str is not a board; {advice}")));
    }
    if board.is_instance_of::<PyBytes>() || !board.get_type().hasattr("__getitem__")? {
        let message = format!(
            "a board is a Board, three rows of three cells, or a mapping from A1-C3, not {}",
            board.get_type().name()?
        );
        return Err(PyTypeError::new_err(with_advice(message, advice::for_board(board))));
    }
    match board.getattr_opt("shape")? {
        Some(shape) if shape.len()? > 2 => {
            Err(wrong_shape(format_args!("the shape {}", quote(&shape))))
        }
        _ => Ok(()),
    }
}

/// Refuses `[[" "] * 3] * 3`, on which one move would fill a column.
fn check_distinct([a, b, c]: &[Bound<'_, PyAny>; 3]) -> PyResult<()> {
    if !(a.is(b) || a.is(c) || b.is(c)) {
        return Ok(());
    }
    let shared = if b.is(c) { b } else { a };
    if shared.is_instance_of::<PyString>() || shared.is_instance_of::<PyTuple>() {
        return Ok(()); // Sharing is harmless where nothing can be written.
    }
    Err(PyValueError::new_err(format!(
        "the rows are one list, so a move would land in each of them; {HOW_TO_BUILD}"
    )))
}

#[cold]
fn wrong_shape(found: std::fmt::Arguments<'_>) -> PyErr {
    PyValueError::new_err(format!("a board must be 3 x 3, found {found}; {HOW_TO_BUILD}"))
}

#[cold]
fn wrong_length(count: usize) -> PyErr {
    if count != 9 {
        return wrong_shape(format_args!("a sequence of length {count}"));
    }
    PyValueError::new_err(
        "a board must be 3 x 3, found a sequence of length 9; \
         use three rows of three cells, or read the nine cells with Board(cells)",
    )
}

#[cold]
fn explain_key(py: Python<'_>, error: PyErr) -> PyErr {
    if !error.is_instance_of::<PyKeyError>(py) {
        return error;
    }
    let note = "a mapping needs all the keys 'A1' to 'C3', in upper case; \
                with other keys, list the nine cells row by row and pass Board(cells)";
    advice::as_note(py, error, note)
}
