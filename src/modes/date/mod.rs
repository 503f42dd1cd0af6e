//! Dates: a room to get ready before she arrives. `docs/campaign.md` has the rules.

mod checks;
mod mode;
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

pub use self::{
    mode::MODE,
    room::read_room,
    rules::{has_guest_arrived, kit_left},
    script::{Date, MOST_HEARTS, Verdict},
    terms::{Allowance, DateTerms},
};
use super::plugin::ModePlugin;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    level_keys: Some(storage::LEVEL_KEYS),
    save: Some(storage::SAVE_PART),
    ..ModePlugin::new(mode::INFO)
};
