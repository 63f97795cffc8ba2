//! A drawn board, which may have more than one reading.
//!
//! `1 2 3` is column labels or three numbered squares, and `-|-|-` is a rule or three empty ones.
//! So each reading is tried, and all those that give a board must agree. Readings in which the
//! rows are evenly spaced come first: if there is one, the others are not tried.

use super::labels::without_column_labels;
use super::lines::{self, RowShape};
use super::rows::{Reading, Rules};
use super::spacing;
use crate::{Grid, ParseGridError, Square};

/// In most drawings the doubtful lines are all rules, or all rows.
const USUAL: [Rules; 2] = [Rules::UnusedStrokes, Rules::None];

/// In the others some are rules and some are rows. These are tried only if the usual ones fail.
const MIXED: [Rules; 3] = [Rules::Long, Rules::DrawnWith('-'), Rules::DrawnWith('_')];

/// The grid of a drawing.
pub fn read(text: &str) -> Result<Grid, ParseGridError> {
    let lines = lines::split(text.trim_matches('\n'));
    if let [grid, ref others @ ..] = spacing::grids(&lines)[..] {
        let all_agree = others.iter().all(|&other| other == grid);
        return if all_agree { Ok(grid) } else { Err(ParseGridError::Ambiguous) };
    }
    match agreed_grid(&lines, &USUAL) {
        Err(error) if error != ParseGridError::Ambiguous => {
            agreed_grid(&lines, &MIXED).map_err(|_| error)
        }
        result => result,
    }
}

/// The grid on which all readings with these `rules` agree. If none gives one, the first error.
fn agreed_grid(lines: &[&str], rules: &[Rules]) -> Result<Grid, ParseGridError> {
    let read = |lines| rules.iter().map(move |&rules| Reading { lines, rules }.grid());
    let with_labels: Vec<_> = without_column_labels(lines).into_iter().flat_map(read).collect();
    let results: Vec<_> = with_labels.iter().copied().chain(read(lines)).collect();

    let mut grids = results.iter().flatten();
    let Some(&grid) = grids.next() else { return results[0] };
    let labels_became_a_row = !with_labels.is_empty() && with_labels.iter().all(Result::is_err);
    if grids.any(|&other| other != grid)
        || (labels_became_a_row && may_have_lost_a_row(grid, lines))
    {
        return Err(ParseGridError::Ambiguous);
    }
    Ok(grid)
}

/// Whether the top row, `1 2 3`, may be labels after all, and an empty row was taken for a rule.
/// Any other numbered square would show that it is a row.
fn may_have_lost_a_row(grid: Grid, lines: &[&str]) -> bool {
    let shape = RowShape::of(lines);
    let is_spaces = |line: &str| !line.is_empty() && line.trim().is_empty();
    grid.squares_of(None).iter().eq(Square::ROWS[0])
        && lines.iter().any(|line| is_spaces(line) || shape.may_be_empty_row(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_labels_or_squares_as_the_rest_shows() {
        assert_eq!(read("1 2 3\nX O .\n. X .\n. . O"), "XO./.X./..O".parse());
        assert_eq!(read("1 2 3\n4 X 6\n7 8 O"), ".../.X./..O".parse());
    }

    #[test]
    fn readings_that_differ_are_refused() {
        assert!(read("X|O|X\n-|-|-\nO|X|O\n_|_|_").is_err());
    }

    #[test]
    fn labels_are_not_read_as_a_row_in_place_of_an_empty_one() {
        assert_eq!(read("1 2 3\nX O O\n---\nX O X\n---\n_ _ _"), Err(ParseGridError::Ambiguous));
    }

    #[test]
    fn rules_and_empty_rows_may_both_be_strokes() {
        let text = " X | O | X\n___|___|___\n - | - | -\n___|___|___\n - | - | -";
        assert_eq!(read(text), "XOX/.../...".parse());
    }
}
