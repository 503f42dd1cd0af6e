//! Rush Hour in the window: the library, its crowd, and the score.

mod arrows;
mod copies;
mod desk_loads;
mod forecast;
#[cfg(test)]
mod game_tests;
mod jams;
mod menu;
mod panel;
mod places;
mod queues;
mod result;
mod sandbox;
mod setup;
mod signs;
mod stock;
mod students;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{menu::OpenLibrary, sandbox::StartSandbox};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        arrows::plugin,
        copies::plugin,
        desk_loads::plugin,
        forecast::plugin,
        jams::plugin,
        menu::plugin,
        result::plugin,
        stock::plugin,
        sandbox::plugin,
        panel::plugin,
        places::plugin,
        queues::plugin,
        setup::plugin,
        signs::plugin,
        students::plugin,
    ));
}
