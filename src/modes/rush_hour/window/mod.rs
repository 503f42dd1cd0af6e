//! Rush Hour in the window: the library, its crowd, and the score.

#[cfg(test)]
mod game_tests;
mod jams;
mod library;
mod menu;
mod panel;
mod result;
mod setup;
mod signs;
mod stock;
mod students;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{library::StartRushHour, menu::OpenLibrary};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        jams::plugin,
        menu::plugin,
        result::plugin,
        stock::plugin,
        library::plugin,
        panel::plugin,
        setup::plugin,
        signs::plugin,
        students::plugin,
    ));
}
