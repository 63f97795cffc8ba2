//! Any 3 × 3 grid, whether or not a game can reach it.

use crate::{Cell, Mark, Square, SquareSet};

/// One of the 19,683 ways to fill nine squares with X, O or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    x: SquareSet,
    o: SquareSet,
}

impl Grid {
    /// The grid with no marks.
    pub const EMPTY: Self = Self { x: SquareSet::EMPTY, o: SquareSet::EMPTY };

    /// The grid with these squares of X and of O. A square claimed by both sides goes to X.
    pub fn new(x: SquareSet, o: SquareSet) -> Self {
        Self { x, o: o & !x }
    }

    /// What `square` holds.
    pub fn get(self, square: Square) -> Cell {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.squares_of(Some(mark)).contains(square))
    }

    /// The grid with `cell` on `square`, whatever was there.
    pub fn with(self, square: Square, cell: Cell) -> Self {
        let square = SquareSet::from(square);
        let (x, o) = (self.x & !square, self.o & !square);
        match cell {
            Some(Mark::X) => Self { x: x | square, o },
            Some(Mark::O) => Self { x, o: o | square },
            None => Self { x, o },
        }
    }

    /// The grid with `cell` on `square`, or `None` if the square is taken.
    pub fn place(self, square: Square, cell: Cell) -> Option<Self> {
        self.squares_of(None).contains(square).then(|| self.with(square, cell))
    }

    /// The squares that hold `cell`.
    pub fn squares_of(self, cell: Cell) -> SquareSet {
        match cell {
            Some(Mark::X) => self.x,
            Some(Mark::O) => self.o,
            None => !(self.x | self.o),
        }
    }

    /// Whether no square is empty.
    pub fn is_full(self) -> bool {
        self.squares_of(None).is_empty()
    }

    /// The smallest line that one side holds.
    pub fn winning_line(self) -> Option<SquareSet> {
        (self.x | self.o).lines().find(|&line| self.x & line == line || self.o & line == line)
    }

    /// The grid as one integer, small enough for an atomic.
    pub const fn to_bits(self) -> u32 {
        self.x.bits() as u32 | (self.o.bits() as u32) << 16
    }

    /// The inverse of [`Grid::to_bits`].
    pub fn from_bits(bits: u32) -> Self {
        Self::new(SquareSet::from_bits(bits as u16), SquareSet::from_bits((bits >> 16) as u16))
    }

    /// Every grid, ascending by the sum of `digit * 3^square`, with empty 0, X 1 and O 2.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::EMPTY), |grid| grid.next())
    }

    /// Adds one, as an odometer does. Each square is a wheel that turns from empty to X to O.
    fn next(mut self) -> Option<Self> {
        for square in Square::all() {
            match self.get(square) {
                None => return Some(self.with(square, Some(Mark::X))),
                Some(Mark::X) => return Some(self.with(square, Some(Mark::O))),
                // This wheel goes back to empty, and the next one turns.
                Some(Mark::O) => self = self.with(square, None),
            }
        }
        None
    }
}

impl FromIterator<(Square, Cell)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Square, Cell)>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |grid, (square, cell)| grid.with(square, cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: [Cell; 3] = [None, Some(Mark::X), Some(Mark::O)];

    #[test]
    fn all_counts_in_base_three() {
        assert_eq!(Grid::all().count(), 19_683);
        for (code, grid) in Grid::all().enumerate() {
            for square in Square::all() {
                let digit = code / 3_usize.pow(square.number() as u32) % 3;
                assert_eq!(grid.get(square), CELLS[digit]);
            }
        }
    }

    #[test]
    fn bits_round_trip() {
        assert!(Grid::all().all(|grid| Grid::from_bits(grid.to_bits()) == grid));
    }

    #[test]
    fn place_needs_an_empty_square_and_with_does_not() {
        for (grid, square) in Grid::all().zip(Square::ALL.into_iter().cycle()) {
            for cell in CELLS {
                assert_eq!(grid.with(square, cell).get(square), cell);
                assert_eq!(grid.place(square, cell).is_some(), grid.get(square).is_none());
            }
        }
    }
}
