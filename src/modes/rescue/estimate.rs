//! Ticks that no plan can beat, which keep the solver from trying hopeless ones.

use fnv::FnvHashMap;

use super::{
    Puzzle,
    position::{Position, Set},
};
use crate::{
    grid::{Flags, Tile},
    path::{AStar, Gait, Measure},
    sim::HANDLING_TICKS,
};

/// The most cells that one estimate may search, if every search covered the whole map.
const MOST_CELLS: usize = 20_000_000;

/// Supposes that every door is open, nothing on wheels is in the way and boosts never run out.
pub struct Estimator<'a> {
    puzzle: &'a Puzzle,
    /// Boosts speed up no floor more than they do a plain one.
    best_gait: Gait,
    search: AStar,
    /// On foot, from a tile to within reach of a captive's.
    walks: FnvHashMap<(Tile, Tile), u64>,
    tours: FnvHashMap<(Tile, Set), u64>,
}

impl<'a> Estimator<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut best_gait = Gait::default();
        let boosts = puzzle.items.iter().filter_map(|(item, _)| item.design.kind.boost);
        boosts.for_each(|boost| best_gait.take(boost));
        let (walks, tours) = Default::default();
        Self { puzzle, best_gait, search: AStar::default(), walks, tours }
    }

    /// Zero exactly when everyone is free.
    pub fn ticks_left(&mut self, position: Position) -> u64 {
        if let Some(&known) = self.tours.get(&(position.at, position.freed)) {
            return known;
        }
        let waiting: Vec<Tile> = self.puzzle.waiting(position).collect();
        // The hero must get to any two of them, in one order or the other.
        // Each pair takes a search from the nine tiles in reach, so a large map affords few.
        let affordable = (MOST_CELLS / (9 * self.puzzle.grid.cell_count())).isqrt();
        let counted = &waiting[..waiting.len().min(affordable)];
        let mut on_foot = 0;
        for (index, &one) in counted.iter().enumerate() {
            for &other in &counted[index..] {
                let ways =
                    [self.visit(position.at, one, other), self.visit(position.at, other, one)];
                on_foot = on_foot.max(ways[0].min(ways[1]));
            }
        }
        let [boosted, plain] =
            [self.best_gait, Gait::default()].map(|mut it| it.step(Flags::empty()));
        let handling = waiting.len() as u64 * u64::from(HANDLING_TICKS);
        let ticks = on_foot * u64::from(boosted) / u64::from(plain) + handling;
        self.tours.insert((position.at, position.freed), ticks);
        ticks
    }

    fn visit(&mut self, from: Tile, first: Tile, second: Tile) -> u64 {
        let beside_first = self.puzzle.grid.tiles_reaching(first);
        let onward = beside_first.map(|tile| self.walk(tile, second)).min();
        self.walk(from, first) + onward.unwrap_or(0)
    }

    fn walk(&mut self, from: Tile, captive: Tile) -> u64 {
        let grid = &self.puzzle.grid;
        *self.walks.entry((from, captive)).or_insert_with(|| {
            let route = self.search.route(grid, from, grid.tiles_reaching(captive), Measure::Time);
            route.map_or(0, |route| route.ticks(grid))
        })
    }
}
