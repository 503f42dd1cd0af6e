//! The search for routes whose steps differ in price.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Route, least_time::LeastTime};
use crate::grid::{Flags, Grid, Moves, Tile};

type Cost = u64;

const UNSEEN: Cost = Cost::MAX;

/// Their ratio is so near √2 that no two routes on the largest map are ranked wrongly.
const STRAIGHT: Cost = 1_311_738_121;
const DIAGONAL: Cost = 1_855_077_841;

/// What a route should have least of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A diagonal counts as √2.
    Distance,
    /// Ticks, and then diagonals, so that nobody zigzags.
    Time,
}

impl Measure {
    /// Of a straight step and of a diagonal one.
    #[inline]
    fn prices(self, onto: Flags) -> (Cost, Cost) {
        match self {
            Self::Distance => (STRAIGHT, DIAGONAL),
            Self::Time => {
                let ticks = Cost::from(onto.step_ticks()) << 32;
                (ticks, ticks + 1)
            }
        }
    }

    /// The cost across an empty room of the quickest floor, with stairs wherever they are
    /// wanted, which no route can beat.
    #[inline]
    fn estimate(self, moves: Moves, from: Tile, to: Tile) -> Cost {
        let (straight, diagonal) = self.prices(Flags::POLISHED);
        let (dx, dy) = (Cost::from(from.x.abs_diff(to.x)), Cost::from(from.y.abs_diff(to.y)));
        let climb = Cost::from(from.floor.abs_diff(to.floor)) * straight;
        climb
            + match moves {
                Moves::Four => (dx + dy) * straight,
                Moves::Eight => dx.min(dy) * diagonal + dx.abs_diff(dy) * straight,
            }
    }
}

/// Runs from the goals to the walker, so that one estimate serves any number of goals.
///
/// Keep one and reuse it: a new search costs only the tiles that it and the last one visit.
#[derive(Default)]
pub struct AStar {
    costs: Vec<Cost>,
    /// For each visited cell, the next on its way to a goal. A goal has itself.
    onward: Vec<u32>,
    visited: Vec<u32>,
    /// By estimated total and then by the part still to go, which crosses open floor directly.
    frontier: BinaryHeap<Reverse<(Cost, Cost, u32)>>,
    least_time: LeastTime,
}

impl AStar {
    /// The cheapest route from `start` to any walkable tile among `goals`.
    pub fn route(
        &mut self,
        grid: &Grid,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
        measure: Measure,
    ) -> Option<Route> {
        if measure == Measure::Time && grid.is_large() {
            return self.least_time.route(grid, start, goals);
        }
        let walkable_cell = |tile: Tile| grid.cell(tile).filter(|_| grid.is_walkable(tile));
        let estimate = |tile: Tile| measure.estimate(grid.adjacency.moves, tile, start);
        let start_cell = walkable_cell(start)?;
        self.reset(grid);
        for goal in goals.into_iter().filter_map(walkable_cell) {
            self.record(goal, goal, 0, estimate(grid.tile(goal)));
        }

        while let Some(Reverse((total, to_go, cell))) = self.frontier.pop() {
            let (cell, cost) = (cell as usize, total - to_go);
            if cell == start_cell {
                return Some(self.trace(grid, cell));
            }
            // A cheaper way here has been found since this one was queued.
            if cost > self.costs[cell] {
                continue;
            }
            let tile = grid.tile(cell);
            let (straight, diagonal) = measure.prices(grid.flags(tile));
            grid.steps_from(cell).for_each(|(direction, next)| {
                let cost = cost + if direction.is_diagonal() { diagonal } else { straight };
                if cost < self.costs[next] {
                    self.record(next, cell, cost, estimate(tile.towards(direction)));
                }
            });
        }
        None
    }

    fn reset(&mut self, grid: &Grid) {
        for cell in self.visited.drain(..) {
            self.costs[cell as usize] = UNSEEN;
        }
        self.costs.resize(grid.cell_count(), UNSEEN);
        self.onward.resize(grid.cell_count(), 0);
        self.frontier.clear();
    }

    #[inline]
    fn record(&mut self, cell: usize, onward: usize, cost: Cost, to_go: Cost) {
        if self.costs[cell] == UNSEEN {
            self.visited.push(cell as u32);
        }
        self.costs[cell] = cost;
        self.onward[cell] = onward as u32;
        self.frontier.push(Reverse((cost + to_go, to_go, cell as u32)));
    }

    fn trace(&self, grid: &Grid, mut cell: usize) -> Route {
        let mut route = Route::starting_at(grid.tile(cell));
        while self.onward[cell] as usize != cell {
            cell = self.onward[cell] as usize;
            route.push(grid.tile(cell));
        }
        route
    }
}
