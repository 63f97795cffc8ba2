//! Python's `cell == symbol`, for one string and many cells.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::player::Player;
use super::symbol::other_symbols;

/// Finds a symbol among cells. A board holds few distinct objects, so most are known by address.
///
/// That is safe only for a plain `str`. Other objects may not equal themselves, as NaN does not.
pub struct Matcher<'a, 'py> {
    symbol: &'a Bound<'py, PyString>,
    /// Strings that differ from the symbol, or the symbol itself until one is found.
    others: [Bound<'py, PyAny>; 2],
}

impl<'a, 'py> Matcher<'a, 'py> {
    pub fn new(symbol: &'a Bound<'py, PyString>) -> Self {
        let others = other_symbols(symbol).unwrap_or([symbol; 2]);
        Self { symbol, others: others.map(|other| other.clone().into_any()) }
    }

    /// Whether `cell`, which may be a `Player`, equals the symbol.
    pub fn matches(&mut self, cell: &Bound<'py, PyAny>) -> PyResult<bool> {
        if cell.is(self.symbol) {
            Ok(true)
        } else if cell.is(&self.others[0]) || cell.is(&self.others[1]) {
            Ok(false)
        } else {
            self.compare(cell)
        }
    }

    #[cold]
    fn compare(&mut self, cell: &Bound<'py, PyAny>) -> PyResult<bool> {
        let is_equal = Player::resolve(cell)?.eq(self.symbol)?;
        if !is_equal && cell.is_exact_instance_of::<PyString>() {
            self.others.swap(0, 1);
            self.others[0] = cell.clone();
        }
        Ok(is_equal)
    }
}
