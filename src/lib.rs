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

mod grid;
mod mark;
mod notation;
#[cfg(feature = "python")]
mod python;
mod square;
mod square_set;
mod svg;

pub use grid::Grid;
pub use mark::{Cell, Mark};
pub use notation::ParseGridError;
pub use square::Square;
pub use square_set::SquareSet;
