//! A policy against every possible opponent.
//!
//! A *seat* is the side that the policy plays. A *fault* is a failure to give a legal move.

use crate::{Mark, Position, Square, SquareSet, Weights};

/// What a player does in each position. It starts out with no move anywhere.
#[derive(Clone, Debug)]
pub struct Policy(Vec<Choice>);

impl Default for Policy {
    fn default() -> Self {
        Self(vec![Choice::default(); Position::COUNT])
    }
}

impl Policy {
    /// Counts an answer that was given `times` times in `position`. It has weights for legal moves
    /// only; an answer with none is a fault.
    pub fn add(&mut self, position: Position, weights: &Weights, times: f64) {
        let choice = &mut self.0[position.index()];
        if weights.squares().is_empty() {
            choice.fault += times;
        }
        let total: f64 = weights.scaled().map(|(_, weight)| weight).sum();
        for (square, weight) in weights.scaled() {
            choice.moves[square.number()] += times * weight / total;
        }
        choice.possible = choice.possible | weights.squares();
    }
}

/// What a policy does in one position: the weight of each move, and that of failing to move.
#[derive(Clone, Copy, Debug, Default)]
struct Choice {
    moves: [f64; 9],
    fault: f64,
    /// Kept apart from the weights, where a very unlikely move can round to zero.
    possible: SquareSet,
}

/// The probabilities of the three results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The policy wins.
    pub win: f64,
    /// Nobody wins.
    pub draw: f64,
    /// The policy loses, or fails to move.
    pub loss: f64,
}

/// The results of a policy in one seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    /// The shortest game that it can lose; of several, the one with the lowest moves.
    /// A game that is lost by a fault ends at that position.
    pub losing_line: Option<Vec<Square>>,
    /// Its moves that lower the value of the game, sorted by mark count, index and square.
    pub mistakes: Vec<(Position, Square)>,
    /// Where it can fail to move, sorted by mark count and index.
    pub faults: Vec<Position>,
    /// Against an opponent that picks any legal move with equal probability.
    pub vs_random: Odds,
    /// Its expected score, from −1 to +1, against the opponent that is best against it.
    pub worst_case: f64,
}

/// Plays `policy` as `seat` against every opponent. Where it names no move, that is a fault.
pub fn audit(seat: Mark, policy: &Policy) -> Audit {
    let known = vec![None; Position::COUNT];
    let mut search = Search { seat, policy, known, mistakes: vec![], faults: vec![] };
    let Prospect { vs_random, worst_case, losing_line } = search.visit(Position::START);
    let Search { mut mistakes, mut faults, .. } = search;
    let order = |position: Position| (position.mark_count(), position.index());
    mistakes.sort_by_cached_key(|&(position, square)| (order(position), square));
    faults.sort_by_cached_key(|&position| order(position));
    Audit { losing_line: losing_line.map(Line::to_vec), mistakes, faults, vs_random, worst_case }
}

/// Up to nine moves, with no allocation. The order is by length, and then by the moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    length: u8,
    moves: [Square; 9],
}

impl Line {
    const EMPTY: Self = Self { length: 0, moves: Square::ALL };

    /// This line, with a move to `square` before it.
    fn after(self, square: Square) -> Self {
        let mut moves = [square; 9];
        moves[1..].copy_from_slice(&self.moves[..8]);
        Self { length: self.length + 1, moves }
    }

    fn to_vec(self) -> Vec<Square> {
        self.moves[..self.length.into()].to_vec()
    }
}

/// The results of the policy from one position on.
#[derive(Clone, Copy)]
struct Prospect {
    vs_random: Odds,
    worst_case: f64,
    losing_line: Option<Line>,
}

impl Prospect {
    /// A game that has ended with `score` for the policy.
    fn ended(score: i8) -> Self {
        let [win, draw, loss] = [1, 0, -1].map(|result| f64::from(score == result));
        Self {
            vs_random: Odds { win, draw, loss },
            worst_case: score.into(),
            losing_line: (score < 0).then_some(Line::EMPTY),
        }
    }

    /// The same prospect, seen from before the move to `square`.
    fn via(self, square: Square) -> Self {
        Self { losing_line: self.losing_line.map(|line| line.after(square)), ..self }
    }

