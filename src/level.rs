//! How well the computer plays.

use crate::{Position, SquareSet};

/// A computer player. It picks at random among its [`moves`](Level::moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Plays any legal move.
    Easy,
    /// Wins if it can, else blocks if it must, else plays any legal move.
    Medium,
    /// Plays any of the best moves.
    Perfect,
}

impl Level {
    /// The level called `"easy"`, `"medium"` or `"perfect"`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "easy" => Some(Self::Easy),
            "medium" => Some(Self::Medium),
            "perfect" => Some(Self::Perfect),
            _ => None,
        }
    }

    /// The moves that this level may play. There are none once the game is over.
    pub fn moves(self, position: Position) -> SquareSet {
        match self {
            Self::Easy => position.legal_moves(),
            Self::Medium => win_or_block(position),
            Self::Perfect => position.best_moves(),
        }
    }
}

fn win_or_block(position: Position) -> SquareSet {
    let legal = position.legal_moves();
    let wins = legal & position.threats(position.turn());
    let blocks = legal & position.threats(position.turn().opponent());
    [wins, blocks].into_iter().find(|moves| !moves.is_empty()).unwrap_or(legal)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Square;

    fn moves(level: Level, text: &str) -> Vec<&'static str> {
        let position = Position::new(text.parse().unwrap()).unwrap();
        level.moves(position).iter().map(Square::name).collect()
    }

    #[test]
    fn easy_may_miss_a_win() {
        assert_eq!(moves(Level::Easy, "XX./OO./XO."), ["A3", "B3", "C3"]);
    }

    #[test]
    fn medium_wins_before_it_blocks() {
        assert_eq!(moves(Level::Medium, "XX./OO./..."), ["A3"]);
        assert_eq!(moves(Level::Medium, "XX./.O./..."), ["A3"]);
    }

    #[test]
    fn only_perfect_sees_a_fork_coming() {
        assert_eq!(moves(Level::Medium, "X../.O./..X").len(), 6);
        assert_eq!(moves(Level::Perfect, "X../.O./..X"), ["A2", "B1", "B3", "C2"]);
    }

    #[test]
    fn a_level_has_a_move_until_the_game_is_over() {
        for level in [Level::Easy, Level::Medium, Level::Perfect] {
            for &position in Position::all() {
                assert_eq!(level.moves(position).is_empty(), position.is_over());
            }
        }
    }
}
