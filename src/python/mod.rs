//! The extension module `tictactoe._core`: it converts arguments and errors, and decides no rule.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `quote`, `errors` | A caller's value in a message; the core's errors as exceptions |
//! | `cache`, `shared_grid` | Objects that are made once; a grid that threads may share |
//! | `player`, `advice` | The class `Player`; what to do instead of passing a wrong argument |
//! | `coordinate`, `moves` | Arguments: an index, and a move |
//! | `symbol`, `matcher` | What stands in a cell, and comparing it |
//! | `plain_board`, `fast_path` | Lists and dicts, read and written in place; a fast path for them |
//! | `source` | What a constructor reads: text, and containers |
//! | `assignment`, `concatenation` | Writing several cells at once; adding a row or a board to a list |
//! | `row`, `board` | The class `Board`, with its live rows |
//! | `move_analysis`, `position` | The classes `MoveAnalysis` and `Position` |
//! | `any_board`, `functions` | The tutorials' functions, on any of those boards |
//! | `level`, `sides`, `choose_move` | The computer's move, on any of those boards |
//! | `naming`, `winning_line`, `analyze` | The line that has won, and what each move leads to |
//! | `weights`, `audit` | What `tictactoe.bots` needs |
//! | `arrays`, `step`, `batch` | What `tictactoe.arrays` needs |
//!
//! A good place to start is `functions::check_winner`. Doc comments on exported items are their
//! Python docstrings. Each `#[inline(always)]` and `#[cold]` saves a hot call at least 2% of its
//! instructions: passing a `PyResult` on can cost more than the work itself.

mod advice;
mod analyze;
mod any_board;
mod arrays;
mod assignment;
mod audit;
mod batch;
mod board;
mod cache;
mod choose_move;
mod concatenation;
mod coordinate;
mod errors;
mod fast_path;
mod functions;
mod level;
mod matcher;
mod move_analysis;
mod moves;
mod naming;
mod plain_board;
mod player;
mod position;
mod quote;
mod row;
mod shared_grid;
mod sides;
mod source;
mod step;
mod symbol;
mod weights;
mod winning_line;

use pyo3::prelude::*;

/// The Rust core. Import its public names from `tictactoe`.
#[pymodule]
mod _core {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use super::{
        analyze::analyze,
        arrays::table_arrays,
        audit::{audit_answers, audit_table, check_table, read_move},
        batch::PyBatch,
        board::Board,
        choose_move::{choose_move, level_move},
        errors::{IllegalMoveError, IllegalPositionError},
        functions::{check_winner, is_full, make_move, symbol_rows},
        level::level_moves,
        move_analysis::PyMoveAnalysis,
        player::Player,
        position::{PyPosition, positions},
        row::Row,
        step::PyStep,
        weights::{draw_move, read_weights},
        winning_line::winning_line,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// The benchmark refuses to time such a build.
    #[pymodule_export]
    const DEBUG_BUILD: bool = cfg!(debug_assertions);

    /// Do nothing. The benchmark times it as the least that any call into Rust costs.
    #[pyfunction]
    fn do_nothing() {}

    /// Return `id(object)`, but raise no audit event. An audit hook makes `id` slow.
    #[pyfunction]
    fn quiet_id(object: &Bound<'_, PyAny>) -> usize {
        object.as_ptr().addr()
    }

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("SQUARES", PyTuple::new(py, super::plain_board::keys(py))?)?;

        // Pickle finds a function by its module and its name.
        for (name, function) in [
            ("a1_check_winner", wrap_pyfunction!(super::functions::a1_check_winner, module)?),
            ("a1_choose_move", wrap_pyfunction!(super::choose_move::a1_choose_move, module)?),
            ("a1_winning_line", wrap_pyfunction!(super::winning_line::a1_winning_line, module)?),
            ("a1_analyze", wrap_pyfunction!(super::analyze::a1_analyze, module)?),
        ] {
            function.setattr("__module__", "tictactoe.a1")?;
            module.add(name, function)?;
        }

        // Python has loaded this module already; `collections.abc` would load several more.
        let sequence = py.import("_collections_abc")?.getattr("Sequence")?;
        for class in [py.get_type::<Board>(), py.get_type::<Row>()] {
            sequence.call_method1("register", (class,))?;
        }
        Ok(())
    }
}
