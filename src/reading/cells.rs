//! What the cells of a board hold, once the text is split into cells.

use crate::notation::{nine_cells, parse_cell};
use crate::{Cell, Grid, ParseGridError, Square};

/// The text of each cell, row by row.
pub type Table<'a> = Vec<Vec<&'a str>>;

/// What may stand around a mark in its cell, as in `_X_|___|_O_`.
pub const PADDING: [char; 3] = [' ', '\t', '_'];

/// The ways to number the squares: from 0, from 1, and as on a numeric keypad.
const NUMBERINGS: [[&str; 9]; 3] = [
    ["0", "1", "2", "3", "4", "5", "6", "7", "8"],
    ["1", "2", "3", "4", "5", "6", "7", "8", "9"],
    ["7", "8", "9", "4", "5", "6", "1", "2", "3"],
];

/// The grid of three rows of three cells, or of one row of nine.
pub fn read(table: &[Vec<&str>]) -> Result<Grid, ParseGridError> {
    let row = |texts: &Vec<&str>| texts.iter().map(|text| read_cell(text)).collect();
    let rows: Vec<Vec<Cell>> = table.iter().map(row).collect::<Result<_, _>>()?;
    let grid: Grid = Square::all().zip(nine_cells(&rows)?).collect();

    // A number is an empty square only if every empty square shows its own.
    let texts: Vec<&str> = table.iter().flatten().map(|text| bare(text)).collect();
    let fits = |numbering: &[&str; 9]| {
        grid.squares_of(None).iter().map(Square::number).all(|n| texts[n] == numbering[n])
    };
    match texts.iter().find(|text| is_number(text)) {
        Some(number) if !NUMBERINGS.iter().any(fits) => {
            Err(ParseGridError::Number(number.parse().ok()))
        }
        _ => Ok(grid),
    }
}

/// Whether `character` is an X or an O.
pub fn is_mark(character: char) -> bool {
    matches!(parse_cell(character), Ok(Some(_)))
}

/// Each character of `text`, as a cell of its own.
pub fn characters(text: &str) -> Vec<&str> {
    text.matches(|_| true).collect()
}

/// A cell without its padding and its quotes.
fn bare(text: &str) -> &str {
    unquoted(text.trim()).trim_matches(PADDING)
}

/// `text` without the quotes around it, if it has them.
pub fn unquoted(text: &str) -> &str {
    text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text)
}

/// What one cell holds. A number counts as empty, which [`read`] then checks.
pub fn read_cell(text: &str) -> Result<Cell, ParseGridError> {
    let text = bare(text);
    // `b` is the blank of the UCI data.
    if matches!(text, "" | "b" | "None" | "null") || is_number(text) {
        return Ok(None);
    }
    match text.chars().map(parse_cell).collect::<Result<Vec<_>, _>>()?[..] {
        [cell] => Ok(cell),
        _ => Err(ParseGridError::CrowdedCell),
    }
}

/// Whether `text` is a number in digits.
pub fn is_number(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit()) && text.parse::<f64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mark;

    #[test]
    fn a_cell_may_have_padding_and_quotes() {
        for text in ["X", " x ", "_X_", "'X'"] {
            assert_eq!(read_cell(text), Ok(Some(Mark::X)), "{text}");
        }
        for text in ["", "___", "-", "' '", "None", "null", "b"] {
            assert_eq!(read_cell(text), Ok(None), "{text}");
        }
    }

    #[test]
    fn a_cell_holds_one_mark() {
        assert_eq!(read_cell("XO"), Err(ParseGridError::CrowdedCell));
    }

    #[test]
    fn numbers_are_empty_only_if_they_number_every_empty_square() {
        for text in ["XO23X567O", "XO34X678O", "XO94X612O"] {
            assert_eq!(read(&[characters(text)]), "XO./.X./..O".parse());
        }
        assert_eq!(read(&[characters("XO3.X678O")]), Err(ParseGridError::Number(Some(3))));
    }
}
