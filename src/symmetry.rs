//! The eight rotations and reflections of the board.

use std::iter::successors;

use crate::{Position, Square};

/// A rotation or a reflection: element `n` is where square `n` lands.
pub type Symmetry = [Square; 9];

fn symmetries() -> impl Iterator<Item = Symmetry> {
    let rotated = |square: Square| Square::ROWS[square.col()][2 - square.row()];
    let mirrored = |square: Square| Square::ROWS[square.row()][2 - square.col()];
    successors(Some(Square::ALL), move |last: &Symmetry| Some(last.map(rotated)))
        .take(4)
        .flat_map(move |rotation| [rotation, rotation.map(mirrored)])
}

impl Position {
    /// The image with the lowest index, and the smallest symmetry that gives it.
    pub fn canonical(self) -> (Self, Symmetry) {
        symmetries()
            .map(|symmetry| (self.image(symmetry), symmetry))
            .min_by_key(|&(image, symmetry)| (image.index(), symmetry))
            .expect("there are eight symmetries")
    }

    fn image(self, symmetry: Symmetry) -> Self {
        let cells = Square::all().map(|square| self.grid().get(square));
        Self::new(symmetry.into_iter().zip(cells).collect()).expect("a symmetry keeps every line")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_765_positions_up_to_symmetry() {
        let classes: HashSet<_> = Position::all().iter().map(|p| p.canonical().0).collect();
        assert_eq!(classes.len(), 765);
    }
}
