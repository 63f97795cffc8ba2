//! Which lines of a drawing are the board's rows, and which are rules, labels and padding.
//!
//! Some lines can be either: `1 2 3` is a header or three numbered squares, and `-|-|-` is a rule
//! or three empty ones. So each way is tried, and all the ways that give a board must agree.

use super::{cells, columns};
use crate::{Grid, ParseGridError, Square};

/// What rows and columns are labelled with.
const LABELS: [&str; 7] = ["123", "012", "ABC", "abc", "321", "210", "CBA"];

/// The grid of a drawing.
pub fn read(text: &str) -> Result<Grid, ParseGridError> {
    let lines = lines(text.trim_matches('\n'));
    let bodies = without_header(&lines);
    let readings: Vec<_> = bodies
        .iter()
        .flat_map(|body| [true, false].map(|dashes| read_body(body, dashes)))
        .collect();
    let mut grids = readings.iter().flatten();
    // With no other numbered square, `1 2 3` may be a header over a row that was taken for a rule.
    let has_header_as_row = |grid: Grid| {
        let is_top_row = grid.squares_of(None).iter().eq(Square::ROWS[0]);
        is_top_row && bodies.len() > 1 && readings[..readings.len() - 2].iter().all(Result::is_err)
    };
    match grids.next() {
        Some(&grid) if has_header_as_row(grid) && has_possible_empty_row(&lines) => {
            Err(ParseGridError::Ambiguous)
        }
        Some(&grid) if grids.all(|&other| other == grid) => Ok(grid),
        Some(_) => Err(ParseGridError::Ambiguous),
        None => readings[0],
    }
}

/// The lines of `text`. One line may stand for three, as in `XO3/4X6/78O` or `XO.|.X.|..O`.
fn lines(text: &str) -> Vec<&str> {
    if text.contains('\n') {
        return text.split('\n').collect();
    }
    let three_parts =
        |separator| Some(Vec::from_iter(text.split(separator))).filter(|parts| parts.len() == 3);
    // Bars and commas may also part the cells of one row.
    let are_rows = |parts: &Vec<&str>| parts.iter().all(|part| columns::written(part).len() == 3);
    three_parts('/')
        .or_else(|| columns::VISIBLE_SEPARATORS.into_iter().filter_map(three_parts).find(are_rows))
        .unwrap_or(vec![text])
}

/// The lines without each possible line of column labels, and last with nothing taken away.
fn without_header<'a>(lines: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let has_bars = lines.iter().any(|line| line.contains('|'));
    let is_written = |line: &&str| {
        !line.trim().is_empty() && (!is_strokes(line) || has_shape_of_row(line, has_bars))
    };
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
    bodies.push(lines);
    bodies
}

/// One reading of `lines`. `prefers_rules` decides about dashes that could also be empty rows.
fn read_body(lines: &[&str], prefers_rules: bool) -> Result<Grid, ParseGridError> {
    let has_bars = lines.iter().any(|line| line.contains('|'));
    let is_surely_rule = |line: &&str| is_strokes(line) && !has_shape_of_row(line, has_bars);
    // A drawing has one kind of rule between its rows, and one way to show an empty square.
    let dashes_are_rules = prefers_rules && bands(lines, is_surely_rule).count() == 1;
    let is_in_a_row = |c| lines.iter().any(|line| line.contains(c) && !is_strokes(line));
    let empties: Vec<char> =
        ['-', '_'].into_iter().filter(|&c| !dashes_are_rules || is_in_a_row(c)).collect();
    let is_rule =
        |line: &&str| is_surely_rule(line) || (is_strokes(line) && !line.contains(&empties[..]));

    let mut rows = three_rows(lines, is_rule);
    let is_labelled = strip_labels(&mut rows);
    let margin = lines.iter().copied().filter(is_rule).map(columns::indent).min().unwrap_or(0);
    cells::read(&columns::split(&rows, is_labelled, margin)?)
}

