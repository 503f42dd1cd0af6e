//! Dates: a room to get ready before she arrives. `docs/manual/dates.md` has the rules.

mod asset_check;
mod checks;
mod mode;
mod record;
mod room;
#[cfg(test)]
mod rule_tests;
mod rules;
mod script;
mod seating;
mod sight;
mod storage;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    mode::MODE,
    record::DateRecord,
    room::read_room,
    rules::{has_guest_arrived, kit_left},
    script::{Date, MOST_HEARTS, Verdict},
    terms::{Allowance, DateTerms},
};
use super::plugin::ModePlugin;
use crate::{assets::AssetCheck, formats::progress::RecordKind};

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    level_keys: Some(storage::LEVEL_KEYS),
    save: Some(storage::SAVE_PART),
    progress: Some(RecordKind::of::<DateRecord>()),
    assets: Some(AssetCheck(asset_check::check_assets)),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
