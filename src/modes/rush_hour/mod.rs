//! Rush Hour: thousands of students carry books from the stacks to the desks.
//!
//! `docs/manual/rush-hour.md` has the rules as a player meets them.

mod art;
mod layout;
mod level_keys;
mod libraries;
mod making_way;
mod mode;
mod packing;
mod record;
mod refusal;
mod report;
mod reward;
mod round;
#[cfg(test)]
mod round_tests;
mod rules;
mod save;
mod scents;
mod steering;
mod stock;
mod students;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
pub mod window;

use super::plugin::ModePlugin;
use crate::formats::progress::RecordKind;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(rules::ORDER_LINES),
    level_keys: Some(level_keys::LEVEL_KEYS),
    named_levels: Some(libraries::NAMED_LEVELS),
    save: Some(save::PART),
    report: Some(report::PART),
    art: Some(art::ART),
    progress: Some(RecordKind::of::<record::RushHourRecord>()),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
