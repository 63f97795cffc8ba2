//! The lines of a drawing, and what each one looks like.

use super::columns::{VISIBLE_SEPARATORS, written};

/// The lines of `text`. One line may stand for three, as in `XO3/4X6/78O` or `XO.|.X.|..O`.
pub fn split(text: &str) -> Vec<&str> {
    if text.contains('\n') {
        return text.split('\n').collect();
    }
    let three_parts =
        |separator| Some(Vec::from_iter(text.split(separator))).filter(|parts| parts.len() == 3);
    // Bars and commas may also separate the cells of one row.
    let are_rows = |parts: &Vec<&str>| parts.iter().all(|part| written(part).len() == 3);
    three_parts('/')
        .or_else(|| VISIBLE_SEPARATORS.into_iter().filter_map(three_parts).find(are_rows))
        .unwrap_or(vec![text])
}

/// Whether `line` has nothing but bars and spaces.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c == '|' || c.is_whitespace())
}

/// Whether `line` is drawn with nothing but the characters that rules are made of.
pub fn is_strokes(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '─'..='╿') || r"-_=+~:*#/\–—―ー‾¯".contains(c);
    !is_blank(line) && strokes(line).all(is_stroke)
}

/// The characters of `line` that are neither bars nor spaces.
pub fn strokes(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| c != '|' && !c.is_whitespace())
}

/// What a line must look like to be a row of a drawing.
#[derive(Clone, Copy)]
pub struct RowShape {
    has_bars: bool,
}

impl RowShape {
    /// The shape of the rows among `lines`.
    pub fn of(lines: &[&str]) -> Self {
        Self { has_bars: lines.iter().any(|line| line.contains('|')) }
    }

    /// Whether `line` is strokes that could be three empty squares: `-|-|-`, or `___|___|___`.
    pub fn may_be_empty_row(self, line: &str) -> bool {
        is_strokes(line)
            && strokes(line).all(|c| c == '-' || c == '_')
            && line.contains('|') == self.has_bars
            && (strokes(line).count() == 3 || (self.has_bars && !line.contains('-')))
    }

    /// Whether `line` is strokes that cannot be a row, such as `---+---+---`.
    pub fn is_surely_rule(self, line: &str) -> bool {
        is_strokes(line) && !self.may_be_empty_row(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_line_may_hold_three_rows() {
        assert_eq!(split("XO3/4X6/78O"), ["XO3", "4X6", "78O"]);
        assert_eq!(split("XO.|.X.|..O"), ["XO.", ".X.", "..O"]);
        assert_eq!(split("X|O|."), ["X|O|."]);
    }

    #[test]
    fn padding_is_blank_and_is_not_strokes() {
        assert!(is_blank("     |     |"));
        assert!(!is_strokes("     |     |"));
    }

    #[test]
    fn strokes_may_be_a_row_only_if_they_have_its_shape() {
        let shape = RowShape::of(&["X|O|X"]);
        for line in ["-|-|-", " _ | _ | _ ", "___|___|___"] {
            assert!(shape.may_be_empty_row(line), "{line}");
        }
        for line in ["-+-+-", "---|---|---", "- - -", "=|=|=", "├─┼─┼─┤"] {
            assert!(shape.is_surely_rule(line), "{line}");
        }
    }

    #[test]
    fn without_bars_only_three_strokes_may_be_a_row() {
        let shape = RowShape::of(&["X O X"]);
        assert!(shape.may_be_empty_row("- - -"));
        assert!(shape.is_surely_rule("_____"));
    }
}
