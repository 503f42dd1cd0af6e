//! How many steps every tile is from a target.

use super::{BreadthFirst, Length, Route, cost};
use crate::grid::{Grid, Tile};

/// Keep one and spread it again after each edit: it reuses its memory. Ask it about the grid
/// that it was last spread over.
#[derive(Default)]
pub struct Scent {
    search: BreadthFirst,
    farthest: u32,
}

impl Scent {
    /// A target may be solid, as a book on a bookcase is.
    pub fn spread(&mut self, grid: &Grid, targets: impl IntoIterator<Item = Tile>) {
        self.search.measure(grid, targets);
        self.farthest = self.search.visited(grid).next_back().map_or(0, |(_, steps)| steps);
    }

    /// To the nearest target, if there is a way.
    pub fn steps(&self, grid: &Grid, tile: Tile) -> Option<u32> {
        self.search.steps(grid, tile)
    }

    pub fn length(&self, grid: &Grid, tile: Tile) -> Option<Length> {
        let cost = self.search.cost(grid, tile)?;
        let diagonals = (cost % cost::STEP / cost::DIAGONAL) as u32;
        Some(Length { steps: cost::steps(cost), diagonals })
    }

    /// How many tiles it has spread to.
    pub fn reach(&self, grid: &Grid) -> usize {
        self.search.visited(grid).len()
    }

    pub fn farthest(&self) -> u32 {
        self.farthest
    }

    /// Ends on the nearest target or, if that is solid, a step from it.
    pub fn downhill(&self, grid: &Grid, start: Tile) -> Option<Route> {
        self.search.downhill(grid, start)
    }
}
