//! A grid as text: `XO./.X./..O`, and the other ways in which people write one.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Grid, Mark, Square};

/// Why a text is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseGridError {
    /// A character that is neither a cell nor a separator.
    Character(char),
    /// A single run with this many cells, not nine.
    Cells(usize),
    /// This many rows, not three.
    Rows(usize),
    /// A row that does not have three cells.
    RowLength {
        /// Counted from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
    },
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Character(found) => write!(
                f,
                "unexpected {found:?} (U+{:04X}) in board text: a cell is X, O, or . for empty",
                u32::from(found)
            ),
            Self::Cells(found) => write!(f, "board text needs 9 cells, found {found}"),
            Self::Rows(found) => write!(f, "board text needs 3 rows, found {found}"),
            Self::RowLength { row, cells } => {
                write!(f, "row {row} of the board text needs 3 cells, found {cells}")
            }
        }
    }
}

impl std::error::Error for ParseGridError {}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text: String = text.replace("\r\n", "\n").chars().map(to_plain).collect();
        // Spaces are cells only if the text, as it stands, has the shape of a board.
        parse_rows(text.trim_matches('\n').split(['/', '\n'])).or_else(|_| {
            let text = text.replace(' ', "");
            parse_rows(
                text.lines().filter(|line| !line.is_empty()).flat_map(|line| line.split('/')),
            )
        })
    }
}

/// Turns a full-width character into its ASCII twin, and a lone CR into a line end.
fn to_plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '\u{3000}' => ' ',
        '\r' => '\n',
        _ => character,
    }
}

fn parse_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Grid, ParseGridError> {
    let rows: Vec<Vec<Cell>> =
        rows.map(|row| row.chars().map(parse_cell).collect()).collect::<Result<_, _>>()?;
    let cells = rows.concat();
    match rows.len() {
        0 | 1 if cells.len() != 9 => return Err(ParseGridError::Cells(cells.len())),
        1 => {}
        3 => {
            if let Some((row, cells)) = (1..).zip(&rows).find(|(_, cells)| cells.len() != 3) {
                return Err(ParseGridError::RowLength { row, cells: cells.len() });
            }
        }
        count => return Err(ParseGridError::Rows(count)),
    }
    Ok(Square::all().zip(cells).collect())
}

fn parse_cell(character: char) -> Result<Cell, ParseGridError> {
    match character {
        'X' | 'x' => Ok(Some(Mark::X)),
        'O' | 'o' => Ok(Some(Mark::O)),
        '.' | '-' | '_' | ' ' => Ok(None),
        _ => Err(ParseGridError::Character(character)),
    }
}

impl Grid {
    /// Three lines such as `X O .`, which parse back.
    pub fn diagram(self) -> String {
        self.joined(" ", "\n")
    }

    fn joined(self, between_cells: &str, between_rows: &str) -> String {
        let letter = |square| self.get(square).map_or('.', Mark::letter).to_string();
        Square::ROWS.map(|row| row.map(letter).join(between_cells)).join(between_rows)
    }
}

/// One line such as `XO./.X./..O`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.joined("", "/").fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grid_reads_back_from_both_forms() {
        for grid in Grid::all() {
            assert_eq!(grid.to_string().parse(), Ok(grid));
            assert_eq!(grid.diagram().parse(), Ok(grid));
        }
    }

    #[test]
    fn errors_name_the_character_or_the_count() {
        for (text, error) in [
            ("XO./.Z./...", ParseGridError::Character('Z')),
            ("", ParseGridError::Cells(0)),
            ("XO", ParseGridError::Cells(2)),
            ("XO./...", ParseGridError::Rows(2)),
            ("XO./..../..", ParseGridError::RowLength { row: 2, cells: 4 }),
        ] {
            assert_eq!(text.parse::<Grid>(), Err(error));
        }
    }
}
