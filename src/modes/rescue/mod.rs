//! Rescue: plan the hero's stops so as to free everyone in the least time.
//!
//! `docs/manual/rescue.md` has the rules as a player meets them.

mod asset_check;
mod board;
pub mod campaign;
mod campaign_levels;
mod captives;
mod estimate;
mod hint;
mod mode;
mod plan;
mod plan_lines;
mod position;
mod preview;
mod puzzle;
mod record;
mod solver;
#[cfg(test)]
mod tests;
mod tinkering;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    campaign_levels::CampaignLevel,
    hint::Hint,
    mode::MODE,
    plan::{Plan, Stop},
    preview::{Offer, Preview, Stage, Subject},
    puzzle::{NoPuzzle, Puzzle},
    record::{BestPlan, RescueRecord},
    solver::Solution,
};
use super::plugin::ModePlugin;
use crate::{art::ModeArt, assets::AssetCheck, formats::progress::RecordKind};

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(captives::PLUGIN),
    save: Some(captives::SAVE_PART),
    progress: Some(RecordKind::of::<RescueRecord>()),
    assets: Some(AssetCheck(asset_check::check_assets)),
    art: Some(ModeArt { sprites: &["icons/rescue"], ..ModeArt::NONE }),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
