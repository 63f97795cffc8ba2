//! The rows of a drawing with bars, found by their even spacing.
//!
//! One line alone may not show what it is: `_|_|_` may be a rule or an empty row, and `| | | |`
//! may be padding or an empty row. But a drawing repeats itself. The lines between its first two
//! rows come again between its last two, and it writes every empty square in the same way.

use super::cells::{self, Table};
use super::columns::indent;
use super::labels::{is_labels, without_column_labels};
use super::lines::{RowShape, is_blank, is_strokes, strokes};
use super::rows::cell_texts;
use crate::Grid;

/// The most lines between two rows. It keeps the search short in a long text.
const MAX_GAP: usize = 9;

/// The grid of each way to find three evenly spaced rows in `lines`.
///
/// There is none unless some line may be a rule or an empty row, and some way shows a ruled board.
/// Other drawings need not repeat themselves: a Markdown table has only one rule.
pub fn grids(lines: &[&str]) -> Vec<Grid> {
    let shape = RowShape::of(lines);
    if !lines.iter().any(|line| line.contains('|') && shape.may_be_empty_row(line)) {
        return Vec::new();
    }
    let mut grids = Vec::new();
    let mut is_ruled = false;
    for body in without_column_labels(lines).into_iter().chain([lines]) {
        let body: Vec<&str> = body.iter().copied().filter(|line| !line.trim().is_empty()).collect();
        for gap in 0..=MAX_GAP {
            for above in 0..=most_outside(gap) {
                let Some(layout) = Layout::new(&body, above, gap) else { continue };
                let Some(grid) = layout.grid(shape) else { continue };
                is_ruled |= layout.has_rules() && !is_labels(layout.rows[0]);
                grids.push(grid);
            }
        }
    }
    if is_ruled { grids } else { Vec::new() }
}

/// The most lines above or below the rows: as many as stand between two rows, and a frame.
fn most_outside(gap: usize) -> usize {
    if gap == 0 { 0 } else { gap + 1 }
}

/// Three lines that are taken as the rows, and the lines around them.
struct Layout<'a> {
    rows: [&'a str; 3],
    between: [&'a [&'a str]; 2],
    /// The lines above the first row, and those below the last.
    outside: [&'a [&'a str]; 2],
}

impl<'a> Layout<'a> {
    /// The layout with `above` lines before the first row, and `gap` lines between two rows.
    fn new(lines: &'a [&'a str], above: usize, gap: usize) -> Option<Self> {
        let [top, middle, bottom] = [0, 1, 2].map(|row| above + row * (gap + 1));
        let below = lines.get(bottom + 1..).filter(|below| below.len() <= most_outside(gap))?;
        Some(Self {
            rows: [lines[top], lines[middle], lines[bottom]],
            between: [&lines[top + 1..middle], &lines[middle + 1..bottom]],
            outside: [&lines[..top], below],
        })
    }

    fn has_rules(&self) -> bool {
        self.between[0].iter().any(|line| is_strokes(line))
    }

    /// Whether the same lines stand between the first two rows and between the last two.
    fn repeats(&self) -> bool {
        let [upper, lower] = self.between.map(|lines| lines.iter().map(|line| line.trim()));
        upper.eq(lower)
    }

    /// Whether all lines outside the rows are padding, except a frame at the very top and bottom.
    /// Other strokes could be a fourth row, and so could a frame that differs from the rules.
    fn has_plain_edges(&self, shape: RowShape) -> bool {
        let [above, below] = self.outside;
        let mut inner = above.iter().skip(1).chain(below.iter().rev().skip(1));
        let mut outermost = above.first().into_iter().chain(below.last());
        let is_like_a_rule = |line: &str| self.between[0].iter().any(|l| l.trim() == line.trim());
        inner.all(|line| is_blank(line))
            && outermost.all(|line| !shape.may_be_empty_row(line) || is_like_a_rule(line))
    }

    /// Whether a line taken as a row is a rule. `___|___|___` is a row only beside `_X_|_O_|_X_`.
    fn has_a_rule_as_a_row(&self, shape: RowShape) -> bool {
        let is_underlined = self.rows.iter().any(|row| row.contains('_') && !is_strokes(row));
        let is_long = |row| is_strokes(row) && strokes(row).count() > 3;
        self.rows.iter().any(|row| shape.is_surely_rule(row) || (is_long(row) && !is_underlined))
    }

    /// The grid of the rows, if the other lines are rules and padding in their places.
    fn grid(&self, shape: RowShape) -> Option<Grid> {
        let others = [self.between, self.outside].concat().concat();
        if !self.repeats()
            || !self.has_plain_edges(shape)
            || !others.iter().all(|line| is_blank(line) || is_strokes(line))
            || self.has_a_rule_as_a_row(shape)
        {
            return None;
        }
        let rules = others.into_iter().filter(|line| is_strokes(line));
        let table = cell_texts(self.rows.to_vec(), rules.map(indent).min().unwrap_or(0)).ok()?;
        cells::read(&table).ok().filter(|_| has_one_spelling_of_empty(&table))
    }
}

/// Whether the empty squares all look the same. Numbered ones are left to [`cells::read`].
fn has_one_spelling_of_empty(table: &Table<'_>) -> bool {
    let texts = table.iter().flatten().map(|text| text.trim());
    let mut empty = texts.filter(|text| !text.contains(cells::is_mark) && !cells::is_number(text));
    let first = empty.next();
    empty.all(|text| Some(text) == first)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(lines: &[&str]) -> Vec<String> {
        grids(lines).iter().map(Grid::to_string).collect()
    }

    #[test]
    fn padding_under_the_last_row_is_not_a_row() {
        let lines = ["-|-|-", "_|_|_", "X|O|X", "_|_|_", "O|X|O", " | | "];
        assert_eq!(read(&lines), [".../XOX/OXO"]);
    }

    #[test]
    fn the_lines_between_the_rows_must_repeat() {
        assert!(read(&["X|O|X", "_|_|_", "O|X|O", "-|-|-", "X|O|X"]).is_empty());
    }

    #[test]
    fn the_empty_squares_must_look_the_same() {
        assert!(read(&["X|O|.", "_|_|_", "O|X|O", "_|_|_", "-|-|-"]).is_empty());
    }

    #[test]
    fn a_fourth_row_is_not_dropped_as_a_frame() {
        let lines = ["X|O|X", "_|_|_", "O|X|O", "_|_|_", "X|O|X", "_|_|_", "-|-|-"];
        assert!(read(&lines).is_empty());
    }

    #[test]
    fn long_strokes_are_not_a_row_beside_marks_padded_with_spaces() {
        let rule = "|___|___|___|";
        let lines = ["|   |   |   |", rule, "| X | O | X |", rule, "| O | X | O |"];
        assert_eq!(read(&lines), [".../XOX/OXO"]);
    }

    #[test]
    fn labels_do_not_become_a_row_by_being_evenly_spaced() {
        assert!(read(&["1|2|3", "=|=|=", "X|O|X", "=|=|=", "O|X|O", "-|-|-", "= = ="]).is_empty());
    }

    #[test]
    fn a_table_with_a_blank_header_is_evenly_spaced_too() {
        let lines = ["| | | |", "|-|-|-|", "|X|O|X|", "|-|-|-|", "|O|X|O|"];
        assert_eq!(read(&lines), ["XOX/.../OXO", ".../XOX/OXO"]);
    }
}
