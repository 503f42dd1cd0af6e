//! The window. Data goes one way: input, command, simulation tick, happenings, view.

mod action;
mod campaign;
mod chronicle;
mod editor;
mod house;
mod input;
mod job;
mod keeping;
mod launch;
mod lens;
mod lessons;
mod maze;
mod overlay;
mod pace;
mod palette;
mod rush_hour;
mod seed;
mod session;
mod settings;
mod sharing;
#[cfg(any(feature = "sound", test))]
mod sound;
mod stopwatch;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod villain;
mod words;

#[cfg(not(test))]
use bevy::prelude::Clipboard;
use bevy::prelude::*;
pub use keeping::Destination;
pub use launch::play;
pub use settings::Home;
#[cfg(test)]
use tests::Clipboard;

/// The story of a frame. The simulation's ticks come before it, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Window events become actions and gestures, and observers turn those into commands.
    Listen,
    /// A mode gives its own commands, as the maze does to its runner.
    Direct,
    /// The camera moves, and what the pointer and the queues imply is worked out.
    Consider,
    /// The overlay says what colour each tile is.
    Wash,
    /// The map's sprites and the panels are brought up to date.
    Stage,
    /// Drawings become pixels.
    Paint,
}

/// Everything that needs no display and no GPU, so that tests can drive it.
fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Frame::Listen, Frame::Direct, Frame::Consider, Frame::Wash, Frame::Stage, Frame::Paint)
            .chain(),
    );
    app.add_plugins((
        session::plugin,
        pace::plugin,
        stopwatch::plugin,
        settings::plugin,
        chronicle::plugin,
        keeping::plugin,
        lens::plugin,
        input::plugin,
    ));
    app.add_plugins((
        house::plugin,
        maze::plugin,
        campaign::plugin,
        villain::plugin,
        editor::plugin,
    ));
    app.add_plugins((
        rush_hour::plugin,
        sharing::plugin,
        lessons::plugin,
        overlay::plugin,
        view::plugin,
        ui::plugin,
    ));
}
