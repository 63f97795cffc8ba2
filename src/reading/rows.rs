//! One reading of a drawing: which of its lines are rows, and which are rules and padding.

use super::cells::{self, Table};
use super::columns::{self, Rows};
use super::labels;
use super::lines::{RowShape, is_blank, is_strokes, strokes};
use crate::{Grid, ParseGridError};

/// Which doubtful lines are rules. A line such as `-|-|-` is doubtful: it may be an empty row.
#[derive(Clone, Copy, Debug)]
pub enum Rules {
    /// None of them.
    None,
    /// Those drawn with a stroke that no row uses, if the drawing has no other kind of rule.
    UnusedStrokes,
    /// Those with more than one stroke for each square, such as `_____|_____|_____`.
    Long,
    /// As `UnusedStrokes`, but only those drawn with this stroke.
    DrawnWith(char),
}

/// One way to read a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    /// The drawing, without any line that this reading takes for column labels.
    pub lines: &'a [&'a str],
    pub rules: Rules,
}

impl Reading<'_> {
    /// The grid that the drawing shows if it is read in this way.
    pub fn grid(self) -> Result<Grid, ParseGridError> {
        let is_rule = self.rule_test();
        let rows = three_rows(self.lines, &is_rule);
        // Without a rule between each two rows, a fourth row could be dropped as a rule.
        let is_mixed = matches!(self.rules, Rules::Long | Rules::DrawnWith(_));
        let band_count = bands(self.lines, &is_rule).count();
        if is_mixed && band_count != 3 {
            return Err(ParseGridError::Rows(band_count));
        }
        let rules = self.lines.iter().copied().filter(|line| is_rule(line));
        let margin = rules.map(columns::indent).min().unwrap_or(0);
        cells::read(&cell_texts(rows, margin)?)
    }

    /// A function that says whether a line is a rule. It looks at the whole drawing only once.
    fn rule_test(self) -> impl Fn(&str) -> bool {
        let shape = RowShape::of(self.lines);
        let has_sure_rules = bands(self.lines, |line| shape.is_surely_rule(line)).count() != 1;
        let is_in_a_row = |c| self.lines.iter().any(|line| line.contains(c) && !is_strokes(line));
        let used_strokes: Vec<char> = ['-', '_'].into_iter().filter(|&c| is_in_a_row(c)).collect();
        move |line| {
            if !shape.may_be_empty_row(line) {
                return is_strokes(line);
            }
            let is_unused = !has_sure_rules && !line.contains(&used_strokes[..]);
            match self.rules {
                Rules::None => false,
                Rules::UnusedStrokes => is_unused,
                Rules::Long => strokes(line).count() > 3,
                Rules::DrawnWith(stroke) => is_unused && strokes(line).all(|c| c == stroke),
            }
        }
    }
}

/// The text of each cell of `rows`, without their labels. The rules begin in column `margin`.
pub fn cell_texts(rows: Vec<&str>, margin: usize) -> Result<Table<'_>, ParseGridError> {
    let rows = match labels::without_row_labels(&rows) {
        Some(lines) => Rows { lines, had_labels: true, margin: 0 },
        None => Rows { lines: rows, had_labels: false, margin },
    };
    rows.split()
}

/// The lines that hold the cells. If there are not three, the caller's error says so.
fn three_rows<'a>(lines: &[&'a str], is_rule: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let mut rows: Vec<&str> = lines.iter().copied().filter(|line| !is_rule(line)).collect();
    // An empty line can be an empty row only if nothing visible separates the cells.
    if rows.len() != 3 || rows.iter().any(|row| row.contains(columns::VISIBLE_SEPARATORS)) {
        rows.retain(|row| !row.trim().is_empty());
    }
    // Between two rules, a row may have padding lines above and below it.
    let padded: Option<Vec<&str>> = bands(lines, is_rule).map(only_row).collect();
    padded.filter(|padded| padded.len() == 3).unwrap_or(rows)
}

/// The groups of lines between the rules.
fn bands<'a, 'b>(
    lines: &'b [&'a str],
    is_rule: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &'b [&'a str]> {
    let bands = lines.split(move |line| is_rule(line));
    bands.filter(|band| band.iter().any(|line| !line.trim().is_empty()))
}

/// The one line of `band` that is not padding, or any if the row is empty.
fn only_row<'a>(band: &[&'a str]) -> Option<&'a str> {
    let written: Vec<&str> = band.iter().copied().filter(|line| !is_blank(line)).collect();
    match written[..] {
        [] => band.iter().copied().find(|line| line.contains('|')),
        [row] => Some(row),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(lines: &[&str], rules: Rules) -> Option<String> {
        Reading { lines, rules }.grid().ok().map(|grid| grid.to_string())
    }

    #[test]
    fn with_no_rules_a_doubtful_line_is_an_empty_row() {
        assert_eq!(read(&["X|O|X", "-|-|-", "O|X|O"], Rules::None).unwrap(), "XOX/.../OXO");
    }

    #[test]
    fn a_stroke_that_a_row_uses_is_not_a_rule() {
        let mut lines = ["X|O|.", "-|-|-", ".|X|.", "-|-|-", ".|.|O"];
        assert_eq!(read(&lines, Rules::UnusedStrokes).unwrap(), "XO./.X./..O");
        lines[0] = "X|O|-";
        assert_eq!(read(&lines, Rules::UnusedStrokes), None);
    }

    #[test]
    fn beside_sure_rules_an_unused_stroke_is_an_empty_row() {
        let lines = ["X|O|X", "-+-+-", "-|-|-", "-+-+-", "O|X|O"];
        assert_eq!(read(&lines, Rules::UnusedStrokes).unwrap(), "XOX/.../OXO");
    }

    #[test]
    fn long_strokes_are_rules_between_rows_of_short_ones() {
        let lines = [" _ | _ | _", "___|___|___", " X | O | X", "___|___|___", " _ | _ | _"];
        assert_eq!(read(&lines, Rules::Long).unwrap(), ".../XOX/...");
    }

    #[test]
    fn one_stroke_draws_the_rules_and_the_other_the_empty_squares() {
        let lines = ["X|O|X", "-|-|-", "_|_|_", "-|-|-", "O|X|O"];
        assert_eq!(read(&lines, Rules::DrawnWith('-')).unwrap(), "XOX/.../OXO");
        assert_eq!(read(&lines, Rules::DrawnWith('_')), None);
    }

    #[test]
    fn a_fourth_row_is_not_dropped_as_a_rule() {
        assert_eq!(read(&["X|O|X", "-|-|-", "_|_|_", "O|X|O"], Rules::DrawnWith('-')), None);
        assert_eq!(read(&["_X_|_O_|_X_", "___|___|___", "O|X|O", "X|.|."], Rules::Long), None);
    }

    #[test]
    fn a_band_has_one_row_and_any_padding() {
        assert_eq!(only_row(&[" | |", "X|O|X", " | |"]), Some("X|O|X"));
        assert_eq!(only_row(&["", " | |"]), Some(" | |"));
        assert_eq!(only_row(&["X|O|X", "O|X|O"]), None);
    }
}
