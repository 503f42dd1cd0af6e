//! Which of several tiles is nearest to a goal, by route.

use crate::{
    grid::Tile,
    path::{BreadthFirst, Shortest, Survey},
    sim::world::{Goal, TileMap},
};

/// With more rivals than this, one wave is quicker than a search for each.
const MOST_SEARCHES: usize = 12;

impl TileMap {
    /// Of two that are as near, it is the one that a wave from the goal comes to first.
    pub fn nearest_to(&self, goal: Goal, mut starts: Vec<Tile>) -> Option<Tile> {
        let (grid, ends) = (&self.grid, goal.tiles(&self.grid));
        starts.retain(|&start| self.has_way(start, goal));
        if let [] | [_] = starts[..] {
            return starts.pop();
        }
        let mut most_steps = u32::MAX;
        if Survey::serves(grid) {
            let least = |start: &Tile| ends.iter().map(|end| end.apart(*start)).min();
            starts.sort_by_cached_key(least);
            let (mut search, mut best) = (Shortest::default(), Vec::new());
            for (searched, start) in starts.iter().enumerate() {
                if least(start) > Some(most_steps) {
                    break;
                } else if searched == MOST_SEARCHES {
                    best.clear();
                    break;
                }
                let steps =
                    search.route(grid, self.survey(), *start, ends.iter().copied())?.steps() as u32;
                best.retain(|_| steps >= most_steps);
                best.extend((steps <= most_steps).then_some(*start));
                most_steps = most_steps.min(steps);
            }
            if let [only] = best[..] {
                return Some(only);
            }
        }
        starts.sort_unstable();
        let mut wave = BreadthFirst::default();
        wave.flood_within(grid, ends, most_steps);
        wave.visited(grid).map(|(tile, _)| tile).find(|tile| starts.binary_search(tile).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;
    use crate::grid::{Flags, Grid, Size};

    #[test]
    fn it_is_the_first_that_a_whole_flood_comes_to_on_a_floor_of_any_size() {
        let (rng, mut wave) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), BreadthFirst::default());
        for (side, density) in [(20, 0.3), (130, 0.0), (130, 0.1), (130, 0.38)] {
            let flags = |_| if rng.random_bool(density) { Flags::BOOKCASE } else { Flags::empty() };
            let map = TileMap::new(Grid::from_fn(Size::new(side, side), flags));
            let floor = Vec::from_iter(map.grid.tiles().filter(|&it| map.grid.is_walkable(it)));
            for count in (0..60).chain([300, 3000]) {
                let goal =
                    Goal::Reach(Tile::new(rng.random_range(0..side), rng.random_range(0..side)));
                let starts = Vec::from_iter(floor.sample(rng, count).copied());
                wave.flood(&map.grid, goal.tiles(&map.grid));
                let first = wave.visited(&map.grid).map(|it| it.0).find(|it| starts.contains(it));
                assert_eq!(map.nearest_to(goal, starts), first, "{side}, {density}, {count}");
            }
        }
    }
}
