//! The editor in the window: a draft on the Build tool, and the player's own levels.

mod answer;
mod brushes;
mod draft;
mod my_levels;
mod opening;
mod panel;
mod setup;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;

use bevy::prelude::*;

#[cfg(test)]
pub use self::opening::OpenLevel;

#[cfg(test)]
pub use self::my_levels::DeleteLevel;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        answer::plugin,
        brushes::plugin,
        draft::plugin,
        my_levels::plugin,
        opening::plugin,
        panel::plugin,
        setup::plugin,
        terms::plugin,
    ));
}
