//! The nine squares and their names.

use std::fmt;

/// One of the nine squares, numbered 0–8 row by row. In a name, the letter is the row.
///
/// ```
/// # use tictactoe::Square;
/// assert_eq!(Square::named("A3"), Square::new(2));
/// assert_eq!(Square::at(0, 2), Square::new(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The name of each square, by number.
    pub const NAMES: [&str; 9] = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"];

    /// Every square, by number.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// Every square, as three rows of three.
    pub const ROWS: [[Self; 3]; 3] =
        [[Self(0), Self(1), Self(2)], [Self(3), Self(4), Self(5)], [Self(6), Self(7), Self(8)]];

    /// Every square, in ascending order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    /// The square with this number, if there is one.
    pub const fn new(number: usize) -> Option<Self> {
        if number < 9 { Some(Self(number as u8)) } else { None }
    }

    /// The square at this row and column, if both are 0–2.
    pub fn at(row: usize, col: usize) -> Option<Self> {
        Self::ROWS.get(row)?.get(col).copied()
    }

    /// The square with exactly this name, `"A1"` to `"C3"`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|square| square.name() == name)
    }

    /// 0–8.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// 0–2, from the top.
    pub const fn row(self) -> usize {
        self.number() / 3
    }

    /// 0–2, from the left.
    pub const fn col(self) -> usize {
        self.number() % 3
    }

    /// `"A1"` to `"C3"`.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self.number()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn number_name_and_coordinates_agree() {
        for square in Square::all() {
            assert_eq!(Square::new(square.number()), Some(square));
            assert_eq!(Square::named(square.name()), Some(square));
            assert_eq!(Square::at(square.row(), square.col()), Some(square));
        }
    }

    #[test]
    fn nothing_lies_off_the_board() {
        assert_eq!(Square::new(9), None);
        assert_eq!(Square::at(0, 3), None);
        assert_eq!(Square::at(3, 0), None);
        assert_eq!(Square::named("b2"), None);
    }
}
