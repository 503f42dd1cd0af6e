//! From SVG sprites to pixels, for the window and for pictures alike.
//!
//! Art is measured in units of 1/48 of a tile, from the map's top left, with y pointing down.

mod asset_check;
mod drawing;
pub mod far;
mod ground;
mod markers;
mod pastimes;
pub mod picture;
mod ramp;
pub mod stage;
mod studio;

pub use asset_check::check_assets;
pub use drawing::{Drawing, Icon, Mark, Pose, Stance};
pub use ground::Ground;
pub use ramp::Ramp;
pub use studio::Studio;

pub const TILE: f32 = 48.0;
