//! The labels of a drawing's rows and columns, such as `A B C` or `1 2 3`.

use super::columns::VISIBLE_SEPARATORS;
use super::lines::{RowShape, is_blank, is_strokes};

/// What rows and columns are labelled with.
const LABELS: [&str; 7] = ["123", "012", "ABC", "abc", "321", "210", "CBA"];

/// Each way to remove a line of column labels from `lines`. There is none if no line could be one.
pub fn without_column_labels<'a>(lines: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let shape = RowShape::of(lines);
    let is_written = |line: &&str| !line.trim().is_empty() && !shape.is_surely_rule(line);
    let mut bodies = Vec::new();
    if let Some(first) = lines.iter().position(is_written) {
        let (header, rest) = (lines[first], &lines[first + 1..]);
        let is_underlined = rest.first().is_some_and(|line| is_strokes(line));
        // A Markdown table must have a header, so it often has a blank one.
        let is_markdown = is_underlined && is_blank(header) && header.matches('|').count() > 3;
        if is_labels(header) || is_markdown {
            bodies.extend(is_underlined.then(|| &rest[1..]));
            bodies.push(rest);
        }
    }
    let footer = lines.iter().rposition(is_written).filter(|&last| is_labels(lines[last]));
    if bodies.is_empty() {
        bodies.extend(footer.map(|last| &lines[..last]));
    }
    bodies.retain(|body| body.len() >= 3);
    bodies
}

/// Whether `line` may be column labels.
pub fn is_labels(line: &str) -> bool {
    let is_written = |c: &char| !c.is_whitespace() && !VISIBLE_SEPARATORS.contains(c);
    LABELS.iter().any(|labels| line.chars().filter(is_written).eq(labels.chars()))
}

/// `rows` without their labels, if all three have one.
pub fn without_row_labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let rows: Vec<_> = rows.iter().map(|row| LabelledRow::new(row)).collect::<Option<_>>()?;
    let labels: String = rows.iter().map(|row| row.label).collect();
    LABELS.contains(&labels.as_str()).then(|| rows.iter().map(|row| row.cells).collect())
}

/// A row whose first character is taken as its label.
struct LabelledRow<'a> {
    label: char,
    /// What comes after the label and its punctuation.
    cells: &'a str,
}

impl<'a> LabelledRow<'a> {
    fn new(row: &'a str) -> Option<Self> {
        let row = row.trim_start();
        let mut characters = row.strip_prefix('|').unwrap_or(row).trim_start().chars();
        let label = characters.next()?;
        let rest = characters.as_str();
        let rest = rest.strip_prefix([':', ')']).unwrap_or(rest);
        Some(Self { label, cells: rest.strip_prefix([' ', '\t', ',', ';']).unwrap_or(rest) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROWS: [&str; 3] = ["XO.", ".X.", "..O"];

    #[test]
    fn column_labels_stand_above_or_below() {
        assert_eq!(without_column_labels(&["1 2 3", "XO.", ".X.", "..O"]), [ROWS]);
        assert_eq!(without_column_labels(&["XO.", ".X.", "..O", "a b c"]), [ROWS]);
    }

    #[test]
    fn the_line_under_the_labels_may_be_an_underline_or_a_row() {
        let lines = ["1 2 3", "- - -", "XO.", ".X.", "..O"];
        assert_eq!(without_column_labels(&lines), [&lines[2..], &lines[1..]]);
    }

    #[test]
    fn one_of_only_three_lines_is_not_column_labels() {
        assert!(without_column_labels(&["1 2 3", "4 X 6", "7 8 O"]).is_empty());
    }

    #[test]
    fn row_labels_count_only_as_a_whole_series() {
        assert_eq!(without_row_labels(&["A XO.", "B: .X.", " C) ..O"]).unwrap(), ROWS);
        assert_eq!(without_row_labels(&["1 2 3", "4 5 6", "7 8 9"]), None);
    }
}
