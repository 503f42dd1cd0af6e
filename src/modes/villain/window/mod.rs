//! Villain in the window: placing bookcases for a score, hints, and watching the hero walk.

mod calendar;
mod challenges;
mod hinting;
mod markers;
mod panel;
mod pathery;
mod placing;
mod playback;
mod puzzle_menu;
mod result;
mod scoring;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;
mod trail;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{challenges::Challenge, puzzle_menu::PuzzleMenu, result::WalkResult};

pub use self::markers::marker_brushes;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        result::plugin,
        challenges::plugin,
        puzzle_menu::plugin,
        hinting::plugin,
        markers::plugin,
        panel::plugin,
        pathery::plugin,
        placing::plugin,
        playback::plugin,
        scoring::plugin,
        setup::plugin,
        trail::plugin,
    ));
}
