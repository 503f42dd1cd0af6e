//! The search behind every ordinary order: fewest steps, then fewest diagonals.

use super::Route;
use crate::grid::{Direction, Grid, Tile};

/// Steps in the high half and diagonals in the low, so that one comparison ranks routes.
type Cost = u64;

const UNSEEN: Cost = Cost::MAX;
const STEP: Cost = 1 << 32;

#[inline]
fn cost_of(direction: Direction) -> Cost {
    STEP + Cost::from(direction.is_diagonal())
}

/// A wave that spreads from the goal to the walker. It runs that way round because the walker
/// can then break ties a step at a time, by going downhill.
///
/// Keep one and reuse it: a new search costs only the tiles that it and the last one visit.
#[derive(Default)]
pub struct BreadthFirst {
    costs: Vec<Cost>,
    /// The queue, never popped, so that it is also the list of cells to reset.
    visited: Vec<u32>,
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
        self.spread(grid, goals, grid.cell(start));
        self.downhill(grid, start)
    }

    /// Visits everything that can reach one of `sources`, which may themselves be solid.
    pub fn flood(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        self.spread(grid, sources, None);
    }

    /// The tiles that the last search visited, in its order, with their steps from the goal.
    pub fn visited(
        &self,
        grid: &Grid,
    ) -> impl ExactSizeIterator<Item = (Tile, u32)> + DoubleEndedIterator {
        self.visited.iter().map(|&cell| {
            let cell = cell as usize;
            (grid.tile(cell), (self.costs[cell] / STEP) as u32)
        })
    }

    /// The steps from the goal, for a tile that the last search visited.
    pub fn steps(&self, grid: &Grid, tile: Tile) -> Option<u32> {
        self.visited_cell(grid, tile).map(|cell| (self.costs[cell] / STEP) as u32)
    }

    /// The route from a tile that the last search visited.
    pub fn downhill(&self, grid: &Grid, start: Tile) -> Option<Route> {
        let mut cell = self.visited_cell(grid, start)?;
        let mut route = Route::starting_at(start);
        while let Some((_, next)) = grid.steps_from(cell).find(|&(direction, next)| {
            self.costs[cell].checked_sub(cost_of(direction)) == Some(self.costs[next])
        }) {
            route.push(grid.tile(next));
            cell = next;
        }
        Some(route)
    }

    fn visited_cell(&self, grid: &Grid, tile: Tile) -> Option<usize> {
        let has_searched = self.costs.len() == grid.cell_count();
        grid.cell(tile).filter(|&cell| has_searched && self.costs[cell] != UNSEEN)
    }

    fn spread(
        &mut self,
        grid: &Grid,
        sources: impl IntoIterator<Item = Tile>,
        until: Option<usize>,
    ) {
        for cell in self.visited.drain(..) {
            self.costs[cell as usize] = UNSEEN;
        }
        self.costs.resize(grid.cell_count(), UNSEEN);
        for cell in sources.into_iter().filter_map(|tile| grid.cell(tile)) {
            self.offer(cell, 0);
        }

        let mut head = 0;
        while let Some(cell) = self.visited.get(head).map(|&cell| cell as usize) {
            // Only now has the whole ring before this cell had its say on the diagonals.
            if Some(cell) == until {
                return;
            }
            let cost = self.costs[cell];
            grid.steps_from(cell)
                .for_each(|(direction, next)| self.offer(next, cost + cost_of(direction)));
            head += 1;
        }
    }

    #[inline]
    fn offer(&mut self, cell: usize, cost: Cost) {
        let known = &mut self.costs[cell];
        if *known == UNSEEN {
            self.visited.push(cell as u32);
        }
        *known = cost.min(*known);
    }
}
