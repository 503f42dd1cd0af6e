//! A scent that is kept, and mended where the map or its sources change.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::BreadthFirst;
use crate::grid::{Grid, Tile};

const NO_WAY: u32 = u32::MAX;

/// The steps from each cell to the nearest source. They are the same however they were come by.
#[derive(Debug, PartialEq)]
pub struct MendedScent(Vec<u32>);

impl MendedScent {
    pub fn spread(
        grid: &Grid,
        sources: impl IntoIterator<Item = Tile>,
        scratch: &mut BreadthFirst,
    ) -> Self {
        scratch.measure(grid, sources.into_iter().filter(|&tile| grid.is_walkable(tile)));
        let mut steps = vec![NO_WAY; grid.cell_count()];
        scratch.cells().for_each(|(cell, count)| steps[cell] = count);
        Self(steps)
    }

    pub fn steps(&self, grid: &Grid, tile: Tile) -> Option<u32> {
        self.0.get(grid.cell(tile)?).copied().filter(|&steps| steps != NO_WAY)
    }

    /// From this tile to the nearest source, both included, if there is a way.
    pub fn downhill(&self, grid: &Grid, from: Tile) -> impl Iterator<Item = Tile> {
        let start = grid.cell(from).filter(|_| self.steps(grid, from).is_some());
        let down = |&cell: &usize| {
            grid.steps_from(cell).map(|(_, next)| next).find(|&next| self.0[next] < self.0[cell])
        };
        std::iter::successors(start, down).map(|cell| grid.tile(cell))
    }

    /// `changed` must hold every tile that has opened, closed, or begun or ceased to be a source,
    /// and all round any that has opened or closed. The cost is that of the tiles whose steps change.
    pub fn mend(
        &mut self,
        grid: &Grid,
        changed: impl IntoIterator<Item = Tile>,
        is_source: impl Fn(Tile) -> bool,
    ) {
        let (mut doubted, mut waves) = (Vec::new(), BinaryHeap::new());
        for (tile, cell) in changed.into_iter().filter_map(|tile| Some((tile, grid.cell(tile)?))) {
            match grid.is_walkable(tile) && is_source(tile) {
                true => waves.push(Reverse((0, cell))),
                false => doubted.push(cell),
            }
        }
        let sources: Vec<usize> = waves.iter().map(|&Reverse((_, cell))| cell).collect();
        // A source that stays may have gained a way out, so it passes its wave on again.
        let lost = self.forget_unsupported(grid, doubted);
        sources.into_iter().for_each(|cell| self.0[cell] = 0);
        for cell in lost.into_iter().filter(|&cell| grid.flags_of_cell(cell).is_walkable()) {
            let nearest = grid.steps_from(cell).map(|(_, next)| self.0[next]).min();
            self.0[cell] = self.0[cell].min(nearest.unwrap_or(NO_WAY).saturating_add(1));
            waves.extend((self.0[cell] != NO_WAY).then_some(Reverse((self.0[cell], cell))));
        }
        while let Some(Reverse((steps, cell))) = waves.pop() {
            for (_, next) in grid.steps_from(cell) {
                if steps == self.0[cell] && steps + 1 < self.0[next] {
                    self.0[next] = steps + 1;
                    waves.push(Reverse((steps + 1, next)));
                }
            }
        }
    }

    /// Forgets each of these that has no step downhill, and whatever leant on it. Gives them all.
    fn forget_unsupported(&mut self, grid: &Grid, mut doubted: Vec<usize>) -> Vec<usize> {
        let mut lost = doubted.clone();
        while let Some(cell) = doubted.pop() {
            let steps = self.0[cell];
            let has_way_down = || grid.steps_from(cell).any(|(_, next)| self.0[next] < steps);
            if steps != NO_WAY && !(grid.flags_of_cell(cell).is_walkable() && has_way_down()) {
                self.0[cell] = NO_WAY;
                lost.push(cell);
                doubted.extend(
                    grid.steps_from(cell)
                        .map(|(_, next)| next)
                        .filter(|&next| self.0[next] > steps),
                );
            }
        }
        lost
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::grid::{Flags, TileRect};

    #[test]
    fn a_mended_scent_is_the_same_as_one_spread_afresh() {
        let (mut rng, mut scratch) =
            (Xoshiro256PlusPlus::seed_from_u64(1), BreadthFirst::default());
        for round in 0..120 {
            let mut grid =
                if round % 3 == 0 { Grid::random_floors(&mut rng) } else { Grid::random(&mut rng) };
            let (tiles, mut sources) = (Vec::from_iter(grid.tiles()), BTreeSet::new());
            let mut scent = MendedScent::spread(&grid, [], &mut scratch);
            for _ in 0..40 {
                let mut changed = Vec::new();
                for &tile in Vec::from_iter(
                    (0..rng.random_range(1..4)).filter_map(|_| tiles.choose(&mut rng)),
                ) {
                    if rng.random_bool(0.3) {
                        let _ = sources.remove(&tile) || sources.insert(tile);
                        changed.push(tile);
                    } else if rng.random_bool(0.2) {
                        changed.extend(sources.pop_first());
                    } else if grid.flags(tile).stairs().is_none() {
                        grid.set(tile, grid.flags(tile) ^ Flags::BOOKCASE);
                        changed.extend(TileRect::from(tile).grown(1).tiles());
                    }
                }
                scent.mend(&grid, changed, |tile| sources.contains(&tile));
                assert_eq!(
                    scent,
                    MendedScent::spread(&grid, sources.iter().copied(), &mut scratch)
                );
            }
        }
    }
}
