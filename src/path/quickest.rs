//! The way of least time, detours for boosts included.
//!
//! To remember which sodas are gone would double the search for each one. So it first supposes
//! that sodas come back, which can only flatter a route. If the best route then drinks none
//! twice, it is the best in truth too. Otherwise the search runs again, and remembers those.

use std::collections::HashSet;

use super::{
    AStar, Boost, Gait, Measure, Route, Trip,
    timed::{MOST_REMEMBERED, TimedSearch},
};

/// Up to this many boosts, a search gets nodes in plenty for the maps that the window opens.
pub const EXACT_BOOSTS: usize = 12;
const AMPLE_NODES: usize = 6_000_000;
const QUICK_NODES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Quickest {
    pub route: Route,
    pub ticks: u64,
    /// The search ran out of nodes, so there may be a quicker way.
    pub may_not_be_best: bool,
}

impl Trip<'_> {
    pub fn quickest(self, a_star: &mut AStar) -> Option<Quickest> {
        let has_few_boosts = self.boosts.iter().nth(EXACT_BOOSTS).is_none();
        self.quickest_within(a_star, if has_few_boosts { AMPLE_NODES } else { QUICK_NODES })
    }

    pub(super) fn quickest_within(self, a_star: &mut AStar, nodes: usize) -> Option<Quickest> {
        let on_foot =
            a_star.route(self.grid, self.start, self.goals.iter().copied(), Measure::Time)?;
        if self.gait == Gait::default() && self.boosts.iter().next().is_none() {
            return Some(self.timed(on_foot, false));
        }
        let found = self.search(&mut TimedSearch::guided(self, nodes));
        let candidates = found.into_iter().chain([self.timed(on_foot, true)]);
        candidates.min_by_key(|candidate| candidate.ticks)
    }

    /// The best route of any round, unless the very first runs out of nodes or finds no way.
    pub(super) fn search(self, search: &mut TimedSearch) -> Option<Quickest> {
        let mut remembered = Vec::new();
        let mut best: Option<Quickest> = None;
        while remembered.len() <= MOST_REMEMBERED
            && let Some((route, least_ticks)) = search.run(&remembered)
        {
            let mut seen = HashSet::new();
            let drunk_twice = route.tiles()[1..].iter().copied().filter(|&tile| {
                self.boosts.on(tile).any(|boost| boost == Boost::Soda) && !seen.insert(tile)
            });
            remembered.extend(drunk_twice);
            remembered.sort();
            remembered.dedup();

            let candidates = best.into_iter().chain([self.timed(route, true)]);
            best = candidates.min_by_key(|candidate| candidate.ticks);
            if let Some(proved) = best.take_if(|best| best.ticks == least_ticks) {
                return Some(Quickest { may_not_be_best: false, ..proved });
            }
        }
        best
    }

    /// Any route, with the ticks that it takes on this trip.
    pub fn timed(self, route: Route, may_not_be_best: bool) -> Quickest {
        Quickest { ticks: self.boosts.ticks(self.grid, &route, self.gait), route, may_not_be_best }
    }
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::{
        grid::{Flags, Grid, Size, Tile},
        path::Boosts,
    };

    /// Every state that there is, with the rules written out again.
    fn exhaustive(trip: Trip) -> Option<u64> {
        let (grid, boosts): (_, Vec<_>) = (trip.grid, trip.boosts.iter().collect());
        let onward = |&(cell, soda, skates, taken): &(usize, u8, bool, u32)| {
            let steps = grid.steps_from(cell).map(|(_, next)| {
                let tile = grid.tile(next);
                let ticks = match grid.flags(tile).symbol() {
                    '=' => [6, 4],
                    '~' => [36, 72],
                    _ => [12, 8],
                }[usize::from(skates)];
                let mut after = (next, soda.saturating_sub(1), skates, taken);
                for (index, &(at, boost)) in boosts.iter().enumerate() {
                    if at == tile && taken & 1 << index == 0 {
                        after.3 |= 1 << index;
                        after.1 = if boost == Boost::Soda { 20 } else { after.1 };
                        after.2 |= boost == Boost::Skates;
                    }
                }
                (after, if soda > 0 { ticks / 2 } else { ticks })
            });
            steps.collect::<Vec<_>>()
        };
        let start = (grid.cell(trip.start)?, trip.gait.soda, trip.gait.skates, 0);
        dijkstra(&start, onward, |state| trip.goals.contains(&grid.tile(state.0))).map(|way| way.1)
    }

    fn scattered(seed: u64, size: Size, count: usize) -> (Grid, Boosts, [Tile; 2]) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let symbols: Vec<char> = "......==~~B".chars().collect();
        let grid = Grid::from_fn(size, |_| {
            Flags::from_symbol(*symbols.choose(&mut rng).unwrap()).unwrap()
        });
        let floor: Vec<_> = size.tiles().filter(|&tile| grid.is_walkable(tile)).collect();
        let boosts = (0..count).map(|_| {
            let boost = if rng.random_bool(0.3) { Boost::Skates } else { Boost::Soda };
            (*floor.choose(&mut rng).unwrap(), boost)
        });
        let boosts = boosts.collect();
        (grid, boosts, [*floor.choose(&mut rng).unwrap(), floor[floor.len() - 1]])
    }

    #[test]
    fn the_quickest_way_equals_exhaustive_search() {
        for seed in 0..300 {
            let size = Size::new(40 - seed as i32 % 5 * 7, 1 + seed as i32 % 5);
            let (grid, boosts, [start, goal]) = scattered(seed, size, seed as usize % 7);
            let gait = Gait { soda: [0, 0, 0, 5][seed as usize % 4], skates: seed % 11 == 0 };
            let trip = Trip { grid: &grid, boosts: &boosts, start, gait, goals: &[goal] };
            let found = trip.quickest(&mut AStar::default());
            let found = found.map(|found| (found.ticks, found.may_not_be_best));
            assert_eq!(found, exhaustive(trip).map(|ticks| (ticks, false)), "seed {seed}");
        }
    }

    fn along_a_corridor(nodes: usize) -> Quickest {
        let (grid, at) = (Grid::new(Size::new(60, 1)), |x| Tile::new(x, 0));
        let boosts = [(at(4), Boost::Soda), (at(0), Boost::Skates)].into_iter().collect();
        let (start, gait) = (at(5), Gait::default());
        let trip = Trip { grid: &grid, boosts: &boosts, start, gait, goals: &[at(59)] };
        trip.quickest_within(&mut AStar::default(), nodes).unwrap()
    }

    #[test]
    fn a_soda_passed_on_the_way_to_the_skates_is_gone_on_the_way_back() {
        let found = along_a_corridor(AMPLE_NODES);
        assert_eq!((found.ticks, found.may_not_be_best), (12 + 4 * 6 + 16 * 4 + 43 * 8, false));
    }

    #[test]
    fn a_search_out_of_nodes_still_arrives_and_says_that_it_may_not_be_best() {
        let found = along_a_corridor(10);
        assert_eq!((found.ticks, found.may_not_be_best), (54 * 12, true));
    }

    #[test]
    fn twelve_boosts_on_a_large_map_are_planned_exactly() {
        for seed in 0..4 {
            let (grid, boosts, [start, goal]) = scattered(seed, Size::new(96, 96), EXACT_BOOSTS);
            let gait = Gait::default();
            let trip = Trip { grid: &grid, boosts: &boosts, start, gait, goals: &[goal] };
            assert!(!trip.quickest(&mut AStar::default()).unwrap().may_not_be_best);
        }
    }
}
