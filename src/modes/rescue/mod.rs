//! Rescue: plan the hero's stops so as to free everyone in the least time.
//!
//! `docs/rescue.md` has the rules as a player meets them.

mod asset_check;
mod board;
pub mod campaign;
mod campaign_levels;
mod estimate;
mod hint;
mod plan;
mod position;
mod preview;
mod puzzle;
mod record;
mod solver;
#[cfg(test)]
mod tests;

pub use self::{
    asset_check::check_assets,
    campaign_levels::CampaignLevel,
    hint::Hint,
    plan::{Plan, Stop},
    preview::{Offer, Preview, Stage, Subject},
    puzzle::{NoPuzzle, Puzzle},
    record::{BestPlan, RescueRecord},
    solver::Solution,
};
