//! The search that defines an ordinary order's route: fewest steps, then fewest diagonals.

use super::{
    Route,
    cost::{self, Cost},
    pruning::Pruning,
    wave::Wave,
};
use crate::grid::{Grid, Tile};

/// A wave that spreads from the goal to the walker. It runs that way round because the walker
/// can then break ties a step at a time, by going downhill.
///
/// Keep one and reuse it: a new search costs only the tiles that it and the last one visit.
#[derive(Default)]
pub struct BreadthFirst {
    wave: Wave,
    /// The cells that were reached last.
    ring: Vec<u32>,
    /// Of the grid that was last searched.
    cell_count: usize,
}

impl BreadthFirst {
    /// The best route from `start` to the nearest walkable tile among `goals`.
    pub fn route(
        &mut self,
        grid: &Grid,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        let goals = goals.into_iter().filter(|&goal| grid.is_walkable(goal));
        self.spread(grid, goals, Pruning::Ties, grid.cell(start), u32::MAX);
        self.downhill(grid, start)
    }

    /// Visits everything that can reach one of `sources`, which may themselves be solid. Each
    /// tile passes the wave on in tie order, which decides who or what counts as nearest.
    pub fn flood(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        self.flood_within(grid, sources, u32::MAX);
    }

    /// The same, for no more than so many steps.
    pub fn flood_within(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Tile>,
        steps: u32,
    ) {
        self.spread(grid, sources, Pruning::Neighbours, None, steps);
    }

    /// A quicker flood, which visits tiles that are equally far in no set order.
    pub(super) fn measure(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        self.spread(grid, sources, Pruning::Ties, None, u32::MAX);
    }

    /// The tiles that the last search visited, in its order, with their steps from the goal.
    pub fn visited(
        &self,
        grid: &Grid,
    ) -> impl ExactSizeIterator<Item = (Tile, u32)> + DoubleEndedIterator {
        self.cells().map(|(cell, steps)| (grid.tile(cell), steps))
    }

    pub(super) fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = (usize, u32)> + DoubleEndedIterator {
        let cells = self.wave.reached().iter().map(|&cell| cell as usize);
        cells.map(|cell| (cell, self.wave.cost(cell).map_or(0, cost::steps)))
    }

    /// The steps from the goal, for a tile that the last search visited.
    pub fn steps(&self, grid: &Grid, tile: Tile) -> Option<u32> {
        self.cost(grid, tile).map(cost::steps)
    }

    pub(super) fn cost(&self, grid: &Grid, tile: Tile) -> Option<Cost> {
        self.wave.cost(grid.cell(tile).filter(|_| self.cell_count == grid.cell_count())?)
    }

    /// The route from a tile that the last search visited.
    pub fn downhill(&self, grid: &Grid, start: Tile) -> Option<Route> {
        let (mut left, mut cell) = (self.cost(grid, start)?, grid.cell(start)?);
        let mut route = Route::with_room(start, cost::steps(left));
        while let Some((direction, next)) = grid.steps_from(cell).find(|&(direction, next)| {
            self.wave.cost(next).is_some_and(|cost| cost + cost::of_step(direction) == left)
        }) {
            route.push(route.end().towards(direction));
            (left, cell) = (left - cost::of_step(direction), next);
        }
        Some(route)
    }

    fn spread(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Tile>,
        pruning: Pruning,
        until: Option<usize>,
        most_steps: u32,
    ) {
        self.wave.begin(grid, sources);
        self.cell_count = grid.cell_count();
        let (onward, mut passed) = (pruning.onward(grid.adjacency), 0);
        for steps in 1..=most_steps {
            self.wave.reached()[passed..].clone_into(&mut self.ring);
            if self.ring.is_empty() || until.is_some_and(|cell| self.wave.cost(cell).is_some()) {
                return;
            }
            passed += self.ring.len();
            self.wave.pass_on(grid, onward, &self.ring, steps);
        }
    }
}
