//! The Library: one maze of bookcases that must serve borrowers, browsers, scholars and school parties.
//!
//! Begin at `rules`, which lists a tick's work. Each of `content`, `state`, `layout` and `work` uses only
//! those before it. `docs/manual/library.md` has the rules as a player meets them.

mod art;
mod bylaws;
mod commands;
mod content;
mod labelling;
mod layout;
mod level_keys;
mod mode;
mod prices;
mod recovery;
mod refusal;
mod report;
mod rules;
mod save;
pub mod scenario;
mod state;
#[cfg(test)]
mod tests;
mod work;

#[cfg(feature = "window")]
pub mod window;

use self::content::{balance, career, favours, fittings, incidents, reading_lists};
pub use self::mode::MODE;
use super::plugin::ModePlugin;
use crate::{
    assets::AssetCheck, bad_input::BadInput, catalogue::check_file, formats::progress::RecordKind,
};

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(commands::ORDER_LINES),
    level_keys: Some(level_keys::LEVEL_KEYS),
    save: Some(save::PART),
    report: Some(report::PART),
    progress: Some(RecordKind::of::<career::CareerRecord>()),
    assets: Some(AssetCheck(check_assets)),
    art: Some(art::ART),
    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};

fn check_assets() -> Result<(), BadInput> {
    check_file::<fittings::Fitting>()?;
    check_file::<favours::FavourEntry>()?;
    check_file::<incidents::IncidentEntry>()?;
    check_file::<reading_lists::ReadingListEntry>()?;
    balance::Balance::read().and(career::Career::read()).map(drop)
}
