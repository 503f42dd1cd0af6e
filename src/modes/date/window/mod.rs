//! Dates in the window: getting the room ready, her arrival, and her verdict.

mod checklist;
mod dialogs;
mod episodes;
mod kit;
mod setup;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;
mod visit;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{dialogs::DateResult, episodes::StartDate};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        checklist::plugin,
        dialogs::plugin,
        episodes::plugin,
        kit::plugin,
        setup::plugin,
        visit::plugin,
    ));
}
