//! Whether there is any way between two tiles, at a cost for each edit that the map's size hardly
//! affects, even when the edit cuts the map in two.
//!
//! The map is divided into chunks, and each chunk's floor into the patches that are joined within
//! it. An edit floods one chunk again. If that changes which patches meet, they are all grouped
//! into regions again when the next question is asked.

use std::sync::OnceLock;

use crate::grid::{Grid, Size, Tile};

const SIDE: i32 = 16;

/// Counted from 1 within its chunk. Solid tiles have [`SOLID`].
type Patch = u8;
const SOLID: Patch = 0;

/// A step from a patch of one chunk to a patch of another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Seam {
    patch: Patch,
    to_chunk: u32,
    to_patch: Patch,
}

#[derive(Clone, Default, PartialEq)]
struct Chunk {
    patches: Patch,
    /// In order.
    seams: Vec<Seam>,
}

/// It holds until the grid's adjacency rule changes.
pub struct Reachability {
    /// In chunks, of one floor.
    size: Size,
    /// For each cell.
    patches: Vec<Patch>,
    chunks: Vec<Chunk>,
    regions: OnceLock<Labels>,
}

struct Labels {
    /// For each chunk, the place in `labels` of its solid tiles. Its patches follow.
    places: Vec<u32>,
    labels: Vec<Option<u32>>,
}

impl Reachability {
    pub fn of(grid: &Grid) -> Self {
        let Size { width, height } = grid.size();
        let size = Size::new((width + SIDE - 1) / SIDE, (height + SIDE - 1) / SIDE);
        let chunks = vec![Chunk::default(); size.area() * grid.floors() as usize];
        let mut all = Self {
            size,
            patches: vec![SOLID; grid.cell_count()],
            chunks,
            regions: OnceLock::new(),
        };
        (0..all.chunks.len()).for_each(|chunk| all.flood(grid, chunk));
        (0..all.chunks.len()).for_each(|chunk| all.find_seams(grid, chunk));
        all
    }

    #[inline]
    pub fn are_joined(&self, grid: &Grid, from: Tile, to: Tile) -> bool {
        let Labels { places, labels } = self.regions.get_or_init(|| self.group());
        let label = |tile| {
            let patch = self.patches[grid.cell(tile)?];
            labels[places[self.chunk_of(tile)] as usize + usize::from(patch)]
        };
        label(from).is_some_and(|from| Some(from) == label(to))
    }

    /// Call it each time that one tile has opened or closed.
    pub fn update(&mut self, grid: &Grid, tile: Tile) {
        let chunk = self.chunk_of(tile);
        let before = self.chunks[chunk].clone();
        self.flood(grid, chunk);
        self.find_seams(grid, chunk);
        if self.chunks[chunk] != before {
            let seams = before.seams.iter().chain(&self.chunks[chunk].seams);
            let mut others = Vec::from_iter(seams.map(|seam| seam.to_chunk as usize));
            others.sort_unstable();
            others.dedup();
            others.into_iter().for_each(|other| self.find_seams(grid, other));
            self.regions.take();
        }
    }

    #[inline]
    fn chunk_of(&self, tile: Tile) -> usize {
        ((tile.floor * self.size.height + tile.y / SIDE) * self.size.width + tile.x / SIDE) as usize
    }

