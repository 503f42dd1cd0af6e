//! The way of least time across a large floor: Dijkstra's search, with buckets for a heap.

use super::{Route, pruning::Pruning, wave::Wave};
use crate::grid::{Grid, Tile};

/// In ticks. Every step on foot takes a whole number of beats, and fewer than there are buckets.
const BEAT: u32 = 6;
const BUCKETS: usize = 8;

/// A wave from the goals to the walker, which each tile holds up for as long as a step onto it
/// takes. That is the same from every side, so the first beat that reaches a tile is its best.
#[derive(Default)]
pub struct LeastTime {
    wave: Wave,
    /// The cells that will pass the wave on at each of the coming beats, round and round.
    buckets: [Vec<u32>; BUCKETS],
}

impl LeastTime {
    /// Fewest ticks, and then fewest diagonals, to any walkable tile among `goals`.
    pub fn route(
        &mut self,
        grid: &Grid,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        let mut cell = grid.cell(start).filter(|_| grid.is_walkable(start))?;
        self.wave.begin(grid, goals.into_iter().filter(|&goal| grid.is_walkable(goal)));
        self.buckets.iter_mut().for_each(Vec::clear);
        let onward = Pruning::Neighbours.onward(grid.adjacency);
        let (mut now, mut held) = (0, 0);
        while self.wave.cost(cell).is_none() {
            for &reached in &self.wave.reached()[held..] {
                let due = now + grid.flags_of_cell(reached as usize).step_ticks() / BEAT;
                self.buckets[due as usize % BUCKETS].push(reached);
            }
            held = self.wave.reached().len();
            now = (now + 1..now + BUCKETS as u32)
                .find(|&beat| !self.buckets[beat as usize % BUCKETS].is_empty())?;
            let due = &mut self.buckets[now as usize % BUCKETS];
            self.wave.pass_on(grid, onward, due, now);
            due.clear();
        }
        let mut route = Route::starting_at(start);
        while let Some(next) = self.wave.before(cell) {
            route.push(grid.tile(next));
            cell = next;
        }
        Some(route)
    }
}
