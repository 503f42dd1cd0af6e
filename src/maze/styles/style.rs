//! The choice of generator.

use std::{fmt, str::FromStr};

use super::{backtracker, division, kruskal, prim, wilson};
use crate::maze::{lattice::Lattice, rng::MazeRng};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    #[default]
    Backtracker,
    Prim,
    Wilson,
    Division,
    Aisles,
    Rings,
}

impl Style {
    pub const ALL: [Self; 6] =
        [Self::Backtracker, Self::Prim, Self::Wilson, Self::Division, Self::Aisles, Self::Rings];

    /// The name that a player reads.
    pub fn plain_name(self) -> &'static str {
        match self {
            Self::Backtracker => "Winding",
            Self::Prim => "Bushy",
            Self::Wilson => "Mixed",
            Self::Division => "Boxes",
            Self::Aisles | Self::Rings => self.title(),
        }
    }

    /// The name on the command line and in the levels that it writes, which must never change.
    pub fn title(self) -> &'static str {
        match self {
            Self::Backtracker => "Backtracker",
            Self::Prim => "Prim",
            Self::Wilson => "Wilson",
            Self::Division => "Division",
            Self::Aisles => "Aisles",
            Self::Rings => "Rings",
        }
    }

    pub fn carve(self, lattice: &mut Lattice, rng: &mut MazeRng) {
        match self {
            Self::Backtracker => backtracker::carve(lattice, rng),
            Self::Prim => prim::carve(lattice, rng),
            Self::Wilson => wilson::carve(lattice, rng),
            Self::Division => division::carve(lattice, rng),
            Self::Aisles => kruskal::carve_aisles(lattice, rng),
            Self::Rings => kruskal::carve_rings(lattice, rng),
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title().to_lowercase())
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_named = |style: &Self| style.title().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            let known = Self::ALL.map(|style| style.to_string());
            format!("unknown style {text:?}; choose from {}", known.join(", "))
        })
    }
}
