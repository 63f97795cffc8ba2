//! Where one cell of a drawn row ends and the next begins.

use std::collections::BTreeSet;

use super::cells::{PADDING, Table, characters, is_mark};
use crate::ParseGridError;

/// What may separate cells, besides tabs and spaces. The first that a drawing has is used.
pub const VISIBLE_SEPARATORS: [char; 3] = ['|', ',', ';'];

/// The lines of a drawing that hold its cells.
pub struct Rows<'a> {
    pub lines: Vec<&'a str>,
    /// Whether a label was taken off the start of each line.
    pub had_labels: bool,
    /// The column where the board begins, as far as its rules show.
    pub margin: usize,
}

/// Whether the white space at the ends of the rows is still there.
#[derive(Clone, Copy, PartialEq)]
enum Ends {
    Kept,
    MayBeTrimmed,
}

/// What a separator at the very start of a row is.
#[derive(Clone, Copy, PartialEq)]
enum FirstSeparator {
    AfterLabel,
    Unknown,
}

impl<'a> Rows<'a> {
    /// The text of each cell.
    pub fn split(&self) -> Result<Table<'a>, ParseGridError> {
        let rows = &self.lines;
        let is_used = |&separator: &char| rows.iter().any(|row| row.contains(separator));
        let Some(separator) = VISIBLE_SEPARATORS.into_iter().find(is_used) else {
            let ends_in_space = rows.iter().any(|row| row.ends_with(char::is_whitespace));
            return by_white_space(
                rows,
                if ends_in_space { Ends::Kept } else { Ends::MayBeTrimmed },
            );
        };
        if let Some(insides) = self.inside_frame()? {
            return by_white_space(&insides, Ends::Kept);
        }
        let table = rows.iter().map(|row| row.split(separator).collect()).collect();
        if self.had_labels && separator == '|' {
            without_edges(table, FirstSeparator::AfterLabel)
        } else {
            without_edges(table, FirstSeparator::Unknown)
        }
    }

    /// What stands between the bars, if each row has just two and they frame it: `| X O   |`.
    ///
    /// Two bars could also separate three cells, of which the outer two are empty.
    fn inside_frame(&self) -> Result<Option<Vec<&'a str>>, ParseGridError> {
        let inside = |row: &&'a str| {
            row.trim().strip_prefix('|')?.strip_suffix('|').filter(|inside| !inside.contains('|'))
        };
        let Some(insides) = self.lines.iter().map(inside).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let is_centred = |inside: &&str| {
            inside
                .trim_start_matches(PADDING)
                .len()
                .abs_diff(inside.trim_end_matches(PADDING).len())
                <= 1
        };
        let has_no_room_for_a_cell = |row: &&str| indent(row) <= self.margin;
        if insides.iter().any(|inside| inside.trim_matches(PADDING).chars().count() > 1) {
            Ok(Some(insides))
        } else if insides.iter().all(is_centred) {
            Ok(None) // The middle column, either way.
        } else if self.lines.iter().all(has_no_room_for_a_cell) {
            Ok(Some(insides))
        } else {
            Err(ParseGridError::Ambiguous)
        }
    }
}

/// How many characters of white space `line` begins with.
pub fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// `table` without the blank columns that a frame leaves at its sides.
fn without_edges(mut table: Table<'_>, first: FirstSeparator) -> Result<Table<'_>, ParseGridError> {
    let needed = if table.len() == 1 { 9 } else { 3 };
    let width = table.first().map_or(0, Vec::len);
    if width <= needed || table.iter().any(|row| row.len() != width) {
        return Ok(table);
    }
    let is_blank = |column: usize| table.iter().all(|row| row[column].trim().is_empty());
    let (left, mut right) = (is_blank(0), is_blank(width - 1));
    if left && right && width == needed + 1 {
        // One side is the frame, and the other holds empty squares.
        if first == FirstSeparator::Unknown || table.iter().any(|row| !row[0].is_empty()) {
            return Err(ParseGridError::Ambiguous);
        }
        right = false;
    }
    for row in &mut table {
        *row = row[usize::from(left)..width - usize::from(right)].to_vec();
    }
    Ok(table)
}

/// The cells of rows that have only tabs, spaces or nothing between them.
fn by_white_space<'a>(rows: &[&'a str], ends: Ends) -> Result<Table<'a>, ParseGridError> {
    let spelled_out: Table = rows.iter().map(|row| written(row)).collect();
    let is_whole = spelled_out.iter().all(|row| row.len() == 3);
    // Spaces can be empty squares only if the board writes no empty square in another way.
    let has_blanks =
        rows.iter().flat_map(|row| row.chars()).all(|c| is_mark(c) || c.is_whitespace());

    if rows.iter().any(|row| if is_whole { row.trim() } else { row }.contains('\t')) {
        let mut table: Table = rows.iter().map(|row| row.split('\t').collect()).collect();
        // Unless some row begins with a mark, a first tab may be only indentation.
        let is_anchored = rows.iter().any(|row| row.starts_with(is_mark));
        if has_blanks
            && ends == Ends::MayBeTrimmed
            && is_anchored
            && table.iter().any(|row| row.len() == 3)
        {
            table.iter_mut().for_each(|row| row.resize(row.len().max(3), ""));
        }
        return without_edges(table, FirstSeparator::Unknown);
    }
    if rows.len() == 3 && has_blanks && !is_whole && rows.iter().any(|row| row.contains(' ')) {
        return by_alignment(rows, ends).ok_or(ParseGridError::Blanks);
    }
    Ok(spelled_out)
}

