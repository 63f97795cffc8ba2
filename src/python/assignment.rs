//! Assignment to several rows or cells of a `Board`, whose size cannot change.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use super::quote::quote;
use super::symbol::to_cell;
use crate::{Cell, Square};

/// The places that `slice` selects out of three.
pub fn sliced<T: Copy>(places: [T; 3], slice: &Bound<'_, PyAny>) -> PyResult<Vec<T>> {
    let indices = (0, 1, 2).into_pyobject(slice.py())?.into_any();
    let selected: Vec<usize> = indices.get_item(slice)?.extract()?;
    Ok(selected.into_iter().map(|index| places[index]).collect())
}

/// Pairs each place with its item of the iterable `values`. `noun` names them in the error.
pub fn pair_up<'py, T>(
    places: Vec<T>,
    values: &Bound<'py, PyAny>,
    noun: &str,
) -> PyResult<Vec<(T, Bound<'py, PyAny>)>> {
    let needed = places.len();
    let wrong = |found: &str| {
        format!("expected {needed} {noun}, found {found}; to write one cell, use board[row][col]")
    };
    let items = values.try_iter().map_err(|error| match values.hasattr("__iter__") {
        Ok(false) => PyTypeError::new_err(wrong(&quote(values))),
        _ => error,
    })?;
    let values: Vec<_> = items.take(needed + 1).collect::<PyResult<_>>()?;
    if values.len() != needed {
        let found =
            if values.len() > needed { "more".to_owned() } else { values.len().to_string() };
        return Err(PyValueError::new_err(wrong(&found)));
    }
    Ok(places.into_iter().zip(values).collect())
}

/// Pairs each square with the cell that its item of the iterable `symbols` stands for.
pub fn cells_for(
    squares: Vec<Square>,
    symbols: &Bound<'_, PyAny>,
) -> PyResult<Vec<(Square, Cell)>> {
    let pairs = pair_up(squares, symbols, "cells")?;
    pairs.iter().map(|(square, symbol)| Ok((*square, to_cell(symbol)?))).collect()
}

/// The error for `del`.
pub fn cannot_delete() -> PyErr {
    PyTypeError::new_err("a Board is always 3 x 3; write ' ' to empty a cell")
}
