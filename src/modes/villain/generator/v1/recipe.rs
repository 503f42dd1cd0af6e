//! What goes into a puzzle of each size.

use std::ops::RangeInclusive;

use super::room::Room;
use crate::{
    grid::Size,
    modes::villain::{generator::Scale, search_v1::StableRng},
    path::Scent,
    sim::{Level, Simulation},
};

pub struct Recipe {
    /// With the outer walls.
    size: Size,
    budget: RangeInclusive<i32>,
    princesses: RangeInclusive<i32>,
    twists: RangeInclusive<i32>,
    /// Of the search that sets the medals.
    pub iterations: u64,
}

impl Recipe {
    pub fn of(scale: Scale) -> Self {
        let (size, budget, princesses, twists, iterations) = match scale {
            Scale::Small => (Size::new(15, 9), 6..=8, 1..=2, 0..=1, 60_000),
            Scale::Medium => (Size::new(19, 11), 10..=13, 2..=3, 2..=2, 120_000),
            Scale::Large => (Size::new(25, 13), 15..=19, 2..=3, 4..=4, 100_000),
        };
        Self { size, budget, princesses, twists, iterations }
    }

    /// Gives nothing if the room is too full, or has floor that nobody could reach.
    pub fn draft(&self, name: &str, rng: &mut StableRng) -> Option<Level> {
        let [budget, princesses, twists] =
            [&self.budget, &self.princesses, &self.twists].map(|range| rng.roll(range.clone()));
        let mut room = Room::built(self.size, budget as usize, rng);
        room.mark(princesses as u8, twists as usize)?;
        room.furnish()?;
        room.finish(name).filter(is_all_one_room)
    }
}

fn is_all_one_room(level: &Level) -> bool {
    let (furnished, mut scent) = (Simulation::new(level.clone()), Scent::default());
    let grid = furnished.view().grid();
    let floor = || grid.tiles().filter(|&tile| grid.is_walkable(tile));
    scent.spread(grid, floor().take(1));
    floor().all(|tile| scent.steps(grid, tile).is_some())
}
