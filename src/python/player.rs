//! The class `Player`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

/// A player, who holds a `symbol`. Wherever a symbol is expected, a player means its own.
///
/// >>> check_winner(Board("XXX/OO./..."), Player("X"))
/// True
// The symbol lives in the instance's `__dict__`, so it can be changed as in a Python class.
#[pyclass(module = "tictactoe", frozen, subclass, dict, weakref)]
pub struct Player;

impl Player {
    /// The symbol of a player; any other object as it is.
    #[inline(always)]
    pub fn resolve<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        if !object.is_exact_instance_of::<PyString>() && object.is_instance_of::<Self>() {
            object.getattr(intern!(object.py(), "symbol"))
        } else {
            Ok(object.clone())
        }
    }
}

#[pymethods]
impl Player {
    // Arguments are left to `__init__`, so that a subclass can choose its own.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs), text_signature = "(symbol)")]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self
    }

    fn __init__(slf: &Bound<'_, Self>, symbol: &Bound<'_, PyAny>) -> PyResult<()> {
        slf.setattr(intern!(slf.py(), "symbol"), symbol)
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let class = slf.get_type().name()?;
        Ok(match slf.getattr_opt("symbol")? {
            Some(symbol) => format!("{class}({})", symbol.repr()?),
            None => format!("{class}()"),
        })
    }

    // The default method is right, but below protocol 2 it refuses an extension class.
    fn __reduce_ex__<'py>(slf: &Bound<'py, Self>, protocol: i32) -> PyResult<Bound<'py, PyAny>> {
        slf.py().get_type::<PyAny>().call_method1("__reduce_ex__", (slf, protocol.max(2)))
    }
}
