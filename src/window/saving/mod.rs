//! Seeing that nothing is lost: saving, loading, exporting, and leaving one room for another.

mod autosave;
mod backups;
mod destination;
mod export;
mod saves;
mod snapshot;
mod travel;

use bevy::prelude::*;

#[cfg(any(test, target_family = "wasm"))]
pub use self::autosave::SaveNow;
#[cfg(test)]
pub use self::{autosave::finish_autosave, backups::Restore};
pub use self::{
    autosave::{Autosaving, drop_autosaves},
    backups::{BackUp, Restored},
    destination::{Destination, DoubtfulFile},
    export::{Export, Exporter},
    saves::Save,
    travel::{TitleBackdrop, Travel, WhatIsWhat, go_or_report, go_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin,
        backups::plugin,
        export::plugin,
        saves::plugin,
        travel::plugin,
    ));
}
