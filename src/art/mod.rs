//! From SVG sprites to pixels, for the window and for pictures alike.

mod appearance;
mod asset_check;
mod bookcases;
pub mod daylight;
mod drawing;
pub mod far;
pub mod figures;
mod ground;
mod joins;
mod mode_art;
mod park;
mod pastimes;
pub mod picture;
mod ramp;
mod rasteriser;
mod restyling;
mod scatter;
pub mod stage;
mod units;
pub mod walls;

pub use appearance::{Appearance, Face};
pub use asset_check::check_assets;
pub use drawing::{Drawing, Icon, Light, Mark, Pose, Scenery, Stance};
pub use ground::Ground;
pub use mode_art::ModeArt;
pub use park::Park;
pub use ramp::Ramp;
pub use rasteriser::Rasteriser;
pub use units::TILE;
