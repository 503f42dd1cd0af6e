//! The mode's id in files, and what shared code knows of it.

use crate::{
    grid::Moves,
    sim::{Drafting, Mode, ModeInfo, Scoring},
};

pub const MODE: Mode = Mode("villain");
pub const INFO: ModeInfo = ModeInfo {
    scoring: Scoring::MostSteps,
    drafting: Drafting::CanBeDrafted,
    moves: Moves::Four,
    ..ModeInfo::new(MODE, "Villain")
};
