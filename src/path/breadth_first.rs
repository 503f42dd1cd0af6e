//! The search that defines an ordinary order's route: fewest steps, then fewest diagonals.

use super::{
    Route,
    cost::{self, ARRIVAL, Cost, UNSEEN},
    pruning::{AFRESH, Pruning},
};
use crate::grid::{Direction, Grid, Tile};

/// A wave that spreads from the goal to the walker. It runs that way round because the walker
/// can then break ties a step at a time, by going downhill.
///
/// Keep one and reuse it: a new search costs only the tiles that it and the last one visit.
#[derive(Default)]
pub struct BreadthFirst {
    /// For each cell, its cost and the direction in which the wave arrived.
    marks: Vec<Cost>,
    /// Never popped, so that its first `reached` cells are also those to reset.
    queue: Vec<u32>,
    reached: usize,
}

impl BreadthFirst {
    /// The best route from `start` to the nearest walkable tile among `goals`.
    pub fn route(
        &mut self,
        grid: &Grid,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        self.begin(grid, goals.into_iter().filter(|&goal| grid.is_walkable(goal)));
        self.spread(grid, Pruning::Ties, grid.cell(start));
        self.downhill(grid, start)
    }

    /// Visits everything that can reach one of `sources`, which may themselves be solid. Each
    /// tile passes the wave on in tie order, which decides who or what counts as nearest.
    pub fn flood(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        self.begin(grid, sources);
        self.spread(grid, Pruning::Neighbours, None);
    }

    /// A quicker flood, which visits tiles that are equally far in no set order.
    pub(super) fn measure(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        self.begin(grid, sources);
        self.spread(grid, Pruning::Ties, None);
    }

    /// The tiles that the last search visited, in its order, with their steps from the goal.
    pub fn visited(
        &self,
        grid: &Grid,
    ) -> impl ExactSizeIterator<Item = (Tile, u32)> + DoubleEndedIterator {
        let cells = self.queue[..self.reached].iter().map(|&cell| cell as usize);
        cells.map(|cell| (grid.tile(cell), cost::steps(self.marks[cell])))
    }

    /// The steps from the goal, for a tile that the last search visited.
    pub fn steps(&self, grid: &Grid, tile: Tile) -> Option<u32> {
        self.cost(grid, tile).map(cost::steps)
    }

    pub(super) fn cost(&self, grid: &Grid, tile: Tile) -> Option<Cost> {
        let cell = grid.cell(tile).filter(|_| self.marks.len() == grid.cell_count())?;
        (self.marks[cell] != UNSEEN).then(|| self.marks[cell] & !ARRIVAL)
    }

    /// The route from a tile that the last search visited.
    pub fn downhill(&self, grid: &Grid, start: Tile) -> Option<Route> {
        let (mut left, mut cell) = (self.cost(grid, start)?, grid.cell(start)?);
        let mut route = Route::with_room(start, cost::steps(left));
        while let Some((direction, next)) = grid.steps_from(cell).find(|&(direction, next)| {
            left.checked_sub(cost::of_step(direction)) == Some(self.marks[next] & !ARRIVAL)
        }) {
            route.push(route.end().towards(direction));
            (left, cell) = (left - cost::of_step(direction), next);
        }
        Some(route)
    }

    fn begin(&mut self, grid: &Grid, sources: impl IntoIterator<Item = Tile>) {
        // Past a few cells in a cache line, it is quicker to wipe them all.
        if self.reached > self.marks.len() / 8 {
            self.marks.clear();
        } else {
            self.queue[..self.reached].iter().for_each(|&cell| self.marks[cell as usize] = UNSEEN);
        }
        self.marks.resize(grid.cell_count(), UNSEEN);
        self.queue.resize(grid.cell_count(), 0);
        self.reached = 0;
        for cell in sources.into_iter().filter_map(|tile| grid.cell(tile)) {
            offer(&mut self.marks, &mut self.queue, &mut self.reached, cell, AFRESH as Cost);
        }
    }

    fn spread(&mut self, grid: &Grid, pruning: Pruning, until: Option<usize>) {
        let onward = pruning.onward(grid.adjacency);
        let steps =
            Direction::ALL.map(|way| (grid.cell_offset(way), cost::of_step(way) + way as Cost));
        let (marks, queue, mut reached) = (&mut self.marks[..], &mut self.queue[..], self.reached);
        let (mut head, until) = (0, until.unwrap_or(usize::MAX));
        // A cell is final only at the head, when the whole ring before it has had its say.
        while head < reached && queue[head] as usize != until {
            let cell = queue[head] as usize;
            let (cost, arrival) = (marks[cell] & !ARRIVAL, marks[cell] & ARRIVAL);
            for way in onward[arrival as usize][usize::from(grid.open_around(cell).0)] {
                let (offset, price) = steps[way as usize];
                offer(marks, queue, &mut reached, cell.wrapping_add_signed(offset), cost + price);
            }
            if let Some((way, end)) = grid.stair_step(cell) {
                offer(marks, queue, &mut reached, end, cost + cost::of_step(way) + AFRESH as Cost);
            }
            head += 1;
        }
        self.reached = reached;
    }
}

/// Always writes past the queue's end, and then keeps that or not: a branch would be mispredicted.
#[inline]
pub fn offer(marks: &mut [Cost], queue: &mut [u32], reached: &mut usize, cell: usize, mark: Cost) {
    let known = marks[cell];
    marks[cell] = known.min(mark);
    queue[*reached] = cell as u32;
    *reached += usize::from(known == UNSEEN);
}
