//! Mazes in files that may hold several grids: JSON, and the maps of the Tiled and LDtk editors.

mod json;
mod layer;
#[cfg(test)]
mod tests;
mod tiles;
mod tmx;
mod write;

pub use self::{json::read as read_json, tmx::read as read_tmx, write::write_tmx};
