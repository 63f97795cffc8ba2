//! A set of squares as nine bits, and the rule that three in a line win.

use std::ops::{BitAnd, BitOr, Not};

use crate::Square;

/// The eight lines, ordered as tuples of squares. One octal digit is one row, the top row last.
const LINES: [u16; 8] = [0o007, 0o111, 0o421, 0o222, 0o124, 0o444, 0o070, 0o700];

/// For each set, by its bits, whether it holds a line. Worked out by the compiler.
const HAS_LINE: [bool; 512] = {
    let mut table = [false; 512];
    // A constant cannot use `for`, so these two loops count by hand.
    let mut set = 0;
    while set < table.len() {
        let mut number = 0;
        while number < LINES.len() {
            let line = LINES[number] as usize;
            if set & line == line {
                table[set] = true;
            }
            number += 1;
        }
        set += 1;
    }
    table
};

/// Any set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u16);

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);

    /// The squares whose bits are set. Bits above the ninth are dropped.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0o777)
    }

    /// Bit `n` stands for square `n`.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `square`.
    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    /// The squares, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            // With no bit left there are 16 zeros, which is no square and ends the loop.
            let lowest = Square::new(bits.trailing_zeros() as usize)?;
            bits &= bits - 1; // Clears the lowest bit.
            Some(lowest)
        })
    }

    /// The complete lines in the set, the smallest first.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        LINES.into_iter().map(Self).filter(move |&line| self & line == line)
    }

    /// The smallest complete line in the set.
    pub fn first_line(self) -> Option<Self> {
        if self.has_line() { self.lines().next() } else { None } // The table is the quicker "no".
    }

    /// Whether the set holds three in a line.
    pub fn has_line(self) -> bool {
        HAS_LINE[usize::from(self.0)]
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(1 << square.number())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_are_the_rows_columns_and_diagonals_in_order() {
        let lines: Vec<Vec<usize>> = (!SquareSet::EMPTY)
            .lines()
            .map(|line| line.iter().map(Square::number).collect())
            .collect();
        let expected = [
            [0, 1, 2],
            [0, 3, 6],
            [0, 4, 8],
            [1, 4, 7],
            [2, 4, 6],
            [2, 5, 8],
            [3, 4, 5],
            [6, 7, 8],
        ];
        assert_eq!(lines, expected);
    }

    #[test]
    fn every_set_is_rebuilt_from_its_squares() {
        for set in (0..512).map(SquareSet::from_bits) {
            assert_eq!(set.iter().collect::<SquareSet>(), set);
            assert_eq!(set.iter().count(), set.len());
            assert_eq!(set | !SquareSet::EMPTY, !SquareSet::EMPTY);
            assert_eq!(set.has_line(), set.lines().next().is_some());
            assert!(Square::all().all(|square| set.contains(square) != (!set).contains(square)));
        }
    }
}
