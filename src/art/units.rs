//! Art is measured in units of 1/48 of a tile, from the map's top left, with y pointing down.

pub const TILE: f32 = 48.0;