/// The cells of rows in which an empty square is a space, and only the alignment shows it.
fn by_alignment<'a>(rows: &[&'a str], ends: Ends) -> Option<Table<'a>> {
    let rows: Table = rows.iter().map(|row| characters(row)).collect();
    let marked = rows.iter().flat_map(|row| (0..row.len()).filter(|&n| row[n] != " "));
    let marked = Vec::from_iter(marked.collect::<BTreeSet<_>>());
    let width = Some(rows[0].len()).filter(|&width| rows.iter().all(|row| row.len() == width));

    let columns = match (&marked[..], width) {
        // The marks show all three columns. Without gaps, a wide mark could be two spaces wide.
        (&[a, b, c], Some(_)) if b - a == c - b => [a, b, c],
        (&[a, b, c], None) if b - a == c - b && b - a > 1 && ends == Ends::MayBeTrimmed => {
            [a, b, c]
        }
        // Otherwise only the width of untrimmed rows can show them.
        _ if ends == Ends::MayBeTrimmed => return None,
        (_, Some(3)) => [0, 1, 2],
        (_, Some(5 | 6)) => [0, 2, 4],
        (_, Some(7)) => [1, 3, 5],
        _ => return None,
    };
    let cells = |row: &Vec<&'a str>| columns.map(|n| row.get(n).copied().unwrap_or("")).to_vec();
    marked.iter().all(|n| columns.contains(n)).then(|| rows.iter().map(cells).collect())
}

/// Each character of `text` that is not white space.
pub fn written(text: &str) -> Vec<&str> {
    text.matches(|c: char| !c.is_whitespace()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells of the first row, without their padding.
    fn top_row(lines: [&str; 3]) -> Result<Vec<&str>, ParseGridError> {
        let table = Rows { lines: lines.to_vec(), had_labels: false, margin: 0 }.split()?;
        Ok(table[0].iter().map(|cell| cell.trim()).collect())
    }

    #[test]
    fn a_frame_adds_no_cells() {
        assert_eq!(top_row(["| X | O |   |"; 3]).unwrap(), ["X", "O", ""]);
        assert_eq!(top_row(["| X O   |"; 3]).unwrap(), ["X", "O", ""]);
    }

    #[test]
    fn two_bars_around_a_centred_mark_separate_three_cells() {
        assert_eq!(top_row(["  | X |"; 3]).unwrap(), ["", "X", ""]);
    }

    #[test]
    fn a_bar_that_may_be_the_frame_is_refused_unless_it_follows_a_label() {
        let lines = ["| X | O |"; 3];
        assert_eq!(top_row(lines), Err(ParseGridError::Ambiguous));
        let labelled = Rows { lines: lines.to_vec(), had_labels: true, margin: 0 };
        assert_eq!(labelled.split().unwrap()[0], [" X ", " O ", ""]);
    }

    #[test]
    fn trimmed_tabs_are_restored() {
        assert_eq!(top_row(["X\tO", "\tX", "\t\tO"]).unwrap(), ["X", "O", ""]);
    }

    #[test]
    fn spaces_are_cells_if_the_marks_or_the_width_show_the_columns() {
        assert_eq!(top_row(["  X", "O", "    O"]).unwrap(), ["", "X", ""]);
        assert_eq!(top_row(["  X  "; 3]).unwrap(), ["", "X", ""]);
        assert_eq!(top_row(["  X"; 3]), Err(ParseGridError::Blanks));
    }
}
