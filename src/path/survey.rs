//! What is worked out about a large map, to make its routes quick to find.

use std::sync::{
    OnceLock, PoisonError, RwLock, RwLockReadGuard,
    atomic::{AtomicUsize, Ordering},
};

use super::{BreadthFirst, corners::CornerGraph, landmarks::Landmarks};
use crate::grid::{Corners, Grid, Moves, Tile};

/// On all floors together. A survey of more could take gigabytes.
const MOST_SURVEYED_TILES: usize = 2048 * 2048;
/// A corner costs a search about what this many cells cost a landmark.
const CELLS_A_CORNER: usize = 4;

/// Keep it beside its grid and tell it of every edit. It is never saved: routes depend on the map
/// alone.
#[derive(Default)]
pub struct Survey {
    graph: OnceLock<CornerGraph>,
    landmarks: RwLock<Landmarks>,
    /// Corners searched since the last landmark was made.
    searched: AtomicUsize,
}

impl Survey {
    /// Call it after each [`Grid::set`].
    pub fn update(&mut self, grid: &Grid, changed: Tile) {
        if let Some(graph) = self.graph.get_mut() {
            graph.update(grid, changed);
        }
        self.landmarks.get_mut().unwrap_or_else(PoisonError::into_inner).update(grid, changed);
    }

    /// Whether routes on this map come from its survey, and not from breadth-first search.
    pub fn serves(grid: &Grid) -> bool {
        let cuts = grid.adjacency.moves == Moves::Eight && grid.adjacency.corners == Corners::Cut;
        let tiles = grid.extent().area();
        grid.is_large() && !cuts && tiles <= MOST_SURVEYED_TILES
    }

    /// Finds the corners, unless that has been done.
    pub fn graph(&self, grid: &Grid) -> &CornerGraph {
        self.graph.get_or_init(|| CornerGraph::of(grid))
    }

    pub fn landmarks(&self) -> RwLockReadGuard<'_, Landmarks> {
        self.landmarks.read().unwrap_or_else(PoisonError::into_inner)
    }

    #[allow(dead_code, reason = "the route benchmark times searches without them")]
    pub fn forget_landmarks(&mut self) {
        (self.landmarks, self.searched) = Default::default();
    }

    /// See [`Landmarks::add`].
    pub fn add_landmark(&self, grid: &Grid, first: Tile, scratch: &mut BreadthFirst) -> bool {
        self.landmarks.write().unwrap_or_else(PoisonError::into_inner).add(grid, first, scratch)
    }

    /// A landmark is made each time that searches have cost as much as one does. So a map that is
    /// seldom searched, or often reshaped, pays for few.
    pub(super) fn note_search(
        &self,
        grid: &Grid,
        start: Tile,
        corners: usize,
        scratch: &mut BreadthFirst,
    ) {
        let searched = self.searched.fetch_add(corners, Ordering::Relaxed) + corners;
        if searched * CELLS_A_CORNER >= grid.cell_count() {
            self.searched.store(0, Ordering::Relaxed);
            self.add_landmark(grid, start, scratch);
        }
    }
}
