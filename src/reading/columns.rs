//! Where one cell of a drawn row ends and the next begins.

use std::collections::BTreeSet;

use super::cells::{PADDING, Table, characters, is_mark};
use crate::ParseGridError;

/// What may part cells, besides tabs and spaces. The first that a drawing has is the one.
pub const VISIBLE_SEPARATORS: [char; 3] = ['|', ',', ';'];

/// The cells of `rows`. `margin` is the column where the drawing's rules begin.
pub fn split<'a>(
    rows: &[&'a str],
    is_labelled: bool,
    margin: usize,
) -> Result<Table<'a>, ParseGridError> {
    let parts = |&separator: &char| rows.iter().any(|row| row.contains(separator));
    let Some(separator) = VISIBLE_SEPARATORS.into_iter().find(parts) else {
        let is_trimmed = !rows.iter().any(|row| row.ends_with(char::is_whitespace));
        return by_white_space(rows, is_trimmed);
    };
    if let Some(insides) = inside_frame(rows, is_labelled, margin)? {
        return by_white_space(&insides, false);
    }
    let table = rows.iter().map(|row| row.split(separator).collect()).collect();
    without_edges(table, is_labelled && separator == '|')
}

/// How many characters of white space `line` begins with.
pub fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// What stands between the bars, if each row has just two and they frame it, as in `| X O   |`.
///
/// Two bars could also part three cells, of which the outer two are empty.
fn inside_frame<'a>(
    rows: &[&'a str],
    is_labelled: bool,
    margin: usize,
) -> Result<Option<Vec<&'a str>>, ParseGridError> {
    let inside = |row: &&'a str| {
        row.trim().strip_prefix('|')?.strip_suffix('|').filter(|inside| !inside.contains('|'))
    };
    let Some(insides) = rows.iter().map(inside).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let is_centred = |inside: &&str| {
        inside.trim_start_matches(PADDING).len().abs_diff(inside.trim_end_matches(PADDING).len())
            <= 1
    };
    let has_no_room_for_a_cell = |row: &&str| indent(row) <= if is_labelled { 0 } else { margin };
    if insides.iter().any(|inside| inside.trim_matches(PADDING).chars().count() > 1) {
        Ok(Some(insides))
    } else if insides.iter().all(is_centred) {
        Ok(None) // The middle column, either way.
    } else if rows.iter().all(has_no_room_for_a_cell) {
        Ok(Some(insides))
    } else {
        Err(ParseGridError::Ambiguous)
    }
}

/// `table` without the blank columns that a frame leaves at its sides.
/// `had_labels` says that a bar at the very start of a row is the one after its label.
fn without_edges(mut table: Table<'_>, had_labels: bool) -> Result<Table<'_>, ParseGridError> {
    let needed = if table.len() == 1 { 9 } else { 3 };
    let width = table.first().map_or(0, Vec::len);
    if width <= needed || table.iter().any(|row| row.len() != width) {
        return Ok(table);
    }
    let is_blank = |column: usize| table.iter().all(|row| row[column].trim().is_empty());
    let (left, mut right) = (is_blank(0), is_blank(width - 1));
    if left && right && width == needed + 1 {
        // One side is the frame, and the other holds empty squares.
        if !(had_labels && table.iter().all(|row| row[0].is_empty())) {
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
/// `is_trimmed` says that white space may be missing at their ends.
fn by_white_space<'a>(rows: &[&'a str], is_trimmed: bool) -> Result<Table<'a>, ParseGridError> {
    let spelled_out: Table = rows.iter().map(|row| written(row)).collect();
    let is_whole = spelled_out.iter().all(|row| row.len() == 3);
    // A board that writes its empty squares must write them all.
    let has_blanks =
        rows.iter().flat_map(|row| row.chars()).all(|c| is_mark(c) || c.is_whitespace());

    if rows.iter().any(|row| if is_whole { row.trim() } else { row }.contains('\t')) {
        let mut table: Table = rows.iter().map(|row| row.split('\t').collect()).collect();
        // If every row is indented, its first tab may be no more than that.
        let is_anchored = rows.iter().any(|row| row.starts_with(is_mark));
        if has_blanks && is_trimmed && is_anchored && table.iter().any(|row| row.len() == 3) {
            table.iter_mut().for_each(|row| row.resize(row.len().max(3), ""));
        }
        return without_edges(table, false);
    }
    if rows.len() == 3 && has_blanks && !is_whole && rows.iter().any(|row| row.contains(' ')) {
        return by_alignment(rows, is_trimmed).ok_or(ParseGridError::Blanks);
    }
    Ok(spelled_out)
}

/// The cells of rows in which an empty square is a space, and only the alignment shows it.
fn by_alignment<'a>(rows: &[&'a str], is_trimmed: bool) -> Option<Table<'a>> {
    let rows: Table = rows.iter().map(|row| characters(row)).collect();
    let marked = rows.iter().flat_map(|row| (0..row.len()).filter(|&n| row[n] != " "));
    let marked = Vec::from_iter(marked.collect::<BTreeSet<_>>());
    let width = Some(rows[0].len()).filter(|&width| rows.iter().all(|row| row.len() == width));

    let columns = match (&marked[..], width) {
        // The marks show all three columns. Without gaps, a wide mark could be two spaces wide.
        (&[a, b, c], Some(_)) if b - a == c - b => [a, b, c],
        (&[a, b, c], None) if b - a == c - b && b - a > 1 && is_trimmed => [a, b, c],
        // Otherwise only the width of untrimmed rows can show them.
        _ if is_trimmed => return None,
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
