//! Seeing that nothing is lost: saving, loading, exporting, and leaving one room for another.

mod archive;
mod destination;
mod export;
mod saving;
mod travel;

use bevy::prelude::*;

pub use self::{
    archive::{Archive, Thumbnail},
    destination::Destination,
    export::Format,
    saving::drop_autosaves,
    travel::{Undecided, go_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, export::plugin, saving::plugin, travel::plugin));
}
