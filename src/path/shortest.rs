//! The route that an ordinary order gets, by the quickest search that the map allows.

use super::{BreadthFirst, Route, Survey, corners::CornerSearch};
use crate::grid::{Grid, Tile};

/// What a step of a route from the survey costs to find, in tiles of a breadth-first wave.
const NODES_A_STEP: usize = 16;
/// Looking round from both ends costs about as much as this many steps.
const SETTING_OUT: usize = 32;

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
            route = self.corners.route(
                grid,
                (survey.graph(grid), survey.landmarks().distances(grid)),
                start,
                goals,
            );
            self.nodes =
                route.as_ref().map_or(0, |route| (route.steps() + SETTING_OUT) * NODES_A_STEP);
            survey.note_search(grid, start, self.corners.nodes(), &mut self.breadth_first);
        } else {
            route = self.breadth_first.route(grid, start, goals);
            self.nodes = self.breadth_first.visited(grid).len();
        }
        route
    }

    /// What the last search is charged, in tiles of a breadth-first wave. It may depend only on the map
    /// and the trip, so with a survey it goes by the route's length and not by the corners searched.
    pub fn nodes(&self) -> usize {
        self.nodes
    }
}
