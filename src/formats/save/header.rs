//! What a list of saves shows of each.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::part::SavePart;
use crate::{
    platform::clock::Moment,
    registry::Registered,
    sim::{Mode, SimView},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Named(String),
    Quick,
    Auto,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(&name.replace(char::is_control, " ")),
            Self::Quick => f.write_str("Quick save"),
            Self::Auto => f.write_str("Autosave"),
        }
    }
}

/// One game from its start, through any number of saves and loads. Each has its own autosaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Playthrough(i64);

impl Playthrough {
    pub fn begin() -> Self {
        Self(Moment::now().0)
    }
}

impl fmt::Display for Playthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub saved_at: Moment,
    pub slot: Slot,
    pub playthrough: Playthrough,
    pub room: String,
    pub mode: Mode,
    pub ticks: u64,
    /// How the game stands, in a few words of its mode's.
    pub summary: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_paused: bool,
}

impl Header {
    pub(super) fn now(slot: Slot, playthrough: Playthrough, sim: SimView) -> Self {
        Self {
            saved_at: Moment::now(),
            slot,
            playthrough,
            room: sim.info().name.clone(),
            mode: sim.info().mode,
            ticks: sim.ticks(),
            summary: SavePart::all().find_map(|part| (part.summary)(sim)),
            is_paused: false,
        }
    }
}
