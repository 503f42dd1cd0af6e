//! A map's corners, each with those in plain sight of it, kept up to date as tiles change.

use super::{
    link::{Headings, Link},
    sight::{Sight, is_corner},
};
use crate::grid::{Grid, Tile};

const NO_CORNER: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct Corner {
    pub tile: Tile,
    /// In an order that depends on the map alone.
    pub links: Box<[Link]>,
    /// Of all its links.
    pub headings: Headings,
}

/// A corner's id depends on the order of past edits, so no choice between routes may depend on it.
#[derive(Clone)]
pub struct CornerGraph {
    sight: Sight,
    /// For each cell.
    ids: Vec<u32>,
    /// For each id.
    corners: Vec<Corner>,
    spare_ids: Vec<u32>,
}

impl CornerGraph {
    pub fn of(grid: &Grid) -> Self {
        let mut graph = Self {
            sight: Sight::new(grid),
            ids: vec![NO_CORNER; grid.cell_count()],
            corners: Vec::new(),
            spare_ids: Vec::new(),
        };
        grid.tiles().for_each(|tile| graph.update_corner(grid, tile));
        graph.corners.shrink_to_fit();
        graph.link(grid, 0..graph.corners.len() as u32);
        graph
    }

    /// Takes in a change to one tile.
    pub fn update(&mut self, grid: &Grid, changed: Tile) {
        square(grid, changed, 1).for_each(|tile| self.update_corner(grid, tile));
        // A look that now ends differently got as far as a neighbour of one of those tiles, and
        // sight goes both ways.
        let mut stale = Vec::new();
        for tile in square(grid, changed, 2).filter(|&tile| grid.is_walkable(tile)) {
            self.entrances(grid, tile, |id| stale.push(id));
        }
        let stair_ends = [-1, 1].map(|rise| changed.on_floor(changed.floor + rise));
        stale.extend(stair_ends.into_iter().filter_map(|tile| self.id(grid, tile)));
        stale.sort_unstable();
        stale.dedup();
        self.link(grid, stale);
    }

    /// Without the allocator's own overhead.
    #[allow(dead_code, reason = "the route benchmark reports it")]
    pub fn bytes(&self) -> usize {
        let links: usize = self.corners.iter().map(|corner| size_of_val(&*corner.links)).sum();
        self.sight.bytes() + size_of_val(&*self.ids) + size_of_val(&*self.corners) + links
    }

    /// By id. Some may be spare, and then no link leads to them.
    #[inline]
    pub(super) fn corners(&self) -> &[Corner] {
        &self.corners
    }

    /// Calls `see` for each corner at which a route from a walkable tile can join the graph.
    pub(super) fn entrances(&self, grid: &Grid, tile: Tile, mut see: impl FnMut(u32)) {
        match self.id(grid, tile) {
            Some(id) => see(id),
            None => self.sight.look(grid, tile, |cell| see(self.ids[cell])),
        }
    }

    fn id(&self, grid: &Grid, tile: Tile) -> Option<u32> {
        grid.cell(tile).map(|cell| self.ids[cell]).filter(|&id| id != NO_CORNER)
    }

    /// Gives a new corner an id, and takes back that of a tile which is one no longer.
    fn update_corner(&mut self, grid: &Grid, tile: Tile) {
        let Some(cell) = grid.cell(tile) else {
            return;
        };
        let is_corner = is_corner(grid, cell);
        self.sight.set(tile, is_corner || !grid.flags_of_cell(cell).is_walkable());
        match (self.ids[cell], is_corner) {
            (NO_CORNER, true) => {
                self.ids[cell] = self.spare_ids.pop().unwrap_or_else(|| {
                    self.corners.push(Corner::default());
                    self.corners.len() as u32 - 1
                });
                self.corners[self.ids[cell] as usize].tile = tile;
            }
            (NO_CORNER, false) | (_, true) => {}
            (id, false) => {
                self.spare_ids.push(id);
                self.ids[cell] = NO_CORNER;
            }
        }
    }

    fn link(&mut self, grid: &Grid, ids: impl IntoIterator<Item = u32>) {
        let mut links = Vec::new();
        for id in ids {
            let tile = self.corners[id as usize].tile;
            let mut add = |cell: usize| {
                let to = self.ids[cell];
                links.push(Link::new(grid, tile, self.corners[to as usize].tile, to));
            };
            self.sight.look(grid, tile, &mut add);
            if let Some((_, end)) = grid.cell(tile).and_then(|cell| grid.stair_step(cell)) {
                add(end);
            }
            let headings = links.iter().fold(0, |all, link| all | link.heading);
            self.corners[id as usize] = Corner { tile, links: links.drain(..).collect(), headings };
        }
    }
}

fn square(grid: &Grid, middle: Tile, radius: i32) -> impl Iterator<Item = Tile> {
    let span = -radius..=radius;
    let tiles = span.clone().flat_map(move |dy| span.clone().map(move |dx| middle.shifted(dx, dy)));
    tiles.filter(|&tile| grid.contains(tile))
}
