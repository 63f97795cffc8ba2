//! Boards as people write them: drawn, printed as lists, or in other spellings.
//!
//! A text is read as its writer meant it, or refused. It passes through these steps:
//!
//! | Module | Job |
//! |---|---|
//! | `spelling` | Gives each character its plainest form. The strict notation is tried next |
//! | `list` | Finds the cells between brackets, if there are any; or else |
//! | `drawing` | Tries each reading of a drawing. Those that give a board must agree |
//! | `spacing` | Finds the rows by their even spacing, where a rule looks like an empty row |
//! | `lines`, `labels`, `rows` | Find the rows for one reading |
//! | `columns` | Finds the cells in those rows |
//! | `cells` | Says what the nine cells hold |

mod cells;
mod columns;
mod drawing;
mod labels;
mod lines;
mod list;
mod rows;
mod spacing;
mod spelling;

use crate::notation::parse_cell;
use crate::{Grid, Mark, ParseGridError};

impl Grid {
    /// The most characters that [`Grid::read`] takes.
    pub const MAX_TEXT: usize = 65_536;

    /// The grid that `text` shows, in the strict notation or as people write one.
    ///
    /// ```
    /// # use tictactoe::Grid;
    /// assert_eq!(Grid::read("× | ○ | 3\n4 | × | 6\n7 | 8 | ○"), "XO./.X./..O".parse());
    /// ```
    pub fn read(text: &str) -> Result<Self, ParseGridError> {
        use ParseGridError::{Ambiguous, Blanks, Character, Number, TooLong};

        if text.chars().nth(Self::MAX_TEXT).is_some() {
            return Err(TooLong);
        }
        let text = spelling::plain(text);
        let text = spelling::unfenced(&text);
        text.parse().or_else(|strict| {
            let found =
                if text.contains(list::OPENING) { list::read(text) } else { drawing::read(text) };
            // Both ways failed. Give the error that best fits what the writer tried.
            found.map_err(|error| match (strict, error) {
                _ if is_all_numbers(text) => Number(None),
                (Character(_), _) | (_, Ambiguous | Blanks) => error,
                _ => strict,
            })
        })
    }

    /// Whether `text` is one cell, as any board text may spell it.
    pub fn is_cell(text: &str) -> bool {
        cells::read_cell(&spelling::plain(text)).is_ok()
    }

    /// Whether `text` is an empty square, as any board text may spell it.
    pub fn is_empty_cell(text: &str) -> bool {
        cells::read_cell(&spelling::plain(text)) == Ok(None)
    }

    /// The grid with these cells, row by row, each spelled as in any board text.
    pub fn read_cells(cells: [&str; 9]) -> Result<Self, ParseGridError> {
        cells::read(&[cells.map(spelling::plain).iter().map(String::as_str).collect()])
    }
}

impl Mark {
    /// The mark that `text` spells in board text, as `"○"` spells O.
    pub fn read(text: &str) -> Option<Self> {
        let character = spelling::plain(text).parse().ok()?;
        parse_cell(character).ok()?
    }
}

/// Whether numbers must stand for the marks: there are enough for a board, and no X or O.
fn is_all_numbers(text: &str) -> bool {
    text.matches(char::is_numeric).count() >= 9 && !text.contains(cells::is_mark)
}
