//! How far a map reaches, and the same map with more or less of it.

use serde::{Deserialize, Serialize};

use super::{Flags, Grid, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    pub size: Size,
    pub floors: i32,
}

impl Extent {
    pub fn contains(self, tile: Tile) -> bool {
        (0..self.floors).contains(&tile.floor) && self.size.contains(tile.on_floor(0))
    }

    /// Of all the floors together.
    pub fn area(self) -> usize {
        self.size.area() * self.floors as usize
    }

    /// The least that holds both.
    pub fn union(self, other: Self) -> Self {
        let (width, height) =
            (self.size.width.max(other.size.width), self.size.height.max(other.size.height));
        Self { size: Size::new(width, height), floors: self.floors.max(other.floors) }
    }
}

impl Grid {
    pub fn extent(&self) -> Extent {
        Extent { size: self.size, floors: self.floors }
    }

    /// Every tile keeps its place. New ones are floor, with a wall round the outside.
    pub fn resized(&self, Extent { size, floors }: Extent) -> Self {
        let mut grid = Self { adjacency: self.adjacency, ..Self::walled(size, floors) };
        for tile in grid.tiles() {
            if self.contains(tile) {
                grid.set(tile, self.flags(tile));
            } else if !size.is_on_border(tile) {
                grid.set(tile, Flags::empty());
            }
        }
        grid
    }
}
