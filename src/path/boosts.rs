//! Soda and skates, and how long a step takes with them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Route;
use crate::grid::{Flags, Grid, Tile};

pub const SODA_STEPS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Boost {
    Soda,
    Skates,
}

/// What a walker's boosts have left them with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Gait {
    /// How many more steps take half the time.
    pub soda: u8,
    pub skates: bool,
}

impl Gait {
    pub fn take(&mut self, boost: Boost) {
        match boost {
            Boost::Soda => self.soda = SODA_STEPS,
            Boost::Skates => self.skates = true,
        }
    }

    /// Begins a step, and gives the ticks that it takes.
    #[inline]
    pub fn step(&mut self, onto: Flags) -> u32 {
        let ticks = if self.skates { onto.skating_ticks() } else { onto.step_ticks() };
        let has_fizz = self.soda > 0;
        self.soda = self.soda.saturating_sub(1);
        if has_fizz { ticks / 2 } else { ticks }
    }
}

/// The boosts that lie on a map.
#[derive(Clone, Debug, Default)]
pub struct Boosts(BTreeSet<(Tile, Boost)>);

impl Boosts {
    pub fn iter(&self) -> impl Iterator<Item = (Tile, Boost)> {
        self.0.iter().copied()
    }

    pub fn on(&self, tile: Tile) -> impl Iterator<Item = Boost> {
        self.0.range((tile, Boost::Soda)..=(tile, Boost::Skates)).map(|&(_, boost)| boost)
    }

    /// The ticks that a route takes, with each boost on it taken at the first arrival.
    pub fn ticks(&self, grid: &Grid, route: &Route, mut gait: Gait) -> u64 {
        let mut taken = BTreeSet::new();
        let steps = route.tiles()[1..].iter().map(|&tile| {
            let ticks = gait.step(grid.flags(tile));
            self.on(tile).filter(|&boost| taken.insert((tile, boost))).for_each(|b| gait.take(b));
            u64::from(ticks)
        });
        steps.sum()
    }
}

impl FromIterator<(Tile, Boost)> for Boosts {
    fn from_iter<I: IntoIterator<Item = (Tile, Boost)>>(boosts: I) -> Self {
        Self(boosts.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn step_times_follow_the_floor_the_skates_and_the_soda() {
        let floors = [Flags::empty(), Flags::POLISHED, Flags::CLUTTER];
        let times = |soda, skates| floors.map(|floor| Gait { soda, skates }.step(floor));
        assert_eq!([times(0, false), times(0, true)], [[12, 6, 36], [8, 4, 72]]);
        assert_eq!([times(1, false), times(20, true)], [[6, 3, 18], [4, 2, 36]]);
    }
}
