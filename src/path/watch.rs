//! A search with a record of where it looked, for "Watch the search".

use std::collections::HashSet;

use super::{BreadthFirst, Quickest, Trip, timed::TimedSearch};
use crate::grid::Tile;

/// Enough for every tile of the largest map that the window opens, several times over.
const WATCHED_NODES: usize = 2_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// Counts steps.
    #[default]
    BreadthFirst,
    /// Counts ticks.
    Dijkstra,
    /// Counts ticks, and tries first what looks nearest to the goal.
    AStar,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Watched {
    /// Each tile at its first visit, with its steps or ticks from the start.
    pub visited: Vec<(Tile, u32)>,
    /// The route that this search finds, and its ticks with the boosts on it.
    pub found: Option<Quickest>,
}

impl Trip<'_> {
    /// All three spread from the start, so that they can be compared.
    pub fn watch(self, algorithm: Algorithm) -> Watched {
        let mut search = match algorithm {
            Algorithm::BreadthFirst => return self.watch_breadth_first(),
            Algorithm::Dijkstra => TimedSearch::unguided(self, WATCHED_NODES),
            Algorithm::AStar => TimedSearch::guided(self, WATCHED_NODES),
        };
        search.visits = Some(Vec::new());
        let found = self.search(&mut search);
        let (mut visited, mut seen) = (search.visits.unwrap_or_default(), HashSet::new());
        visited.retain(|&(tile, _)| seen.insert(tile));
        Watched { visited, found }
    }

    fn watch_breadth_first(self) -> Watched {
        let mut search = BreadthFirst::default();
        let route = search.route(self.grid, self.start, self.goals.iter().copied());
        search.flood(self.grid, [self.start]);
        let mut visited: Vec<_> = search.visited(self.grid).collect();
        let end = route.as_ref().and_then(|way| visited.iter().position(|at| at.0 == way.end()));
        visited.truncate(end.map_or(usize::MAX, |end| end + 1));
        Watched { visited, found: route.map(|route| self.timed(route, false)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::Grid,
        path::{Boosts, Gait},
    };

    #[test]
    fn a_star_finds_dijkstras_time_with_fewer_visits_and_breadth_first_wades() {
        let grid = Grid::drawn("......... .....~... .....~... .....~...");
        let (start, goal, boosts) = (Tile::new(3, 3), Tile::new(7, 3), &Boosts::default());
        let trip = Trip { grid: &grid, boosts, start, gait: Gait::default(), goals: &[goal] };
        let watched = [Algorithm::BreadthFirst, Algorithm::Dijkstra, Algorithm::AStar]
            .map(|algorithm| trip.watch(algorithm));
        let ends = watched.each_ref().map(|watched| *watched.visited.last().unwrap());
        assert_eq!(ends, [(goal, 4), (goal, 72), (goal, 72)]);
        assert!(watched.iter().all(|watched| watched.visited[0] == (start, 0)));
        assert!(watched[2].visited.len() < watched[1].visited.len());
    }
}
