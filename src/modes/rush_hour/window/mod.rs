//! Rush Hour in the window: the library, its crowd, and the score.

mod desk_loads;
#[cfg(test)]
mod game_tests;
mod jams;
mod menu;
mod panel;
mod result;
mod sandbox;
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
pub use self::{menu::OpenLibrary, sandbox::StartSandbox};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        desk_loads::plugin,
        jams::plugin,
        menu::plugin,
        result::plugin,
        stock::plugin,
        sandbox::plugin,
        panel::plugin,
        setup::plugin,
        signs::plugin,
        students::plugin,
    ));
}
