//! The mode's id in files, and what shared code knows of it.

use crate::sim::{Drafting, Mode, ModeInfo};

pub const MODE: Mode = Mode("editor");
pub const INFO: ModeInfo = ModeInfo {
    drafting: Drafting::HoldsDrafts,
    is_long_lived: true,
    ..ModeInfo::new(MODE, "Editor")
};
