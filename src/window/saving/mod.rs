//! Seeing that nothing is lost: saving, loading, exporting, and leaving one room for another.

mod destination;
mod export;
mod saves;
mod travel;

use bevy::prelude::*;

pub use self::{
    destination::Destination,
    export::{Export, Exporter},
    saves::{Save, drop_autosaves},
    travel::{AmbiguousFile, TitleBackdrop, Travel, WhichWall, go_or_report, go_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, saves::plugin, travel::plugin));
}