/// The lines that hold the cells. If there are not three, the caller's error says so.
fn three_rows<'a>(lines: &[&'a str], is_rule: impl Fn(&&str) -> bool) -> Vec<&'a str> {
    let mut rows: Vec<&str> = lines.iter().copied().filter(|line| !is_rule(line)).collect();
    // An empty row is an empty line only where nothing visible parts the cells.
    if rows.len() != 3 || rows.iter().any(|row| row.contains(columns::VISIBLE_SEPARATORS)) {
        rows.retain(|row| !row.trim().is_empty());
    }
    // Between two rules, a row may have padding lines above and below it.
    let padded: Option<Vec<&str>> = bands(lines, is_rule).map(only_row).collect();
    padded.filter(|padded| padded.len() == 3).unwrap_or(rows)
}

/// The groups of lines that the rules part.
fn bands<'a, 'b>(
    lines: &'b [&'a str],
    is_rule: impl Fn(&&str) -> bool,
) -> impl Iterator<Item = &'b [&'a str]> {
    let bands = lines.split(move |line| is_rule(line));
    bands.filter(|band| band.iter().any(|line| !line.trim().is_empty()))
}

/// The one line of `band` that is not padding, or any if the row is empty.
fn only_row<'a>(band: &[&'a str]) -> Option<&'a str> {
    let mut written = band.iter().copied().filter(|line| !is_blank(line));
    match (written.next(), written.next()) {
        (None, _) => band.iter().copied().find(|line| line.contains('|')),
        (row, None) => row,
        _ => None,
    }
}

/// Takes the labels off the rows if all three have one, and says whether they had.
fn strip_labels(rows: &mut Vec<&str>) -> bool {
    let split: Option<(String, Vec<&str>)> = rows.iter().map(|row| split_label(row)).collect();
    let Some((_, rest)) = split.filter(|(labels, _)| LABELS.contains(&labels.as_str())) else {
        return false;
    };
    *rows = rest;
    true
}

/// The first character of `row`, and what comes after it and its punctuation.
fn split_label(row: &str) -> Option<(char, &str)> {
    let row = row.trim_start();
    let mut characters = row.strip_prefix('|').unwrap_or(row).trim_start().chars();
    let label = characters.next()?;
    let rest = characters.as_str();
    let rest = rest.strip_prefix([':', ')']).unwrap_or(rest);
    Some((label, rest.strip_prefix([' ', '\t', ',', ';']).unwrap_or(rest)))
}

fn is_labels(line: &str) -> bool {
    let is_written = |c: &char| !c.is_whitespace() && !columns::VISIBLE_SEPARATORS.contains(c);
    LABELS.iter().any(|labels| line.chars().filter(is_written).eq(labels.chars()))
}

fn has_possible_empty_row(lines: &[&str]) -> bool {
    let has_bars = lines.iter().any(|line| line.contains('|'));
    let is_spaces = |line: &str| !line.is_empty() && line.trim().is_empty();
    lines
        .iter()
        .any(|line| is_spaces(line) || (is_strokes(line) && has_shape_of_row(line, has_bars)))
}

/// Whether `line` has nothing but bars and spaces.
fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c == '|' || c.is_whitespace())
}

/// Whether `line` is drawn with nothing but the characters that rules are made of.
fn is_strokes(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '─'..='╿') || r"-_=+~:*#/\–—―ー‾¯".contains(c);
    !is_blank(line) && line.chars().all(|c| is_stroke(c) || c == '|' || c.is_whitespace())
}

/// Whether a line of strokes could be three empty squares, such as `-|-|-` or `___|___|___`.
fn has_shape_of_row(line: &str, has_bars: bool) -> bool {
    let strokes = line.chars().filter(|&c| c != '|' && !c.is_whitespace());
    strokes.clone().all(|c| c == '-' || c == '_')
        && line.contains('|') == has_bars
        && (strokes.count() == 3 || (has_bars && !line.contains('-')))
}
