//! Tiles, their walkability flags, and the one rule that says which tiles are a step apart.

mod adjacency;
mod cells;
mod direction;
mod extent;
mod flags;
mod rect;
mod stairs;
mod steps;
mod tile;
mod ways;

pub use adjacency::{Adjacency, Corners, Moves};
pub use cells::Grid;
pub use direction::Direction;
pub use extent::Extent;
pub use flags::Flags;
pub use rect::TileRect;
pub use tile::{Size, Tile};
pub use ways::Ways;
