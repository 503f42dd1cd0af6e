//! The map from too far away for sprites: one flat colour a tile.

use crate::grid::{Flags, Tile};

pub type Colour = [u8; 3];

const WALL: Colour = [0x5d, 0x57, 0x73];
const FURNITURE: Colour = [0x3d, 0x2a, 0x24];
const FLOOR: Colour = [0xe3, 0xbb, 0x86];
pub const POLISHED: Colour = [0xcf, 0xe3, 0xea];
pub const CLUTTER: Colour = [0xb0, 0x98, 0x88];
pub const STAIRS: Colour = [0x3f, 0xa3, 0x6b];
pub const HATCH: [Colour; 2] = [[0x9a, 0x8e, 0x98], [0xd3, 0xca, 0xd2]];

pub fn ground(flags: Flags) -> Colour {
    match flags {
        _ if flags.contains(Flags::WALL) => WALL,
        _ if !flags.is_walkable() => FURNITURE,
        _ if flags.stairs().is_some() => STAIRS,
        _ if flags.contains(Flags::CLUTTER) => CLUTTER,
        _ if flags.contains(Flags::POLISHED) => POLISHED,
        _ => FLOOR,
    }
}

/// Stripes, for floor that the scent does not reach.
pub fn hatch(tile: Tile) -> Colour {
    HATCH[usize::from((tile.x + tile.y) % 4 == 0)]
}

pub const CHARACTER: Colour = [0x2f, 0x6f, 0xe0];

pub const ITEM: Colour = [0xff, 0xe0, 0x3d];
