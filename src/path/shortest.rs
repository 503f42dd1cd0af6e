//! The route that an ordinary order gets, by the quickest search that the map allows.

use std::sync::OnceLock;

use super::{
    BreadthFirst, Route,
    corners::{CornerGraph, CornerSearch},
};
use crate::grid::{Corners, Grid, Moves, Tile};

/// On all floors together. A survey of more could take gigabytes.
const MOST_SURVEYED_TILES: usize = 2048 * 2048;

/// What is worked out once about a large map, when a route first needs it. Keep it beside its
/// grid and tell it of every edit. It is never saved: routes depend on the map alone.
#[derive(Clone, Default)]
pub struct Survey(OnceLock<CornerGraph>);

impl Survey {
    /// Call it after each [`Grid::set`].
    pub fn update(&mut self, grid: &Grid, changed: Tile) {
        if let Some(graph) = self.0.get_mut() {
            graph.update(grid, changed);
        }
    }

    /// Whether routes on this map come from its survey, and not from breadth-first search.
    pub fn serves(grid: &Grid) -> bool {
        let cuts = grid.adjacency.moves == Moves::Eight && grid.adjacency.corners == Corners::Cut;
        let tiles = grid.size().area() * grid.floors() as usize;
        grid.is_large() && !cuts && tiles <= MOST_SURVEYED_TILES
    }

    /// Makes the survey, unless that has been done.
    pub fn graph(&self, grid: &Grid) -> &CornerGraph {
        self.0.get_or_init(|| CornerGraph::of(grid))
    }
}

/// Scratch space, to keep and reuse. Any number of them may share a [`Survey`].
#[derive(Default)]
pub struct Shortest {
    breadth_first: BreadthFirst,
    corners: CornerSearch,
    nodes: usize,
}

impl Shortest {
    /// To the nearest walkable tile among `goals`, with the steps and diagonals of
    /// [`BreadthFirst::route`]. Unless the floor is large, it is that very route.
    pub fn route(
        &mut self,
        grid: &Grid,
        survey: &Survey,
        start: Tile,
        goals: impl IntoIterator<Item = Tile>,
    ) -> Option<Route> {
        let route;
        if Survey::serves(grid) {
            route = self.corners.route(grid, survey.graph(grid), start, goals);
            self.nodes = self.corners.nodes();
        } else {
            route = self.breadth_first.route(grid, start, goals);
            self.nodes = self.breadth_first.visited(grid).len();
        }
        route
    }

    /// The corners or tiles that the last search visited. Like the route, that depends only on
    /// the map and the trip.
    pub fn nodes(&self) -> usize {
        self.nodes
    }
}
