//! Places on the map.

use bevy::prelude::*;

use crate::{
    art::{TILE, stage},
    grid::{Size, Tile},
};

/// A place on the map, in art units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub at: Vec2,
    pub floor: i32,
}

impl Point {
    pub fn tile(self) -> Tile {
        stage::tile_at(self.at).on_floor(self.floor)
    }

    /// The top left tile of something of this size that has its middle here.
    pub fn corner_for(self, size: Size) -> Tile {
        let to_corner = Vec2::new(size.width as f32 - 1.0, size.height as f32 - 1.0) * TILE / 2.0;
        self.moved_to(self.at - to_corner).tile()
    }

    pub fn moved_to(self, at: Vec2) -> Self {
        Self { at, ..self }
    }
}
