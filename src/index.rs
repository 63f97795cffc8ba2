//! The numbering of the positions, which every table uses. Users store it, so it never changes.

use std::sync::LazyLock;

use crate::{Grid, Mark, Position, SquareSet};

static NUMBERING: LazyLock<Numbering> = LazyLock::new(Numbering::new);

struct Numbering {
    positions: Vec<Position>,
    /// The index of each legal grid, by its [`code`].
    indices: Vec<u16>,
}

impl Numbering {
    fn new() -> Self {
        let (mut positions, mut indices) = (Vec::with_capacity(Position::COUNT), Vec::new());
        for grid in Grid::all() {
            indices.push(positions.len() as u16);
            positions.extend(Position::new(grid));
        }
        Self { positions, indices }
    }
}

/// The place of a position's grid in [`Grid::all`].
fn code(position: Position) -> usize {
    /// For each set, the sum of `3^square`.
    const TERNARY: [u16; 512] = {
        let (mut table, mut bits) = ([0; 512], 1);
        while bits < 512 {
            table[bits] = 3 * table[bits / 2] + (bits % 2) as u16;
            bits += 1;
        }
        table
    };
    let ternary = |set: SquareSet| usize::from(TERNARY[usize::from(set.bits())]);
    ternary(position.squares_of(Mark::X)) + 2 * ternary(position.squares_of(Mark::O))
}

impl Position {
    /// How many positions there are.
    pub const COUNT: usize = 5478;

    /// Every position, in the order of [`Grid::all`]. So a move always leads to a later one.
    pub fn all() -> &'static [Self] {
        &NUMBERING.positions
    }

    /// The place of this position in [`Position::all`].
    pub fn index(self) -> usize {
        NUMBERING.indices[code(self)].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_finds_each_position_and_grows_with_each_move() {
        assert_eq!(Position::all().len(), Position::COUNT);
        for (index, position) in Position::all().iter().enumerate() {
            assert_eq!(position.index(), index);
            assert!(position.successors().all(|(_, next)| next.index() > index));
        }
    }
}
