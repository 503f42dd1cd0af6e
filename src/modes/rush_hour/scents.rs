//! One scent for each errand, which every student on it shares.

use std::collections::VecDeque;

use super::{layout::Layout, students::Errand};
use crate::{
    grid::{Grid, Tile},
    sim::Design,
};

/// It bounds the cost of a forecast, in a level that is all doormats.
const DOORS_WALKED: usize = 16;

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
        let steps_to = |ends: Vec<Tile>| spread(layout, grid, &ends);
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

/// The steps of a whole visit, as a mean over the doors and the books. Nothing if one cannot be finished.
pub fn mean_walk(layout: &Layout, grid: &Grid) -> Option<f32> {
    let (scents, mut total) = (ErrandScents::of(layout, grid), 0);
    let doors = &layout.doors[..layout.doors.len().min(DOORS_WALKED)];
    for &door in doors {
        for (_, stack) in &scents.stacks {
            let mut cell = grid.cell(door)?;
            for steps in [stack, &scents.desks, &scents.doors] {
                for left in (0..steps[cell]?).rev() {
                    let is_nearer = |&(_, next): &(_, usize)| {
                        steps[next] == Some(left)
                            && layout.allows_step(grid.tile(cell), grid.tile(next))
                    };
                    cell = grid.steps_from(cell).find(is_nearer)?.1;
                    total += 1;
                }
            }
        }
    }
    Some(total as f32 / (doors.len() * layout.stacks.len()) as f32)
}

/// For each cell, the desk that a student there would make for, as its place in `desks`.
pub fn nearest_desks(layout: &Layout, grid: &Grid, desks: &[Tile]) -> Vec<Option<usize>> {
    let to_desk = |&desk: &Tile| spread(layout, grid, &Vec::from_iter(grid.tiles_reaching(desk)));
    let mut nearest = vec![None::<(u32, usize)>; grid.cell_count()];
    for (desk, steps) in desks.iter().map(to_desk).enumerate() {
        for (nearest, steps) in nearest.iter_mut().zip(steps) {
            *nearest = nearest.iter().copied().chain(steps.map(|it| (it, desk))).min();
        }
    }
    nearest.into_iter().map(|it| it.map(|(_, desk)| desk)).collect()
}

/// Breadth-first and backwards, since a sign may allow a step in only one direction.
fn spread(layout: &Layout, grid: &Grid, ends: &[Tile]) -> Steps {
    let mut steps = vec![None; grid.cell_count()];
    let ends = ends.iter().filter(|&&it| grid.is_walkable(it)).filter_map(|&it| grid.cell(it));
    let mut frontier = VecDeque::from_iter(ends);
    frontier.iter().for_each(|&cell| steps[cell] = Some(0));
    while let Some(cell) = frontier.pop_front() {
        for (_, before) in grid.steps_from(cell) {
            if steps[before].is_none() && layout.allows_step(grid.tile(before), grid.tile(cell)) {
                steps[before] = steps[cell].map(|it| it + 1);
                frontier.push_back(before);
            }
        }
    }
    steps
}
