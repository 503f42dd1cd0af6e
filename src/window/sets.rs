//! The order of a frame.

use std::hash::Hash;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            GameSystems::Input,
            GameSystems::Control,
            GameSystems::Prepare,
            GameSystems::Tint,
            GameSystems::Contribute,
            GameSystems::Draw,
            GameSystems::Rasterise,
        )
            .chain(),
    );
}

/// The steps of a frame. The simulation's ticks come before them, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Window events become actions and gestures, and observers turn those into commands.
    Input,
    /// A mode follows the play, and gives commands of its own.
    Control,
    /// The camera moves, and what the pointer and the queues imply is worked out.
    Prepare,
    /// The overlay says what colour each tile is.
    Tint,
    /// Modes add what is theirs to shared panels.
    Contribute,
    /// The map's sprites and the panels are brought up to date.
    Draw,
    /// Drawings become pixels.
    Rasterise,
}
