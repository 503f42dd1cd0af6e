//! Variety without a random generator.

use crate::grid::Tile;

/// A number that looks random and depends on the tile alone, so the same room always looks the same.
pub fn scatter(tile: Tile) -> usize {
    let mixed =
        (tile.x as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}
