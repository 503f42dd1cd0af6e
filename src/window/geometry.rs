//! Places and areas on the map.

use bevy::prelude::*;

use crate::{art::stage, grid::Tile};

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

    pub fn moved_to(self, at: Vec2) -> Self {
        Self { at, ..self }
    }
}

/// A rectangle of one floor's tiles, both corners included.
#[derive(Clone, Copy, PartialEq)]
pub struct TileRect {
    pub min: IVec2,
    pub max: IVec2,
    pub floor: i32,
}

impl TileRect {
    pub fn between(one: Tile, other: Tile) -> Self {
        let [a, b] = [one, other].map(|tile| IVec2::new(tile.x, tile.y));
        Self { min: a.min(b), max: a.max(b), floor: one.floor }
    }

    pub fn contains(self, tile: Tile) -> bool {
        tile.floor == self.floor
            && (self.min.x..=self.max.x).contains(&tile.x)
            && (self.min.y..=self.max.y).contains(&tile.y)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (self.min.y..=self.max.y).flat_map(move |y| {
            (self.min.x..=self.max.x).map(move |x| Tile::new(x, y).on_floor(self.floor))
        })
    }
}
