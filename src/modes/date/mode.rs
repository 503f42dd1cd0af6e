//! The mode's id in files, and what shared code knows of it.

use crate::sim::{Mode, ModeInfo};

pub const MODE: Mode = Mode("date");
pub const INFO: ModeInfo = ModeInfo::new(MODE, "Date");
