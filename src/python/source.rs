//! What `Board(source)` and `Position(source)` read: text, and containers of cells.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyList, PyMapping, PyString};

use super::plain_board::PlainBoard;
use super::player::Player;
use super::quote::quote;
use super::symbol::find_cell;
use crate::{Cell, Grid, Mark, ParseGridError, Square};

/// A constructor's argument: any board, board text, or nothing for the empty grid.
// Not an `Option` argument, which would take a stray `None` for the empty grid too.
pub enum Source<'a, 'py> {
    Omitted,
    Given(Borrowed<'a, 'py, PyAny>),
}

impl<'a, 'py> FromPyObject<'a, 'py> for Source<'a, 'py> {
    type Error = std::convert::Infallible;

    fn extract(source: Borrowed<'a, 'py, PyAny>) -> Result<Self, Self::Error> {
        Ok(Self::Given(source))
    }
}

/// The grid that a text or a container shows.
pub fn read(source: &Bound<'_, PyAny>) -> PyResult<Grid> {
    if let Ok(text) = source.cast::<PyString>() {
        return Ok(Grid::read(short_text(text)?)?);
    }
    let entries = nine_entries(source)?;
    // Most boards hold only "X", "O" and " ", and need not be converted to text.
    let cells = Square::all().zip(&entries).map(|(square, entry)| Some((square, entry.cell?)));
    if let Some(grid) = cells.collect::<Option<Grid>>() {
        return Ok(grid);
    }
    let mut texts = [const { String::new() }; 9];
    for (text, Entry { symbol, cell }) in texts.iter_mut().zip(entries) {
        *text = match cell {
            Some(cell) => cell.map_or(' ', Mark::letter).to_string(),
            None => spell(&symbol)?,
        };
    }
    Ok(Grid::read_cells(texts.each_ref().map(String::as_str))?)
}

/// `text` for Rust. Its length is checked first, as the conversion may copy it.
fn short_text<'a>(text: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
    if text.len()? > Grid::MAX_TEXT {
        return Err(ParseGridError::TooLong.into());
    }
    text.to_str()
}

/// What a container holds for one square.
struct Entry<'py> {
    symbol: Bound<'py, PyAny>,
    /// Known if the symbol equals "X", "O" or " ".
    cell: Option<Cell>,
}

impl<'py> Entry<'py> {
    fn new(symbol: Bound<'py, PyAny>) -> PyResult<Self> {
        Ok(Self { cell: find_cell(&symbol)?, symbol })
    }
}

/// The entries of `board`, row by row.
fn nine_entries<'py>(board: &Bound<'py, PyAny>) -> PyResult<Vec<Entry<'py>>> {
    let py = board.py();
    let is_list = board.is_instance_of::<PyList>();
    let is_indexed = is_list || board.get_type().hasattr(intern!(py, "__getitem__"))?;
    if !is_indexed {
        // A `Position` cannot be indexed, but its `tolist` gives its rows.
        if let Some(tolist) = board.getattr_opt(intern!(py, "tolist"))? {
            return square_by_square(&tolist.call0()?);
        }
    } else if board.len().is_ok_and(|length| length == 9)
        && (is_list || !(board.is_instance_of::<PyBytes>() || board.cast::<PyMapping>().is_ok()))
    {
        return (0..9).map(|index| Entry::new(board.get_item(index)?)).collect();
    }
    square_by_square(board)
}

fn square_by_square<'py>(board: &Bound<'py, PyAny>) -> PyResult<Vec<Entry<'py>>> {
    let board = PlainBoard::new(board)?;
    Square::all().map(|square| Entry::new(board.get(square)?)).collect()
}

/// A symbol other than "X", "O" and " " as a cell of board text.
fn spell(symbol: &Bound<'_, PyAny>) -> PyResult<String> {
    let symbol = Player::resolve(symbol)?;
    let is_number = !symbol.is_instance_of::<PyBool>() && symbol.hasattr("__float__")?;
    let text = match symbol.cast::<PyString>() {
        Ok(text) => short_text(text).ok().map(str::to_owned),
        Err(_) if symbol.is_none() => Some(String::new()),
        Err(_) if is_number => symbol.str().ok().map(|digits| digits.to_string()),
        Err(_) => None,
    };
    text.filter(|text| Grid::is_cell(text)).ok_or_else(|| {
        PyValueError::new_err(format!(
            "cannot read {} as a cell: a cell is 'X', 'O', or ' ' or None for empty",
            quote(&symbol)
        ))
    })
}
