//! The generators. Each joins every cell of a lattice, with no loop.

mod backtracker;
mod division;
mod kruskal;
mod prim;
mod wilson;

use std::{fmt, str::FromStr};

use super::lattice::Lattice;

/// Unlike rand's default generators, this one is promised never to change.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The name in a menu.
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

    pub(super) fn carve(self, lattice: &mut Lattice, dice: &mut Dice) {
        match self {
            Self::Backtracker => backtracker::carve(lattice, dice),
            Self::Prim => prim::carve(lattice, dice),
            Self::Wilson => wilson::carve(lattice, dice),
            Self::Division => division::carve(lattice, dice),
            Self::Aisles => kruskal::carve_aisles(lattice, dice),
            Self::Rings => kruskal::carve_rings(lattice, dice),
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
