//! The way of least time across a large floor: Dijkstra's search, with buckets for a heap.

use super::{
    Route,
    breadth_first::offer,
    cost::{ARRIVAL, Cost, DIAGONAL, STEP, UNSEEN},
    pruning::{AFRESH, Pruning},
};
use crate::grid::{Direction, Grid, Tile};

/// In ticks. Every step on foot takes a whole number of beats, and fewer than there are buckets.
const BEAT: u32 = 6;
const BUCKETS: usize = 8;
/// An arrival by stairs.
const CLIMBED: Cost = AFRESH as Cost + 1;

/// A wave from the goals to the walker, which each tile holds up for as long as a step onto it
/// takes. That is the same from every side, so the wave's first arrival on a tile is its best.
#[derive(Default)]
pub struct LeastTime {
    /// For each cell, a cost with beats in place of steps, and the direction of arrival.
    marks: Vec<Cost>,
    /// A ring, of the cells that will pass the wave on at each of the coming beats.
    buckets: [Vec<u32>; BUCKETS],
    /// Room for the cells that one beat reaches.
    reached: Vec<u32>,
}

impl LeastTime {
    /// Fewest ticks, and then fewest diagonals, to any walkable tile among `goals`.
    pub fn route(
        &mut self,
        grid: &Grid,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        let walkable_cell = |tile: Tile| grid.cell(tile).filter(|_| grid.is_walkable(tile));
        let until = walkable_cell(start)?;
        self.marks.clear();
        self.marks.resize(grid.cell_count(), UNSEEN);
        self.reached.resize(grid.cell_count(), 0);
        self.buckets.iter_mut().for_each(Vec::clear);
        for cell in goals.into_iter().filter_map(walkable_cell) {
            self.marks[cell] = AFRESH as Cost;
            self.hold(grid, cell as u32, 0);
        }
        let mut now = 0;
        while self.marks[until] == UNSEEN {
            if self.buckets.iter().all(Vec::is_empty) {
                return None;
            }
            now += 1;
            for index in 0..self.pass_on(grid, now) {
                self.hold(grid, self.reached[index], now);
            }
        }
        Some(self.trace(grid, until))
    }

    #[inline]
    fn hold(&mut self, grid: &Grid, cell: u32, now: usize) {
        let beats = grid.flags_of_cell(cell as usize).step_ticks() / BEAT;
        self.buckets[(now + beats as usize) % BUCKETS].push(cell);
    }

    /// Gives the number of cells newly reached.
    fn pass_on(&mut self, grid: &Grid, now: usize) -> usize {
        let onward = Pruning::Neighbours.onward(grid.adjacency);
        let steps = Direction::ALL.map(|way| {
            (grid.cell_offset(way), DIAGONAL * Cost::from(way.is_diagonal()) + way as Cost)
        });
        let (marks, reached, mut count) = (&mut self.marks[..], &mut self.reached[..], 0);
        for cell in self.buckets[now % BUCKETS].drain(..) {
            let (cell, mark) = (cell as usize, marks[cell as usize]);
            let cost = now as Cost * STEP + ((mark % STEP) & !ARRIVAL);
            for way in onward[(mark & ARRIVAL) as usize][usize::from(grid.open_around(cell).0)] {
                let (offset, price) = steps[way as usize];
                offer(marks, reached, &mut count, cell.wrapping_add_signed(offset), cost + price);
            }
            if let Some((_, end)) = grid.stair_step(cell) {
                offer(marks, reached, &mut count, end, cost + CLIMBED);
            }
        }
        count
    }

    fn trace(&self, grid: &Grid, mut cell: usize) -> Route {
        let mut route = Route::starting_at(grid.tile(cell));
        while let Some(next) = match self.marks[cell] & ARRIVAL {
            CLIMBED => grid.stair_step(cell).map(|(_, end)| end),
            arrival => Direction::ALL
                .get(arrival as usize)
                .map(|&way| cell.wrapping_add_signed(-grid.cell_offset(way))),
        } {
            cell = next;
            route.push(grid.tile(cell));
        }
        route
    }
}
