//! Seeing that nothing is lost: saving, loading, and leaving one room for another.

mod archive;
mod destination;
mod saving;
mod travel;

use bevy::prelude::*;

pub use self::{
    archive::{Archive, Thumbnail},
    destination::Destination,
    travel::{Undecided, go_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((archive::plugin, saving::plugin, travel::plugin));
}
