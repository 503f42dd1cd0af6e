//! One route, by the search that suits the goal.

use std::borrow::Borrow;

use crate::{
    grid::Tile,
    path::{AStar, Boosts, Gait, Quickest, Route, Shortest, Trip},
    sim::world::{Goal, TileMap},
};

/// A timed step costs about as much as this many tiles of a breadth-first wave.
const HEAVY_NODE: usize = 8;

/// The searches' scratch space, which the tick and the previews each keep.
#[derive(Default)]
pub struct Router {
    shortest: Shortest,
    a_star: AStar,
}

pub struct Found {
    pub route: Route,
    /// A hurry had too many ways to try them all.
    pub may_not_be_best: bool,
    /// What it cost. Like the route, that never depends on earlier searches.
    pub nodes: usize,
}

impl Router {
    /// Only a hurry asks for the boosts.
    pub fn route<B: Borrow<Boosts>>(
        &mut self,
        map: &TileMap,
        (start, gait): (Tile, Gait),
        goal: Goal,
        boosts: impl FnOnce() -> B,
    ) -> Option<Found> {
        let (grid, goals) = (&map.grid, goal.tiles(&map.grid));
        if !map.has_way(start, goal) {
            return None;
        }
        if let Goal::HurryTo(_) = goal {
            let boosts = boosts();
            let trip = Trip { grid, boosts: boosts.borrow(), start, gait, goals: &goals };
            let Quickest { route, may_not_be_best, .. } = trip.quickest(&mut self.a_star)?;
            // It is charged for the square that its route spans, and more if boosts widen it.
            let square = (2 * route.steps()).pow(2).min(grid.cell_count());
            let nodes = square * if trip.boosts.iter().next().is_some() { HEAVY_NODE } else { 1 };
            return Some(Found { route, may_not_be_best, nodes });
        }
        let route = self.shortest.route(grid, map.survey(), start, goals)?;
        Some(Found { route, may_not_be_best: false, nodes: self.shortest.nodes() })
    }
}
