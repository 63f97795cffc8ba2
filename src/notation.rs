//! The strict notation, `XO./.X./..O`, and the reasons why a text is not a board.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Grid, Mark, Square};

/// Why a text is not a board.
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
    /// A cell with more than one character in it.
    CrowdedCell,
    /// A character outside the rows of a printed list.
    Outside(char),
    /// A number that may stand for a mark, with its value if that is a small integer.
    Number(Option<i8>),
    /// Spaces stand for empty squares, and do not show which.
    Blanks,
    /// A drawing with more than one reading.
    Ambiguous,
    /// More than [`Grid::MAX_TEXT`] characters.
    TooLong,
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
            Self::CrowdedCell => f.write_str("a cell of the board holds more than one character"),
            Self::Outside(found) => write!(f, "unexpected {found:?} outside the rows of the list"),
            Self::Number(found) => {
                match found {
                    Some(number) => write!(f, "'{number}' may stand for a mark")?,
                    None => write!(f, "the numbers may stand for marks")?,
                }
                f.write_str(
                    ", and nothing says which: write X, O, and . for empty \
                     (a number is empty only if every empty square shows its own)",
                )
            }
            Self::Blanks => f.write_str(
                "the board text is ambiguous, as its spaces do not show which squares are empty: \
                 write . for each",
            ),
            Self::Ambiguous => f.write_str(
                "the board text is ambiguous, as the drawing can be read in two ways: \
                 write only its three rows, with . for empty",
            ),
            Self::TooLong => f.write_str("the board text is longer than 65,536 characters"),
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

/// Turns a full-width character into its ASCII equivalent, and a lone CR into a line end.
pub fn to_plain(character: char) -> char {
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
    Ok(Square::all().zip(nine_cells(&rows)?).collect())
}

/// The cells of three rows of three, or of one row of nine.
pub fn nine_cells(rows: &[Vec<Cell>]) -> Result<Vec<Cell>, ParseGridError> {
    let cells = rows.concat();
    match rows.len() {
        0 | 1 if cells.len() != 9 => return Err(ParseGridError::Cells(cells.len())),
        1 => {}
        3 => {
            if let Some((row, cells)) = (1..).zip(rows).find(|(_, cells)| cells.len() != 3) {
                return Err(ParseGridError::RowLength { row, cells: cells.len() });
            }
        }
        count => return Err(ParseGridError::Rows(count)),
    }
    Ok(cells)
}

/// The cell that one character stands for.
pub fn parse_cell(character: char) -> Result<Cell, ParseGridError> {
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
