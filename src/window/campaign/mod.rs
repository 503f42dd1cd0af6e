//! The Rescue campaign: planning a rescue, the scenes between, and the dates.

mod chapters;
mod dating;
mod expedition;
mod hinting;
mod planning;
mod scenes;
mod signposts;

use bevy::prelude::*;

pub use self::{
    chapters::Chapters,
    expedition::{Expedition, Triumph},
    hinting::Pondering,
    planning::{Musing, Revision},
    scenes::Script,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        chapters::plugin,
        expedition::plugin,
        planning::plugin,
        hinting::plugin,
        signposts::plugin,
        scenes::plugin,
        dating::plugin,
    ));
}
