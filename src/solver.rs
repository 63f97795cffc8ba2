//! Perfect play: the game is solved once, on first use, and then looked up.

use std::cmp::{Ordering, Reverse};
use std::sync::LazyLock;

use crate::{Mark, Position, Square, SquareSet};

/// The outcome of each position, by index.
static OUTCOMES: LazyLock<Vec<Outcome>> = LazyLock::new(solve);

/// How a game ends under perfect play, for one side. A better outcome compares greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// +1 for a win, 0 for a draw, −1 for a loss.
    pub value: i8,
    /// The moves left, by both sides.
    pub plies: u8,
}

impl Outcome {
    /// The same ending, seen by the side that has just moved.
    fn one_move_earlier(self) -> Self {
        Self { value: -self.value, plies: self.plies + 1 }
    }
}

impl Ord for Outcome {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_length = self.plies.cmp(&other.plies);
        // A quicker win is better, and so is a slower loss.
        self.value.cmp(&other.value).then(if self.value > 0 {
            by_length.reverse()
        } else {
            by_length
        })
    }
}

impl PartialOrd for Outcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn solve() -> Vec<Outcome> {
    let mut outcomes = vec![Outcome::default(); Position::COUNT];
    // A move leads to a higher index, so going backwards finds every successor solved.
    for (index, position) in Position::all().iter().enumerate().rev() {
        let moves =
            position.successors().map(|(_, next)| outcomes[next.index()].one_move_earlier());
        let ending = Outcome { value: -i8::from(position.winner().is_some()), plies: 0 };
        outcomes[index] = moves.max().unwrap_or(ending);
    }
    outcomes
}

/// The tactical point of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It completes a line.
    Win,
    /// It takes a square where the opponent would complete one.
    Block,
    /// It leaves two squares to win on, and the opponent none.
    Fork,
}

impl Reason {
    /// `"win"`, `"block"` or `"fork"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
        }
    }
}

/// What one move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveAnalysis {
    /// The move.
    pub square: Square,
    /// For the mover, counting this move.
    pub outcome: Outcome,
    /// The first reason that applies.
    pub reason: Option<Reason>,
}

impl Position {
    /// How the game ends for the side to move.
    ///
    /// ```
    /// # use tictactoe::{Outcome, Position};
    /// assert_eq!(Position::START.outcome(), Outcome { value: 0, plies: 9 });
    /// ```
    pub fn outcome(self) -> Outcome {
        OUTCOMES[self.index()]
    }

    /// Each legal move, in ascending order, with its outcome for the mover.
    pub fn move_outcomes(self) -> impl Iterator<Item = (Square, Outcome)> {
        self.successors().map(|(square, next)| (square, next.outcome().one_move_earlier()))
    }

    /// The moves that achieve [`Position::outcome`].
    pub fn best_moves(self) -> SquareSet {
        let best = self.outcome();
        self.move_outcomes()
            .filter(|&(_, outcome)| outcome == best)
            .map(|(square, _)| square)
            .collect()
    }

    /// Every legal move, the best first and ties by square.
    pub fn analyze(self) -> Vec<MoveAnalysis> {
        let mut moves: Vec<_> = self
            .move_outcomes()
            .map(|(square, outcome)| MoveAnalysis { square, outcome, reason: self.reason(square) })
            .collect();
        moves.sort_by_key(|analysis| Reverse(analysis.outcome));
        moves
    }

    fn reason(self, square: Square) -> Option<Reason> {
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        if self.threats(mover).contains(square) {
            return Some(Reason::Win);
        }
        if self.threats(opponent).contains(square) {
            return Some(Reason::Block);
        }
        let next = self.play(square).ok()?;
        (next.threats(mover).len() >= 2 && next.threats(opponent).is_empty())
            .then_some(Reason::Fork)
    }

    /// The empty squares on which `mark` would complete a line.
    pub(crate) fn threats(self, mark: Mark) -> SquareSet {
        let completes = |&square: &Square| (self.squares_of(mark) | square.into()).has_line();
        self.grid().squares_of(None).iter().filter(completes).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_has_its_outcome_and_its_reason() {
        let analysis = |text: &str| {
            let moves = Position::new(text.parse().unwrap()).unwrap().analyze();
            let row =
                |m: &MoveAnalysis| (m.square.name(), m.outcome.value, m.outcome.plies, m.reason);
            Vec::from_iter(moves.iter().take(3).map(row))
        };
        let (win, block, fork) = (Some(Reason::Win), Some(Reason::Block), Some(Reason::Fork));
        assert_eq!(
            analysis("XX./OO./..."),
            [("A3", 1, 1, win), ("B3", 0, 5, block), ("C1", -1, 2, None)]
        );
        assert_eq!(
            analysis("XO./.X./..O"),
            [("B1", 1, 3, fork), ("C1", 1, 3, fork), ("A3", 0, 5, None)]
        );
    }
}
