//! Rush Hour: thousands of students carry books from the stacks to the desks.
//!
//! `docs/manual/rush-hour.md` has the rules as a player meets them.

mod art;
mod layout;
mod making_way;
mod mode;
mod record;
mod report;
mod rules;
mod save;
mod scents;
mod steering;
mod students;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
pub mod window;

use super::plugin::ModePlugin;
use crate::formats::progress::RecordKind;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(rules::ORDER_LINES),
    level_keys: Some(layout::LEVEL_KEYS),
    save: Some(save::PART),
    report: Some(report::PART),
    art: Some(art::ART),
    progress: Some(RecordKind::of::<record::RushHourRecord>()),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
