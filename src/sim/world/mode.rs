//! Which kind of game a level is.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{medals::Scoring, names::folded};
use crate::{grid::Moves, registry::Registered};

/// Holds the id that files use. Each mode defines its own as a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mode(pub &'static str);

/// What shared code may know about a mode.
pub struct ModeInfo {
    pub mode: Mode,
    /// For players.
    pub name: &'static str,
    pub scoring: Scoring,
    pub drafting: Drafting,
    /// The steps that its levels allow unless they say otherwise.
    pub moves: Moves,
    /// Whether a game of it is long enough that its last autosave is never deleted.
    pub is_long_lived: bool,
    /// Whether its people live there, and so want beds and make wishes.
    pub is_home: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drafting {
    Never,
    CanBeDrafted,
    /// Its levels are drafts of another mode's.
    HoldsDrafts,
}

impl ModeInfo {
    pub const fn new(mode: Mode, name: &'static str) -> Self {
        Self {
            mode,
            name,
            scoring: Scoring::FewestTicks,
            drafting: Drafting::Never,
            moves: Moves::Eight,
            is_long_lived: false,
            is_home: true,
        }
    }
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ModeInfo::all().map(|info| info.mode)
    }

    pub fn info(self) -> &'static ModeInfo {
        ModeInfo::all().find(|info| info.mode == self).expect("every mode is registered")
    }

    pub fn name(self) -> &'static str {
        self.info().name
    }

    pub fn can_be_drafted(self) -> bool {
        self.info().drafting == Drafting::CanBeDrafted
    }
}

/// The first that is registered, which a level has if it names none.
impl Default for Mode {
    fn default() -> Self {
        Self::all().next().expect("there is at least one mode")
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::all().find(|mode| mode.0 == folded(text)).ok_or_else(|| {
            let known: Vec<&str> = Self::all().map(|mode| mode.0).collect();
            format!("unknown mode {text:?}; choose from {}", known.join(", "))
        })
    }
}

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0)
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
