//! The rules of tic-tac-toe, and the Python extension built on them.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `mark`, `square` | [`Mark`] and [`Square`]: what is played, and where |
//! | `square_set` | [`SquareSet`]: a bitboard, and the eight lines |
//! | `grid` | [`Grid`]: any 3 × 3 arrangement of marks |
//! | `notation`, `svg` | A grid as text, and as a picture |
//! | `reading` | [`Grid::read`]: a grid as people draw or print it |
//! | `position` | [`Position`]: a grid that a game reaches, with its turn, moves and result |
//! | `sides` | [`Sides`]: the position of a game that either side began |
//! | `index`, `symmetry` | The numbering of the positions; their eight images |
//! | `solver` | The [`Outcome`] of every position and move under perfect play |
//! | `level` | [`Level`]: the moves that the computer may play |
//! | `weights` | [`Weights`]: how likely each move is |
//! | `audit` | [`audit()`]: a [`Policy`] against every possible opponent |
//! | `tables`, `batch` | [`Tables`]: the game as arrays; [`Batch`]: many games at once |
//! | `python` | The bindings, behind the feature `python`. They decide no rule |
//!
//! ```
//! use tictactoe::{Grid, Mark, Square};
//!
//! let grid: Grid = "XO./OX./...".parse()?;
//! let corner = Square::named("C3").unwrap();
//! let grid = grid.place(corner, Some(Mark::X)).unwrap();
//! assert!(grid.squares_of(Some(Mark::X)).has_line());
//! # Ok::<(), tictactoe::ParseGridError>(())
//! ```

mod audit;
mod batch;
mod grid;
mod index;
mod level;
mod mark;
mod notation;
mod position;
#[cfg(feature = "python")]
mod python;
mod reading;
mod sides;
mod solver;
mod square;
mod square_set;
mod svg;
mod symmetry;
mod tables;
mod weights;

pub use audit::{Audit, Odds, Policy, audit};
pub use batch::{Batch, Step, StepError};
pub use grid::Grid;
pub use level::Level;
pub use mark::{Cell, Mark};
pub use notation::ParseGridError;
pub use position::{IllegalMove, IllegalPosition, Position};
pub use sides::{NoMove, Sides};
pub use solver::{MoveAnalysis, Outcome, Reason};
pub use square::Square;
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
pub use tables::{Observation, Tables};
pub use weights::{BadWeight, Weights};
