//! The Common Room: wishes, a ladder of goals, hearts to spend, and each day's summary.
//!
//! Wishes and days run in any level in which free will has been on.
//! `docs/manual/house.md` has the rules.

mod day_stats;
mod day_summary;
mod events;
mod goals;
mod ladder;
mod level_keys;
#[cfg(test)]
mod lodge_tests;
mod milestones;
mod mode;
mod mornings;
mod new_wishes;
mod purse;
mod rules;
mod sandbox;
mod save;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
pub mod window;
mod wish;
mod wishes;

pub use self::{
    day_stats::{past_days, today, traffic},
    day_summary::DaySummary,
    events::HouseEvent,
    goals::goal,
    milestones::{Measure, Milestone},
    mode::MODE,
    purse::{purse, thanks_for},
    sandbox::{SetSandbox, is_sandbox},
    wish::{Want, Wish},
    wishes::{hearts, open_wishes, wish_of},
};
use super::plugin::ModePlugin;
use crate::assets::AssetCheck;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(sandbox::ORDER_LINES),
    level_keys: Some(level_keys::KEYS),
    save: Some(save::PART),
    assets: Some(AssetCheck(milestones::check_assets)),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
