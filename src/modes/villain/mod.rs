//! Villain: place a few bookcases so that the hero walks as far as possible.

mod art;
mod board;
mod designed;
mod generator;
mod greedy;
mod level;
mod level_keys;
mod level_names;
mod mark;
mod marker;
mod markings;
mod mode;
pub mod pathery;
#[cfg(test)]
mod rule_tests;
mod rules;
mod save;
mod solver;
mod walk;

pub use board::{Board, Cell, Layout};
pub use designed::shipped_ids;
pub use generator::{Scale, daily, daily_name, endless};
pub use level::layout_of;
pub use solver::{Effort, Found, solve};
pub use walk::{Leg, Sealed, Walk};

pub use self::{
    art::{marker_drawing, stage_marker},
    mark::PlaceMarker,
    marker::{Marker, Side},
    markings::{Markings, bookcases_left},
    mode::MODE,
};
use super::plugin::ModePlugin;
use crate::formats::share::LayoutCheck;

pub const PLUGIN: ModePlugin = ModePlugin {
    sim: Some(rules::PLUGIN),
    order_lines: Some(mark::ORDER_LINES),
    level_keys: Some(level_keys::KEYS),
    save: Some(save::PART),
    art: Some(art::ART),
    named_levels: Some(level_names::NAMED_LEVELS),
    codes: Some(pathery::READER),
    layouts: Some(LayoutCheck { mode: MODE, fits: |level, layout| Board::of(level).check(layout) }),
    ..ModePlugin::new(mode::INFO)
};

#[cfg(test)]
pub use rules::Refusal;
