//! The extension module `tictactoe._core`: it converts arguments and errors, and decides no rule.
//!
//! Doc comments on exported items are their Python docstrings.

mod any_board;
mod board;
mod coordinate;
mod functions;
mod pickling;
mod plain_board;
mod player;
mod row;
mod symbol;

use pyo3::prelude::*;

/// The Rust core. Import its public names from `tictactoe`.
#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{
        board::Board,
        functions::{check_winner, is_full, make_move, symbol_rows},
        player::Player,
        row::Row,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
