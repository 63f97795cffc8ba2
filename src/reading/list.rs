//! A board as a program prints it: each innermost pair of brackets holds a row, or all the cells.

use super::cells::{self, Table, characters, is_mark, unquoted};
use crate::{Grid, ParseGridError};

/// The brackets that make a text a list.
pub const OPENING: [char; 2] = ['[', '('];
const CLOSING: [char; 2] = [']', ')'];

/// The grid of a printed list, tuple or array, or of `Board('...')`.
pub fn read(text: &str) -> Result<Grid, ParseGridError> {
    let text = fill_quotes(text);
    let has_quotes = text.contains('\'');
    let table: Table = innermost(&text)?.into_iter().map(|row| items(row, has_quotes)).collect();
    let items = table.concat();
    match (table.len(), &items[..]) {
        (1, [board]) if has_quotes => unquoted(board).parse(),
        // ['XO.', '.X.', '..O']
        (1, &[a, b, c]) if items.iter().all(|row| unquoted(row).chars().count() == 3) => {
            cells::read(&[a, b, c].map(|row| characters(unquoted(row))))
        }
        // [X][O][ ], with a pair of brackets for each cell.
        (9, _) if items.len() == 9 => cells::read(&[items]),
        _ => cells::read(&table),
    }
}

/// `text` with `_` for each space inside quotes, so that the other spaces can separate cells.
fn fill_quotes(text: &str) -> String {
    let mut is_quoted = false;
    let fill = |character| {
        is_quoted ^= character == '\'';
        if is_quoted && character == ' ' { '_' } else { character }
    };
    text.chars().map(fill).collect()
}

/// What each innermost pair of brackets holds. Nothing that could be a cell may be left outside.
fn innermost(text: &str) -> Result<Vec<&str>, ParseGridError> {
    let mut rows = Vec::new();
    let mut pieces = text.split(OPENING);
    // A name may come first, as in `board = array(`, and NumPy's `dtype=` last.
    let name = pieces.next().unwrap_or_default().trim();
    let is_name = name.contains(|c: char| c.is_alphabetic() && !is_mark(c));
    expect_only(name, |c| is_name && (c.is_alphanumeric() || "._=: ".contains(c)))?;
    for piece in pieces {
        let outside = piece.split_once(CLOSING).map_or(piece, |(row, outside)| {
            rows.push(row);
            outside
        });
        let outside = outside.split_once("dtype=").map_or(outside, |(before, _)| before);
        expect_only(outside, |c| c.is_whitespace() || "]),;".contains(c))?;
    }
    Ok(rows)
}

fn expect_only(text: &str, is_allowed: impl Fn(char) -> bool) -> Result<(), ParseGridError> {
    text.chars().find(|&c| !is_allowed(c)).map_or(Ok(()), |c| Err(ParseGridError::Outside(c)))
}

/// The items of one row, separated by commas or else, as NumPy does, by spaces.
fn items(row: &str, has_quotes: bool) -> Vec<&str> {
    if !row.contains(',') && !row.trim().is_empty() {
        return row.split_whitespace().collect();
    }
    // Where cells are quoted, a blank item comes from a trailing comma, and is not a cell.
    row.split(',').map(str::trim).filter(|item| !(has_quotes && item.is_empty())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_hold_a_row_a_cell_or_the_board() {
        for text in [
            "[['X', 'O', ' '], [' ', 'X', ' '], [' ', ' ', 'O',]]",
            "array([['X' 'O' ' '] [' ' 'X' ' '] [' ' ' ' 'O']], dtype='<U1')",
            "[X][O][ ] [ ][X][ ] [ ][ ][O]",
            "['XO ', ' X ', '  O']",
            "Board('XO./.X./..O')",
        ] {
            assert_eq!(read(text), "XO./.X./..O".parse(), "{text}");
        }
    }

    #[test]
    fn a_mark_outside_the_rows_is_refused() {
        assert_eq!(read("X [X, O, .] [., X, .] [., ., O]"), Err(ParseGridError::Outside('X')));
    }
}
