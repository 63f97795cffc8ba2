//! A grid that a game can reach: whose turn it is, the legal moves, and the result.

use std::fmt;

use crate::{Grid, Mark, Square, SquareSet};

/// One of the 5,478 legal states of a game.
///
/// ```
/// # use tictactoe::{IllegalMove, Mark, Position, Square};
/// let centre = Square::named("B2").unwrap();
/// let position = Position::START.play(centre)?;
/// assert_eq!(position.turn(), Mark::O);
/// assert_eq!(position.play(centre), Err(IllegalMove::Taken));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(Grid);

impl Position {
    /// The empty board, with X to move.
    pub const START: Self = Self(Grid::EMPTY);

    /// The position with this grid, or why no game reaches it.
    pub fn new(grid: Grid) -> Result<Self, IllegalPosition> {
        let [x, o] = [Mark::X, Mark::O].map(|mark| grid.squares_of(Some(mark)).len());
        match x.checked_sub(o) {
            Some(0 | 1) => {}
            Some(_) => return Err(IllegalPosition::MovedTwice(Mark::X)),
            None if o == x + 1 => return Err(IllegalPosition::OStarted),
            None => return Err(IllegalPosition::MovedTwice(Mark::O)),
        }
        let position = Self(grid);
        // A winner has made the last move, so the side to move cannot hold a line.
        if position.squares_of(position.turn()).has_line() {
            return Err(IllegalPosition::PlayedOnAfterWin(position.turn()));
        }
        Ok(position)
    }

    /// The marks on the board.
    pub const fn grid(self) -> Grid {
        self.0
    }

    /// The squares that `mark` has taken.
    pub fn squares_of(self, mark: Mark) -> SquareSet {
        self.0.squares_of(Some(mark))
    }

    /// How many moves have been made.
    pub fn mark_count(self) -> usize {
        let taken = self.squares_of(Mark::X) | self.squares_of(Mark::O);
        taken.len()
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(self) -> Mark {
        if self.mark_count() % 2 == 0 { Mark::X } else { Mark::O }
    }

    /// Who has three in a line.
    pub fn winner(self) -> Option<Mark> {
        let last_mover = self.turn().opponent();
        self.squares_of(last_mover).has_line().then_some(last_mover)
    }

    /// Whether the game is won or drawn.
    pub fn is_over(self) -> bool {
        self.winner().is_some() || self.0.is_full()
    }

    /// The empty squares, or none once the game is over.
    pub fn legal_moves(self) -> SquareSet {
        if self.is_over() { SquareSet::EMPTY } else { self.0.squares_of(None) }
    }

    /// The position after the side to move takes `square`.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.0.place(square, Some(self.turn())).map(Self).ok_or(IllegalMove::Taken)
    }

    /// Each legal move, in ascending order, with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Square, Self)> {
        let mover = Some(self.turn());
        self.legal_moves().iter().map(move |square| (square, Self(self.0.with(square, mover))))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why no game reaches a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalPosition {
    /// O has one mark more than X.
    OStarted,
    /// This side has at least two marks more than the other.
    MovedTwice(Mark),
    /// The other side moved after this one had won.
    PlayedOnAfterWin(Mark),
}

impl fmt::Display for IllegalPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OStarted => write!(f, "O started, but X moves first"),
            Self::MovedTwice(mark) => write!(f, "{mark} moved twice in a row"),
            Self::PlayedOnAfterWin(mark) => write!(f, "play went on after {mark} won"),
        }
    }
}

impl std::error::Error for IllegalPosition {}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// It names no square.
    OffTheBoard,
    /// The square has a mark.
    Taken,
    /// The game is won or drawn.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffTheBoard => "it is off the board",
            Self::Taken => "the square is taken",
            Self::GameOver => "the game is over",
        })
    }
}

impl std::error::Error for IllegalMove {}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn count_games(position: Position, seen: &mut HashSet<Position>) -> usize {
        seen.insert(position);
        let games = position.successors().map(|(_, next)| count_games(next, seen)).sum();
        if position.is_over() { 1 } else { games }
    }

    #[test]
    fn exactly_the_grids_that_games_reach_are_accepted() {
        let mut reached = HashSet::new();
        assert_eq!(count_games(Position::START, &mut reached), 255_168);
        assert_eq!(reached, Grid::all().filter_map(|grid| Position::new(grid).ok()).collect());
    }
}
