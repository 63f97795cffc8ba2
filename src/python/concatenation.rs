//! `cells + row` and `rows + board`, without breaking `cells += row` and `rows += board`.
//!
//! A `Row` or a `Board` should join a list as another list does. If it were a subclass of `list`,
//! Python would see to that, but PyO3 cannot subclass `list`. So both define `__radd__`.
//!
//! Python then calls `__radd__` for `+=` too, before it lets the list extend itself, and passes
//! the same arguments. A new list would be wrong there: other names for the old list would not see
//! the new items. Only the caller's current instruction tells the two apart, so we look at that.
//!
//! `operator.iadd(cells, row)` runs no such instruction, and so gives a new list.

use pyo3::prelude::*;
use pyo3::types::PyList;

/// Since Python 3.11 the instruction `BINARY_OP` serves every operator. This operand means `+=`.
const INPLACE_ADD_OPERAND: u8 = 13;

/// What `__radd__` returns: `left + right`, or `NotImplemented` so that `left` extends itself.
pub fn add_to_list<'py>(
    left: &Bound<'py, PyList>,
    right: &Bound<'py, PyList>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = left.py();
    if caller_is_adding_in_place(py).unwrap_or(false) {
        return Ok(py.NotImplemented().into_bound(py));
    }
    left.add(right)
}

fn caller_is_adding_in_place(py: Python<'_>) -> PyResult<bool> {
    let frame = py.import("sys")?.call_method0("_getframe")?;
    let at: usize = frame.getattr("f_lasti")?.extract()?;
    let code = frame.getattr("f_code")?.getattr("co_code")?;
    let (operation, operand) = (code.get_item(at)?, code.get_item(at + 1)?);
    let name = py.import("opcode")?.getattr("opname")?.get_item(operation)?;
    Ok(name.eq("INPLACE_ADD")? || (name.eq("BINARY_OP")? && operand.eq(INPLACE_ADD_OPERAND)?))
}