    /// The prospect of taking one of `branches` at random, by their weights.
    fn mix(branches: &[(f64, Self)]) -> Self {
        let total: f64 = branches.iter().map(|(weight, _)| weight).sum();
        let mean = |of: fn(&Self) -> f64| {
            branches.iter().map(|(weight, branch)| weight * of(branch)).sum::<f64>() / total
        };
        Self {
            vs_random: Odds {
                win: mean(|branch| branch.vs_random.win),
                draw: mean(|branch| branch.vs_random.draw),
                loss: mean(|branch| branch.vs_random.loss),
            },
            worst_case: mean(|branch| branch.worst_case),
            losing_line: branches.iter().filter_map(|(_, branch)| branch.losing_line).min(),
        }
    }
}

struct Search<'a> {
    seat: Mark,
    policy: &'a Policy,
    /// The result for each position, by its index.
    known: Vec<Option<Prospect>>,
    mistakes: Vec<(Position, Square)>,
    faults: Vec<Position>,
}

impl Search<'_> {
    fn visit(&mut self, position: Position) -> Prospect {
        if let Some(prospect) = self.known[position.index()] {
            return prospect;
        }
        let prospect = match position.winner() {
            Some(winner) => Prospect::ended(if winner == self.seat { 1 } else { -1 }),
            None if position.is_over() => Prospect::ended(0),
            None if position.turn() == self.seat => self.own_turn(position),
            None => self.opponents_turn(position),
        };
        self.known[position.index()] = Some(prospect);
        prospect
    }

    fn own_turn(&mut self, position: Position) -> Prospect {
        let choice = self.policy.0[position.index()];
        let mut branches = Vec::with_capacity(10);
        // A position with no answer at all counts as one fault.
        if choice.fault > 0.0 || choice.possible.is_empty() {
            self.faults.push(position);
            branches.push((choice.fault.max(1.0), Prospect::ended(-1)));
        }
        for (square, next) in position.successors() {
            if choice.possible.contains(square) {
                if -next.outcome().value < position.outcome().value {
                    self.mistakes.push((position, square));
                }
                branches.push((choice.moves[square.number()], self.visit(next).via(square)));
            }
        }
        Prospect::mix(&branches)
    }

    fn opponents_turn(&mut self, position: Position) -> Prospect {
        let mut branches = Vec::with_capacity(9);
        for (square, next) in position.successors() {
            branches.push((1.0, self.visit(next).via(square)));
        }
        let worst_case = branches.iter().map(|(_, branch)| branch.worst_case).fold(1.0, f64::min);
        Prospect { worst_case, ..Prospect::mix(&branches) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn audit_any_of(moves: fn(Position) -> SquareSet, seat: Mark) -> Audit {
        let mut policy = Policy::default();
        for &position in Position::all() {
            let weights = Weights::from_row(&[1.0; 9], moves(position)).unwrap();
            policy.add(position, &weights, 1.0);
        }
        audit(seat, &policy)
    }

    #[test]
    fn perfect_play_never_loses() {
        for seat in [Mark::X, Mark::O] {
            let audit = audit_any_of(Position::best_moves, seat);
            assert_eq!((audit.losing_line, audit.mistakes, audit.worst_case), (None, vec![], 0.0));
        }
    }

    #[test]
    fn random_against_random_has_the_known_odds() {
        let odds = audit_any_of(Position::legal_moves, Mark::X).vs_random;
        assert!((odds.win - 737.0 / 1260.0).abs() < 1e-12);
        assert!((odds.draw - 8.0 / 63.0).abs() < 1e-12);
    }

    #[test]
    fn the_first_free_square_loses_in_five_moves() {
        let audit =
            audit_any_of(|position| position.legal_moves().iter().take(1).collect(), Mark::O);
        let line: Vec<_> = audit.losing_line.unwrap().into_iter().map(Square::number).collect();
        assert_eq!((line, audit.mistakes.len(), audit.worst_case), (vec![0, 1, 3, 2, 6], 65, -1.0));
        assert!(audit.faults.is_empty());
    }

    #[test]
    fn answers_count_by_how_often_they_were_given() {
        let mut policy = Policy::default();
        for &position in Position::all() {
            policy.add(
                position,
                &Weights::from_row(&[2.0; 9], position.best_moves()).unwrap(),
                3.0,
            );
        }
        policy.add(Position::START, &Weights::default(), 2.0);
        let Audit { faults, vs_random, .. } = audit(Mark::X, &policy);
        assert_eq!(faults, [Position::START]);
        assert!((vs_random.loss - 2.0 / 5.0).abs() < 1e-12);
    }

    #[test]
    fn a_position_with_no_answer_is_a_fault() {
        let audit = audit(Mark::O, &Policy::default());
        assert_eq!((audit.faults.len(), audit.vs_random.loss), (9, 1.0));
    }
}
