//! How likely each move is.

use std::fmt;

use crate::{Square, SquareSet};

/// A weight for each square: finite, not negative, and in any proportion.
///
/// ```
/// # use tictactoe::{Square, Weights};
/// let mut weights = Weights::default();
/// weights.add(Square::ALL[0], 3.0)?;
/// weights.add(Square::ALL[8], 1.0)?;
/// assert_eq!(weights.draw(0.74), Square::new(0));
/// assert_eq!(weights.draw(0.75), Square::new(8));
/// # Ok::<(), tictactoe::BadWeight>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weights {
    by_square: [f64; 9],
    positive: SquareSet,
}

impl Weights {
    /// Adds `weight` to that of `square`.
    pub fn add(&mut self, square: Square, weight: f64) -> Result<(), BadWeight> {
        let total = self.by_square[square.number()] + weight;
        if !(weight >= 0.0 && total.is_finite()) {
            return Err(BadWeight { square, weight: if weight < 0.0 { weight } else { total } });
        }
        if weight > 0.0 {
            self.by_square[square.number()] = total;
            self.positive = self.positive | square.into();
        }
        Ok(())
    }

    /// The weights of `squares`, from a row that has one for every square.
    pub fn from_row(row: &[f64; 9], squares: SquareSet) -> Result<Self, BadWeight> {
        let mut weights = Self::default();
        squares.iter().try_for_each(|square| weights.add(square, row[square.number()]))?;
        Ok(weights)
    }

    /// The squares with a positive weight.
    pub fn squares(&self) -> SquareSet {
        self.positive
    }

    /// Those squares in ascending order, each with its weight.
    pub fn iter(&self) -> impl Iterator<Item = (Square, f64)> {
        self.positive.iter().map(|square| (square, self.by_square[square.number()]))
    }

    /// The same, with the largest weight scaled to 1, so that their sum cannot overflow.
    pub fn scaled(&self) -> impl Iterator<Item = (Square, f64)> {
        let largest = self.iter().map(|(_, weight)| weight).fold(0.0, f64::max);
        self.iter().map(move |(square, weight)| (square, weight / largest))
    }

    /// The square that `chance`, from 0 up to 1, falls on. `random.choices` picks the same one.
    pub fn draw(&self, chance: f64) -> Option<Square> {
        let point = chance * self.scaled().map(|(_, weight)| weight).sum::<f64>();
        let (mut reached, mut drawn) = (0.0, None);
        for (square, weight) in self.scaled() {
            (reached, drawn) = (reached + weight, Some(square));
            if point < reached {
                break;
            }
        }
        drawn
    }
}

/// A weight that is negative, infinite or not a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadWeight {
    square: Square,
    weight: f64,
}

impl fmt::Display for BadWeight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { square, weight } = self;
        write!(f, "the weight of {square} must be finite and not negative, not {weight:?}")
    }
}

impl std::error::Error for BadWeight {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_square_gets_its_share_of_the_draws() {
        // At the largest scale, the sum of the weights is too big for a float.
        for scale in [1.0, f64::MIN_POSITIVE, 2_f64.powi(1021)] {
            let row = [3.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 4.0].map(|weight| weight * scale);
            let weights = Weights::from_row(&row, !SquareSet::EMPTY).unwrap();
            let drawn = (0..8).filter_map(|eighths| weights.draw(f64::from(eighths) / 8.0));
            assert_eq!(Vec::from_iter(drawn.map(Square::number)), [0, 0, 0, 4, 8, 8, 8, 8]);
            assert_eq!(weights.squares().len(), 3);
        }
    }

    #[test]
    fn a_bad_weight_is_named_and_changes_nothing() {
        let mut weights = Weights::from_row(&[f64::MAX; 9], !SquareSet::EMPTY).unwrap();
        let before = weights;
        for (weight, shown) in [(-1.0, "-1.0"), (f64::NAN, "NaN"), (f64::MAX, "inf")] {
            assert!(weights.add(Square::ALL[4], weight).unwrap_err().to_string().ends_with(shown));
        }
        assert_eq!(weights, before);
    }
}
