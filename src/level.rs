//! How well the computer plays.

use std::sync::LazyLock;

use crate::{Position, Square, SquareSet};

/// The best moves of each position, by index. Looking them up is much quicker than finding them.
static BEST_MOVES: LazyLock<Vec<SquareSet>> =
    LazyLock::new(|| Position::all().iter().map(|position| position.best_moves()).collect());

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
            Self::Perfect => BEST_MOVES[position.index()],
        }
    }

    /// The move that `chance`, from 0 up to 1, falls on. It is the one that
    /// [`Weights::draw`](crate::Weights::draw) gives if the moves have equal weights.
    pub fn choose(self, position: Position, chance: f64) -> Option<Square> {
        let moves = self.moves(position);
        let place = (chance * moves.len() as f64) as usize;
        moves.iter().nth(place).or_else(|| moves.iter().last())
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
    use crate::Weights;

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
    fn a_move_is_chosen_as_equal_weights_draw_it() {
        for &position in Position::all() {
            let weights = Weights::from_row(&[1.0; 9], position.legal_moves()).unwrap();
            for chance in (-1..=19).map(|step| f64::from(step) / 18.0) {
                assert_eq!(Level::Easy.choose(position, chance), weights.draw(chance));
            }
        }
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
