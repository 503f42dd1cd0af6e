//! Seeing that nothing is lost: saving, loading, exporting, and leaving one room for another.

mod autosave;
mod destination;
mod export;
mod saves;
mod snapshot;
mod travel;

use bevy::prelude::*;

#[cfg(any(test, target_family = "wasm"))]
pub use self::autosave::SaveNow;
#[cfg(test)]
pub use self::autosave::finish_autosave;
pub use self::{
    autosave::drop_autosaves,
    destination::Destination,
    export::{Export, Exporter},
    saves::Save,
    travel::{AmbiguousFile, TitleBackdrop, Travel, WhichWall, go_or_report, go_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, export::plugin, saves::plugin, travel::plugin));
}
