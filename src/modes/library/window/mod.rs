//! The Library in the window.

mod books;
mod forecast;
mod goals;
mod labels;
mod maps;
mod news;
mod piece_words;
mod report;
mod scene;
mod setup;
mod staff;
mod status;
#[cfg(test)]
mod tests;
mod watching;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{labels::LABELS, maps::NOISE_MAP, setup::NewLibrary};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        books::plugin,
        forecast::plugin,
        labels::plugin,
        goals::plugin,
        maps::plugin,
        news::plugin,
        report::plugin,
        scene::plugin,
        setup::plugin,
        staff::plugin,
        status::plugin,
        watching::plugin,
    ));
}
