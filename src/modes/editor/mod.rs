//! The editor: from a blank draft to a level that can be played.
//! `docs/manual/editor.md` describes it.

mod appraisal;
mod commands;
mod draft;
mod mode;
#[cfg(test)]
mod rule_tests;
mod rules;
mod sizing;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    appraisal::{Answer, Appraisal, appraisal_work, outlook_work},
    commands::{Rename, SetBudget, SetMedals},
    draft::{Fault, draft, finished},
    mode::MODE,
    sizing::{blank, resized},
};
use super::plugin::ModePlugin;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(commands::ORDER_LINES),
    save: Some(rules::SAVE_PART),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
