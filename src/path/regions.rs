//! A label for each joined stretch of floor, kept up to date as tiles open and close.
//!
//! An edit may relabel half the map. To ask only whether there is a way, use `Reachability`.

use std::collections::VecDeque;

use crate::grid::{Grid, Tile};

/// The label of solid cells.
const NONE: u32 = 0;

/// Labels depend on the order of past edits, so only whether two are equal may ever matter.
pub struct Regions {
    /// For each cell.
    labels: Vec<u32>,
    /// For each label, its cells.
    sizes: Vec<u32>,
    /// The cells relabelled, while someone wants to know.
    journal: Option<Vec<usize>>,
}

impl Regions {
    /// They hold until the grid's adjacency rule changes.
    pub fn of(grid: &Grid) -> Self {
        let mut regions =
            Self { labels: vec![NONE; grid.cell_count()], sizes: vec![0], journal: None };
        for cell in 0..grid.cell_count() {
            if regions.labels[cell] == NONE && grid.flags_of_cell(cell).is_walkable() {
                let label = regions.new_label();
                regions.annex(grid, cell, label);
            }
        }
        regions
    }

    /// Call it each time that one tile has been set.
    pub fn update(&mut self, grid: &Grid, tile: Tile) {
        let Some(cell) = grid.cell(tile) else {
            return;
        };
        match (self.labels[cell] != NONE, grid.is_walkable(tile)) {
            (false, true) => self.open(grid, cell),
            (true, false) => self.close(grid, cell),
            _ => {}
        }
    }

    /// The same, and gives every cell whose label may have changed.
    pub fn update_noting(&mut self, grid: &Grid, tile: Tile) -> Vec<usize> {
        self.journal = Some(Vec::new());
        self.update(grid, tile);
        self.journal.take().unwrap_or_default()
    }

    /// Nothing for a solid cell.
    pub fn label(&self, cell: usize) -> Option<u32> {
        Some(self.labels[cell]).filter(|&label| label != NONE)
    }

    /// The largest region beside the cell takes in the others.
    fn open(&mut self, grid: &Grid, cell: usize) {
        let beside = grid.steps_from(cell).map(|(_, next)| self.labels[next]);
        let largest = beside.max_by_key(|&label| self.sizes[label as usize]);
        let label = largest.unwrap_or_else(|| self.new_label());
        self.annex(grid, cell, label);
    }

    /// A wave sets out from each side of the cell, and they take turns. Waves that meet go on as
    /// one, and one that dies out has found a new region. The last one left need not go on, so the
    /// cost is that of the smaller parts, or of the shortest way round.
    fn close(&mut self, grid: &Grid, cell: usize) {
        let old = self.labels[cell];
        self.relabel(cell, NONE);
        let (mut waves, first_label) = (Vec::new(), self.sizes.len());
        for (_, side) in grid.steps_from(cell) {
            let label = self.new_label();
            self.relabel(side, label);
            waves.push(Wave { label, cells: vec![side], edge: [side].into() });
        }
        let mut turn = 0;
        while waves.len() > 1 {
            turn = (turn + 1) % waves.len();
            let mut wave = waves.remove(turn);
            let Some(from) = wave.edge.pop_front() else {
                continue;
            };
            for (_, next) in grid.steps_from(from) {
                if self.labels[next] == old {
                    self.relabel(next, wave.label);
                    wave.cells.push(next);
                    wave.edge.push_back(next);
                } else if let Some(met) = waves.iter().position(|it| it.label == self.labels[next])
                {
                    let met = waves.remove(met);
                    met.cells.iter().for_each(|&cell| self.relabel(cell, wave.label));
                    wave.cells.extend(met.cells);
                    wave.edge.extend(met.edge);
                }
            }
            waves.insert(turn.min(waves.len()), wave);
        }
        waves.iter().flat_map(|wave| &wave.cells).for_each(|&cell| self.relabel(cell, old));
        while self.sizes.len() > first_label && self.sizes.pop_if(|size| *size == 0).is_some() {}
    }

    /// Gives the label to everything that can be reached from `cell` without crossing it.
    fn annex(&mut self, grid: &Grid, cell: usize, label: u32) {
        self.relabel(cell, label);
        let mut edge = VecDeque::from([cell]);
        while let Some(from) = edge.pop_front() {
            grid.steps_from(from).for_each(|(_, next)| {
                if self.labels[next] != label {
                    self.relabel(next, label);
                    edge.push_back(next);
                }
            });
        }
    }

    fn relabel(&mut self, cell: usize, label: u32) {
        if let Some(journal) = &mut self.journal {
            journal.push(cell);
        }
        let old = std::mem::replace(&mut self.labels[cell], label);
        self.sizes[old as usize] -= u32::from(old != NONE);
        self.sizes[label as usize] += u32::from(label != NONE);
    }

    fn new_label(&mut self) -> u32 {
        self.sizes.push(0);
        self.sizes.len() as u32 - 1
    }
}

struct Wave {
    label: u32,
    cells: Vec<usize>,
    edge: VecDeque<usize>,
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::{grid::Flags, path::BreadthFirst};

    #[test]
    fn after_any_edits_regions_agree_with_breadth_first_search() {
        let mut search = BreadthFirst::default();
        let mut answers = [0; 2];
        for seed in 0..200 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut grid = match seed % 3 {
                0 => Grid::random_floors(&mut rng),
                _ => Grid::random(&mut rng),
            };
            let tiles: Vec<Tile> = grid.tiles().collect();
            let mut regions = Regions::of(&grid);
            for _ in 0..60 {
                let [edited, from] = [(); 2].map(|()| *tiles.choose(&mut rng).unwrap());
                let mut flags = grid.flags(edited);
                flags.set(Flags::FURNITURE, rng.random_bool(0.6));
                grid.set(edited, flags - Flags::BOOKCASE);
                regions.update(&grid, edited);

                search.flood(&grid, grid.is_walkable(from).then_some(from));
                for &to in &tiles {
                    let has_route = search.steps(&grid, to).is_some();
                    let [one, other] = [from, to].map(|it| regions.label(grid.cell(it).unwrap()));
                    assert_eq!(one.is_some() && one == other, has_route, "seed {seed}");
                    answers[usize::from(has_route)] += usize::from(grid.is_walkable(to));
                }
            }
        }
        assert!(answers.iter().all(|&count| count > 50_000), "{answers:?}");
    }

    #[test]
    fn edits_that_divide_nothing_use_up_no_labels() {
        let (mut grid, middle) = (Grid::drawn("... ... ..."), Tile::new(1, 1));
        let mut regions = Regions::of(&grid);
        for flags in [Flags::BOOKCASE, Flags::empty()].repeat(5) {
            grid.set(middle, flags);
            regions.update(&grid, middle);
        }
        assert_eq!(regions.sizes, [0, 9]);
    }
}
