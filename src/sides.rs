//! A game seen by the side that wants to move, whichever side began.

use crate::{Grid, Mark, Position, SquareSet};

/// The squares of the side that wants to move, and those of the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sides {
    /// The squares of the side that wants to move.
    pub mover: SquareSet,
    /// The squares of the other side.
    pub opponent: SquareSet,
}

/// Why a side cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMove {
    /// It has three in a line.
    Won,
    /// The other side has three in a line.
    Lost,
    /// The board is full.
    Drawn,
    /// It has more marks than the other side, or at least two fewer.
    OutOfTurn,
}

impl Sides {
    /// `grid`, as `mover` sees it.
    pub fn of(grid: Grid, mover: Mark) -> Self {
        let opponent = mover.opponent();
        Self { mover: grid.squares_of(Some(mover)), opponent: grid.squares_of(Some(opponent)) }
    }

    /// The position in which it is the mover's turn. The side that began becomes X.
    pub fn position(self) -> Result<Position, NoMove> {
        let Self { mover, opponent } = self;
        if mover.has_line() {
            return Err(NoMove::Won);
        }
        if opponent.has_line() {
            return Err(NoMove::Lost);
        }
        let grid = match opponent.len().checked_sub(mover.len()) {
            _ if mover | opponent == !SquareSet::EMPTY => return Err(NoMove::Drawn),
            Some(0) => Grid::new(mover, opponent),
            Some(1) => Grid::new(opponent, mover),
            _ => return Err(NoMove::OutOfTurn),
        };
        Position::new(grid).map_err(|_| NoMove::OutOfTurn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(text: &str, mover: Mark) -> Result<String, NoMove> {
        Sides::of(text.parse().unwrap(), mover).position().map(|position| position.to_string())
    }

    #[test]
    fn the_side_that_began_becomes_x() {
        assert_eq!(position("X../.../...", Mark::O).unwrap(), "X../.../...");
        assert_eq!(position("O../.../...", Mark::X).unwrap(), "X../.../...");
        assert_eq!(position("OX./.../...", Mark::O).unwrap(), "XO./.../...");
    }

    #[test]
    fn the_end_of_the_game_is_reported_before_the_turn() {
        assert_eq!(position("XXX/OO./...", Mark::X), Err(NoMove::Won));
        assert_eq!(position("XXX/OO./...", Mark::O), Err(NoMove::Lost));
        assert_eq!(position("XOX/XOO/OXX", Mark::X), Err(NoMove::Drawn));
    }

    #[test]
    fn the_counts_show_whose_turn_it_cannot_be() {
        assert_eq!(position("X../.../...", Mark::X), Err(NoMove::OutOfTurn));
        assert_eq!(position("XX./.../...", Mark::O), Err(NoMove::OutOfTurn));
    }
}
