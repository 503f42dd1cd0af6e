//! One scent for each errand, which every student on it shares.

use super::{layout::Layout, students::Errand};
use crate::{
    grid::{Grid, Tile},
    path::Scent,
    sim::Design,
};

/// For each cell, the steps to where an errand ends, if there is a way.
type Steps = Vec<Option<u32>>;

/// They follow from the map alone, so they are never saved.
#[derive(Default)]
pub struct ErrandScents {
    doors: Steps,
    desks: Steps,
    stacks: Vec<(Design, Steps)>,
}

impl ErrandScents {
    pub fn of(layout: &Layout, grid: &Grid) -> Self {
        let mut scent = Scent::default();
        let mut steps_to = |ends: Vec<Tile>| {
            scent.spread(grid, ends);
            (0..grid.cell_count()).map(|cell| scent.steps(grid, grid.tile(cell))).collect()
        };
        let reaching =
            |tiles: &[Tile]| tiles.iter().flat_map(|&tile| grid.tiles_reaching(tile)).collect();
        let stacks = layout.stacks.iter();
        Self {
            doors: steps_to(layout.doors.clone()),
            desks: steps_to(reaching(&layout.desks)),
            stacks: stacks.map(|(book, tiles)| (*book, steps_to(reaching(tiles)))).collect(),
        }
    }

    pub fn steps(&self, errand: Errand) -> Option<&Steps> {
        match errand {
            Errand::Leave => Some(&self.doors),
            Errand::Deliver(_) => Some(&self.desks),
            Errand::Fetch(book) => {
                self.stacks.iter().find(|&&(stocked, _)| stocked == book).map(|(_, steps)| steps)
            }
        }
    }
}
