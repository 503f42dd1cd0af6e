//! The steps from a few far-flung tiles to every other. No way between two tiles is shorter than
//! the difference in their steps from a landmark, which makes a far better estimate than a
//! straight line does.

use std::{array, collections::VecDeque, mem::replace};

use super::BreadthFirst;
use crate::grid::{Adjacency, Grid, Tile};

/// One cell's steps fill half a cache line, and are compared all at once.
const MOST: usize = 16;
/// Beyond this they would take too much memory, and too long to make between two frames.
const MOST_CELLS: usize = 1100 * 1100;
/// A mend may visit one cell in this many.
const CELLS_A_MEND: usize = 4;

/// From each landmark, plus one. It is 0 where there is no way, or no landmark yet.
pub type Distances = [u16; MOST];

/// They serve for as long as no step changes a distance by more than one. Closing a tile cannot
/// spoil that, so they are mended only when one opens, and need not stay exact.
#[derive(Default)]
pub struct Landmarks {
    /// For each cell. Empty if there are no landmarks.
    distances: Vec<Distances>,
    count: usize,
    adjacency: Adjacency,
}

impl Landmarks {
    /// For each cell. Empty if there are no landmarks.
    pub fn distances(&self, grid: &Grid) -> &[Distances] {
        if self.adjacency == grid.adjacency { &self.distances } else { &[] }
    }

    pub fn update(&mut self, grid: &Grid, changed: Tile) {
        let is_opened = grid.is_walkable(changed) && self.count > 0;
        if let Some(cell) = grid.cell(changed).filter(|_| is_opened)
            && !self.mend(grid, cell)
        {
            *self = Self::default();
        }
    }

    /// Lowers every distance that the new steps undercut. It gives up on a short cut that changes much.
    fn mend(&mut self, grid: &Grid, opened: usize) -> bool {
        let mut edge = VecDeque::from_iter(grid.steps_from(opened).map(|(_, next)| next));
        self.distances[opened] = array::from_fn(|nth| if nth < self.count { u16::MAX } else { 0 });
        for _ in 0..grid.cell_count() / CELLS_A_MEND {
            let Some(cell) = edge.pop_front() else {
                return self.adjacency == grid.adjacency;
            };
            let onward = self.distances[cell].map(|steps| steps.saturating_add(1));
            for (_, next) in grid.steps_from(cell) {
                let lowered: Distances =
                    array::from_fn(|nth| onward[nth].min(self.distances[next][nth]));
                if replace(&mut self.distances[next], lowered) != lowered {
                    edge.push_back(next);
                }
            }
        }
        false
    }

    /// Adds the tile that is furthest from all the others, or `first`. Says whether there was room.
    pub fn add(&mut self, grid: &Grid, first: Tile, scratch: &mut BreadthFirst) -> bool {
        if self.adjacency != grid.adjacency {
            *self = Self { adjacency: grid.adjacency, ..Self::default() };
        }
        if self.count == MOST || grid.cell_count() > MOST_CELLS {
            return false;
        }
        // Only those that reach `first` count, or one sealed room could take them all.
        let own = grid.cell(first).and_then(|cell| self.distances.get(cell)).copied();
        let ignored = own.unwrap_or_default().map(|steps| if steps == 0 { u16::MAX } else { 0 });
        let nearest = |it: &Distances| {
            it.iter().zip(ignored).fold(u16::MAX, |least, (it, ignored)| least.min(it | ignored))
        };
        let open = self
            .distances
            .iter()
            .enumerate()
            .filter(|&(cell, _)| grid.flags_of_cell(cell).is_walkable());
        let reached =
            open.map(|(cell, it)| (nearest(it), cell)).filter(|&(steps, _)| steps != u16::MAX);
        let furthest = reached.max().map(|(_, cell)| grid.tile(cell));
        scratch.measure(grid, [furthest.unwrap_or(first)]);
        self.distances.resize(grid.cell_count(), [0; MOST]);
        for (cell, steps) in scratch.cells() {
            self.distances[cell][self.count] = u16::try_from(steps + 1).unwrap_or(u16::MAX);
        }
        self.count += 1;
        true
    }
}

/// No way between the two has fewer steps.
#[inline]
pub fn least_steps(from: &Distances, to: &Distances) -> u16 {
    from.iter().zip(to).fold(0, |most, (from, &to)| most.max(from.abs_diff(to)))
}
