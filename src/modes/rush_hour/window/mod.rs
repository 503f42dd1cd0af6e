//! Rush Hour in the window: the library, its crowd, and the score.

mod library;
mod panel;
mod setup;
mod signs;
mod students;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;

use bevy::prelude::*;

#[cfg(test)]
pub use self::library::StartRushHour;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        library::plugin,
        panel::plugin,
        setup::plugin,
        signs::plugin,
        students::plugin,
    ));
}
