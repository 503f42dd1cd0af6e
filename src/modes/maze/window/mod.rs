//! Maze in the window: making a maze, sending someone through it, and watching the search.

mod aiming;
mod course;
mod export;
mod landmarks;
mod lessons;
mod making;
mod panel;
mod racing;
mod setup;
#[cfg(test)]
mod tests;
mod tools;
#[cfg(test)]
mod touch_tests;
mod watch;
mod watch_panel;
mod wave;

use bevy::prelude::*;

pub use self::panel::{SIZE_WORDING, typed_size};
#[cfg(test)]
pub use self::{
    aiming::StartChallenge,
    making::{MazeAction, RecipeChange},
    watch::SearchAction,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aiming::plugin,
        racing::plugin,
        course::plugin,
        export::plugin,
        landmarks::plugin,
        lessons::plugin,
        making::plugin,
        panel::plugin,
        setup::plugin,
        watch::plugin,
        watch_panel::plugin,
        wave::plugin,
    ));
}
