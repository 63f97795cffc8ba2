//! The cells of a `Board`, which its rows share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use crate::{Cell, Grid, Square};

/// A grid that any thread may change. A clone is the same grid, not a copy.
// An atomic is never "already borrowed", as a `&mut self` is under threads or re-entry.
#[derive(Clone)]
pub struct SharedGrid(Arc<AtomicU32>);

impl SharedGrid {
    pub fn new(grid: Grid) -> Self {
        Self(Arc::new(grid.to_bits().into()))
    }

    pub fn get(&self) -> Grid {
        Grid::from_bits(self.0.load(SeqCst))
    }

    pub fn set(&self, grid: Grid) {
        self.0.store(grid.to_bits(), SeqCst);
    }

    /// Writes `cell` on `square` if that is empty, and says whether it was.
    pub fn place(&self, square: Square, cell: Cell) -> bool {
        self.update(|grid| grid.place(square, cell))
    }

    /// Writes each cell on its square, whatever was there, all at once.
    pub fn write(&self, cells: &[(Square, Cell)]) {
        self.update(|grid| Some(cells.iter().fold(grid, |grid, &(at, cell)| grid.with(at, cell))));
    }

    /// Applies `change` in one atomic step, unless it gives `None`. Says whether it did.
    #[allow(deprecated, reason = "its new name, `try_update`, is newer than Rust 1.85")]
    fn update(&self, change: impl Fn(Grid) -> Option<Grid>) -> bool {
        let change = |bits| change(Grid::from_bits(bits)).map(Grid::to_bits);
        self.0.fetch_update(SeqCst, SeqCst, change).is_ok()
    }
}
