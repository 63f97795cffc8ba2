//! What to do instead, for the wrong arguments that beginners often pass.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyString, PyTuple, PyType};

use super::player::Player;
use super::quote::quote;
use crate::{Level, Mark, Square};

/// The forms that a move may have.
pub const MOVE_FORMS: &str = "a move is a number 0-8, a name such as 'B2', or a pair (row, col)";

/// `message`, followed by the advice if there is any.
pub fn with_advice(message: String, advice: Option<impl AsRef<str>>) -> String {
    match advice {
        Some(advice) => format!("{message}; {}", advice.as_ref()),
        None => message,
    }
}

/// For a `value` where an integer belongs.
pub fn for_integer(value: &Bound<'_, PyAny>) -> Option<String> {
    if value.is_instance_of::<PyString>() || value.hasattr("__float__").ok()? {
        let class = value.get_type().name().ok()?;
        return Some(format!("convert a {class} with int(...)"));
    }
    None
}

/// For a `value` where a row or a column belongs.
pub fn for_coordinate(value: &Bound<'_, PyAny>) -> Option<String> {
    let text = value.cast::<PyString>().ok().and_then(|text| text.to_str().ok());
    if let Some(square) = text.and_then(|text| Square::named(&text.to_ascii_uppercase())) {
        return Some(format!("{square} is row {}, column {}", square.row(), square.col()));
    }
    if value.is_instance_of::<Player>() || text.and_then(Mark::read).is_some() {
        return Some("the symbol comes last, as in make_move(board, row, col, 'X')".to_owned());
    }
    if text.is_some_and(|text| text.starts_with(char::is_alphabetic)) {
        return Some("rows and columns are numbered 0 to 2".to_owned());
    }
    if value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>() {
        return Some("unpack a pair first, as in row, col = move".to_owned());
    }
    for_integer(value)
}

/// For a `value` where a board belongs.
pub fn for_board(value: &Bound<'_, PyAny>) -> Option<String> {
    let is_mark = value.extract::<&str>().is_ok_and(|text| Mark::read(text).is_some());
    let advice = if is_mark || value.is_instance_of::<Player>() {
        "the board is the first argument, and the symbol comes after it"
    } else if value.is_instance_of::<PyBool>() {
        "make_move returns True or False, so do not assign its result to the board"
    } else if value.is_instance_of::<PyInt>() {
        "Board() makes an empty one"
    } else if value.is_none() {
        "check that the function that makes the board returns it"
    } else if value.is_callable() {
        return Some(format!("call it first, as in {}()", value.getattr("__name__").ok()?));
    } else {
        return None;
    };
    Some(advice.to_owned())
}

/// For a `value` where a symbol belongs.
pub fn for_symbol(value: &Bound<'_, PyAny>) -> Option<&'static str> {
    let is_player_class = value.cast::<PyType>().ok()?.is_subclass_of::<Player>().ok()?;
    is_player_class.then_some("make a player first, as in Player('X')")
}

/// For a `value` where the symbol of `choose_move` belongs.
pub fn for_mover(value: &Bound<'_, PyAny>) -> Option<&'static str> {
    let Ok(text) = value.cast::<PyString>() else { return for_symbol(value) };
    Level::named(text.to_str().ok()?)
        .map(|_| "the symbol comes before the level, as in choose_move(board, 'O', 'easy')")
}

/// For a `value` that is text, and was meant as a move but names no square.
pub fn for_move(value: &Bound<'_, PyAny>) -> Option<String> {
    let text = value.cast::<PyString>().ok()?.to_str().ok()?;
    if text.trim().parse().ok().and_then(Square::new).is_some() {
        return Some(format!("{MOVE_FORMS}, so use int({})", quote(value)));
    }
    // "D1" has the right form, and really is off the board.
    let has_form_of_name = matches!(text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9']);
    (!has_form_of_name && !text.is_empty()).then(|| MOVE_FORMS.to_owned())
}

/// `error` with `advice` as a note, which a traceback shows from Python 3.11 on.
///
/// A `KeyError` cannot take the advice in its message, because programs read the key from there.
pub fn as_note(py: Python<'_>, error: PyErr, advice: &str) -> PyErr {
    // Python 3.10 has no `add_note`, and the error is right without it.
    let _ = error.value(py).call_method1("add_note", (advice,));
    error
}
