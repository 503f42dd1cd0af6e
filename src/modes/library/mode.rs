//! The mode's id in files, and what shared code knows of it.

use crate::sim::{Drafting, Mode, ModeInfo};

pub const MODE: Mode = Mode("library");

pub const INFO: ModeInfo = ModeInfo {
    drafting: Drafting::CanBeDrafted,
    is_long_lived: true,
    is_home: false,
    ..ModeInfo::new(MODE, "Library")
};
