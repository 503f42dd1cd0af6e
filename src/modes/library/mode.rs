//! The mode's id in files, and what shared code knows of it.

use crate::sim::{Mode, ModeInfo};

pub const MODE: Mode = Mode("library");

pub const INFO: ModeInfo =
    ModeInfo { is_long_lived: true, is_home: false, ..ModeInfo::new(MODE, "Library") };
