//! The extension module `tictactoe._core`: it converts arguments and errors, and decides no rule.
//!
//! Doc comments on exported items are their Python docstrings.

mod any_board;
mod assignment;
mod audit;
mod board;
mod coordinate;
mod errors;
mod functions;
mod move_analysis;
mod moves;
mod plain_board;
mod player;
mod position;
mod row;
mod symbol;

use pyo3::prelude::*;

/// The Rust core. Import its public names from `tictactoe`.
#[pymodule]
mod _core {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    use crate::Square;

    #[pymodule_export]
    use super::{
        audit::{audit_seat, read_move, read_weights},
        board::Board,
        errors::{IllegalMoveError, IllegalPositionError},
        functions::{check_winner, is_full, make_move, symbol_rows},
        move_analysis::PyMoveAnalysis,
        player::Player,
        position::{PyPosition, positions},
        row::Row,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn add_squares(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("SQUARES", PyTuple::new(module.py(), Square::NAMES)?)
    }
}
