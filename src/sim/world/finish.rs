//! The wallpaper and the window of a tile of wall.

use serde::{Deserialize, Serialize};

use crate::catalogue::Wallpaper;

/// What is not given is as the building has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub paper: Option<Wallpaper>,
    pub window: Option<bool>,
}