    fn tiles_of<'a>(
        &self,
        grid: &'a Grid,
        chunk: usize,
    ) -> impl Iterator<Item = (Tile, usize)> + use<'a> {
        let (column, row) = (chunk as i32 % self.size.width, chunk as i32 / self.size.width);
        let (left, top) = (column * SIDE, row % self.size.height * SIDE);
        let tiles = Size::new(SIDE, SIDE).tiles_on(row / self.size.height);
        tiles.map(move |it| it.shifted(left, top)).filter_map(|it| Some((it, grid.cell(it)?)))
    }

    /// A diagonal that cuts no corner joins nothing that two straight steps do not. Leaving it out
    /// means that no edit changes a step between two tiles that it did not touch.
    fn steps(grid: &Grid, tile: Tile, cell: usize) -> impl Iterator<Item = (Tile, usize)> {
        let needed =
            grid.steps_from(cell).filter(|&(way, _)| grid.adjacency.clearance(way).is_none());
        needed.map(move |(way, next)| (tile.towards(way), next))
    }

    fn flood(&mut self, grid: &Grid, chunk: usize) {
        self.tiles_of(grid, chunk).for_each(|(_, cell)| self.patches[cell] = SOLID);
        let (mut patch, mut edge) = (SOLID, Vec::new());
        for (tile, cell) in self.tiles_of(grid, chunk) {
            if self.patches[cell] == SOLID && grid.flags_of_cell(cell).is_walkable() {
                patch += 1;
                self.patches[cell] = patch;
                edge.push((tile, cell));
            }
            while let Some((tile, cell)) = edge.pop() {
                for (next, cell) in Self::steps(grid, tile, cell) {
                    if self.patches[cell] == SOLID && self.chunk_of(next) == chunk {
                        self.patches[cell] = patch;
                        edge.push((next, cell));
                    }
                }
            }
        }
        self.chunks[chunk].patches = patch;
    }

    fn find_seams(&mut self, grid: &Grid, chunk: usize) {
        let is_on_rim = |at: i32| (at + 1) % SIDE < 2;
        let mut seams = Vec::new();
        for (tile, cell) in self.tiles_of(grid, chunk) {
            let patch = self.patches[cell];
            if patch != SOLID
                && (is_on_rim(tile.x) || is_on_rim(tile.y) || grid.stair_step(cell).is_some())
            {
                let steps = Self::steps(grid, tile, cell).map(|(next, cell)| Seam {
                    patch,
                    to_chunk: self.chunk_of(next) as u32,
                    to_patch: self.patches[cell],
                });
                seams.extend(steps.filter(|seam| seam.to_chunk as usize != chunk));
            }
        }
        seams.sort_unstable();
        seams.dedup();
        seams.shrink_to_fit();
        self.chunks[chunk].seams = seams;
    }

    fn group(&self) -> Labels {
        let (mut places, mut count) = (Vec::new(), 0);
        for chunk in &self.chunks {
            places.push(count);
            count += u32::from(chunk.patches) + 1;
        }
        let place = |chunk: usize, patch: Patch| places[chunk] as usize + usize::from(patch);
        let (mut labels, mut edge) = (vec![None; count as usize], Vec::new());
        for (first, chunk) in self.chunks.iter().enumerate() {
            for patch in 1..=chunk.patches {
                let label = place(first, patch) as u32;
                edge.push((first, patch));
                while let Some((chunk, patch)) = edge.pop() {
                    if let unlabelled @ None = &mut labels[place(chunk, patch)] {
                        *unlabelled = Some(label);
                        let seams = self.chunks[chunk].seams.iter().filter(|it| it.patch == patch);
                        edge.extend(seams.map(|it| (it.to_chunk as usize, it.to_patch)));
                    }
                }
            }
        }
        Labels { places, labels }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::{grid::Flags, path::BreadthFirst};

    #[test]
    fn after_any_edits_it_agrees_with_breadth_first_search() {
        let (mut search, mut answers) = (BreadthFirst::default(), [0; 2]);
        for seed in 0..90 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut grid = Grid::random_floors(&mut rng);
            if seed % 3 > 0 {
                let size = Size::new(rng.random_range(15..50), rng.random_range(15..40));
                let adjacency = Grid::random(&mut rng).adjacency;
                grid = Grid::from_fn(size, |_| {
                    if rng.random_bool(0.4) { Flags::BOOKCASE } else { Flags::empty() }
                });
                grid.adjacency = adjacency;
            }
            let (tiles, mut reachability) = (Vec::from_iter(grid.tiles()), Reachability::of(&grid));
            for _ in 0..60 {
                let [edited, from] = [(); 2].map(|()| *tiles.choose(&mut rng).unwrap());
                grid.set(edited, grid.flags(edited) ^ Flags::BOOKCASE);
                reachability.update(&grid, edited);

                search.flood(&grid, grid.is_walkable(from).then_some(from));
                for &to in &tiles {
                    let has_route = search.steps(&grid, to).is_some();
                    assert_eq!(reachability.are_joined(&grid, from, to), has_route, "seed {seed}");
                    answers[usize::from(has_route)] += usize::from(grid.is_walkable(to));
                }
            }
        }
        assert!(answers.iter().all(|&count| count > 50_000), "{answers:?}");
    }
}
