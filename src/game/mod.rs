//! The window. Data goes one way: input, command, simulation tick, happenings, view.

mod action;
mod input;
mod launch;
mod lens;
mod palette;
mod session;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod words;

use bevy::prelude::*;
pub use launch::{Opening, play};

/// The story of a frame. The simulation's ticks come before it, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Window events become actions and gestures, and observers turn those into commands.
    Listen,
    /// The camera moves, and what the pointer and the queues imply is worked out.
    Consider,
    /// The map's sprites and the panels are brought up to date.
    Stage,
    /// Drawings become pixels.
    Paint,
}

/// Everything that needs no display and no GPU, so that tests can drive it.
fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Frame::Listen, Frame::Consider, Frame::Stage, Frame::Paint).chain(),
    );
    app.add_plugins((session::plugin, lens::plugin, input::plugin, view::plugin, ui::plugin));
}
