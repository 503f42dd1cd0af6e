//! Villain: place a few bookcases so that the hero walks as far as possible.

mod art;
mod asset_check;
mod board;
mod board_key;
mod cast;
mod designed;
mod effort;
mod generator;
mod hint;
mod level;
mod level_keys;
mod level_names;
mod mark;
mod marker;
mod markings;
mod maze_search;
mod mode;
pub mod pathery;
mod record;
#[cfg(test)]
mod rule_tests;
mod rules;
mod save;
mod search_v1;
mod solver;
mod streak;
mod walk;
#[cfg(feature = "window")]
pub mod window;

#[cfg(test)]
pub use self::rules::Refusal;
pub use self::{
    art::{marker_drawing, stage_marker},
    board::{Board, Cell, Layout},
    board_key::BoardKey,
    designed::DesignedLevel,
    effort::{Effort, Found},
    generator::{Daily, Scale, daily, daily_work, endless, endless_work},
    hint::{Hint, hint_work},
    level::layout_of,
    mark::PlaceMarker,
    marker::{Marker, Side},
    markings::{Markings, bookcases_left},
    mode::MODE,
    record::{Standing, VillainRecord},
    solver::{attempts_work, solve, solve_in_slices},
    walk::{Leg, Sealed, Walk},
};
use super::plugin::ModePlugin;
use crate::{
    assets::AssetCheck,
    formats::{progress::RecordKind, share::LayoutCheck},
};

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(mark::ORDER_LINES),
    level_keys: Some(level_keys::KEYS),
    save: Some(save::PART),
    progress: Some(RecordKind::of::<VillainRecord>()),
    assets: Some(AssetCheck(asset_check::check_assets)),
    art: Some(art::ART),
    named_levels: Some(level_names::NAMED_LEVELS),
    codes: Some(pathery::READER),
    layouts: Some(LayoutCheck { mode: MODE, fits: |level, layout| Board::of(level).check(layout) }),

    #[cfg(feature = "window")]
    window: window::plugin,
    ..ModePlugin::new(mode::INFO)
};
