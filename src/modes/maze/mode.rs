//! The mode's id in files, and what shared code knows of it.

use crate::sim::{Drafting, Mode, ModeInfo};

pub const MODE: Mode = Mode("maze");
pub const INFO: ModeInfo =
    ModeInfo { drafting: Drafting::CanBeDrafted, ..ModeInfo::new(MODE, "Maze") };
