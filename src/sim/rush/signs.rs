//! One scent for each errand, which every student on it shares.

use super::{Library, student::Errand};
use crate::{
    grid::{Grid, Tile},
    path::Scent,
};

/// They follow from the map alone, so they are never saved.
#[derive(Default)]
pub struct Signs(Vec<(Errand, Vec<Option<u32>>)>);

impl Signs {
    pub fn of(library: &Library, grid: &Grid) -> Self {
        let mut scent = Scent::default();
        let mut steps_to = |ends: Vec<Tile>| {
            scent.spread(grid, ends);
            (0..grid.cell_count())
                .map(|cell| scent.steps(grid, grid.tile(cell)))
                .collect::<Vec<_>>()
        };
        let reaching =
            |tiles: &[Tile]| tiles.iter().flat_map(|&tile| grid.tiles_reaching(tile)).collect();
        let to_desks = steps_to(reaching(&library.desks));
        let mut signs = vec![(Errand::Leave, steps_to(library.doors.clone()))];
        for (book, tiles) in &library.stacks {
            signs.push((Errand::Fetch(*book), steps_to(reaching(tiles))));
            signs.push((Errand::Deliver(*book), to_desks.clone()));
        }
        Self(signs)
    }

    /// For each cell, the steps to where the errand ends, if there is a way.
    pub fn steps(&self, errand: Errand) -> Option<&[Option<u32>]> {
        self.0.iter().find(|(known, _)| *known == errand).map(|(_, steps)| steps.as_slice())
    }
}
