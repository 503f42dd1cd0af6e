//! The Library: one maze of bookcases that must serve borrowers, browsers, scholars and school parties.
//!
//! Begin at `rules`, which lists a tick's work. `docs/manual/library.md` has the rules as a player meets them.

mod appraisal;
mod art;
mod borrowers;
mod browsers;
mod calendar;
mod collection;
mod commands;
mod counters;
mod days;
mod fittings;
mod floorplan;
mod goal;
mod goals;
mod job_board;
mod judging;
mod labelling;
mod labels;
mod leaving;
mod ledger;
mod maze_run;
mod mode;
mod parties;
mod prices;
mod refitting;
mod refusal;
mod report;
mod rounds;
mod rules;
mod save;
mod scholars;
mod shelving;
mod shift;
mod staff;
mod state;
mod stocking;

mod terms;
#[cfg(test)]
mod tests;
mod titles;
mod troubles;
mod visitor;
mod visits;
mod wafting;
mod walking;
#[cfg(feature = "window")]
pub mod window;

use super::plugin::ModePlugin;
use crate::assets::AssetCheck;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(commands::ORDER_LINES),
    level_keys: Some(terms::LEVEL_KEYS),
    save: Some(save::PART),
    report: Some(report::PART),
    assets: Some(AssetCheck(fittings::check_assets)),
    art: Some(art::ART),
    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
