//! Where one room ends and the next begins.

use crate::{grid::Tile, sim::world::SimView};

/// In tiles, of a gap in a wall that counts as a doorway.
pub const WIDEST_GAP: i32 = 2;

impl SimView<'_> {
    /// A door, an arch or a curtain, or a narrow gap in a thin wall.
    pub fn divides_rooms(self, tile: Tile) -> bool {
        let is_gap = |tile: Tile, (dx, dy): (i32, i32)| {
            let to_wall = |way| {
                (1..=WIDEST_GAP).find(|n| self.is_wall(tile.shifted(dx * n * way, dy * n * way)))
            };
            !self.is_wall(tile)
                && to_wall(1).zip(to_wall(-1)).is_some_and(|(a, b)| a + b - 1 <= WIDEST_GAP)
        };
        let is_thin = |(dx, dy)| {
            let sides = [tile.shifted(dy, dx), tile.shifted(-dy, -dx)];
            sides.into_iter().all(|side| !self.is_wall(side) && !is_gap(side, (dx, dy)))
        };
        self.is_doorway(tile)
            || [(1, 0), (0, 1)].into_iter().any(|along| is_gap(tile, along) && is_thin(along))
    }
}
