//! The one rule that walking, reaching and searching share.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Direction, Ways};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjacency {
    pub moves: Moves,
    pub corners: Corners,
}

impl Adjacency {
    /// The tiles beside a step that must be walkable for it, as directions from its start.
    #[inline]
    pub fn clearance(self, direction: Direction) -> Option<[Direction; 2]> {
        direction.sides().filter(|_| self.corners == Corners::Block)
    }

    /// The steps out of a tile that has these walkable neighbours.
    #[inline]
    pub fn steps(self, open: Ways) -> Ways {
        match (self.moves, self.corners) {
            (Moves::Four, _) => open & Ways::STRAIGHT,
            (Moves::Eight, Corners::Block) => open & (Ways::STRAIGHT | open.flanked()),
            (Moves::Eight, Corners::Cut) => open,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moves {
    Four = 4,
    #[default]
    Eight = 8,
}

impl FromStr for Moves {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "4" => Ok(Self::Four),
            "8" => Ok(Self::Eight),
            _ => Err(format!("moves is 4 or 8, not {text:?}")),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Corners {
    /// Keeps walkers from slipping through a diagonal row of bookcases.
    #[default]
    Block,
    Cut,
}

impl FromStr for Corners {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_lowercase().as_str() {
            "block" => Ok(Self::Block),
            "cut" => Ok(Self::Cut),
            _ => Err(format!("corners is \"block\" or \"cut\", not {text:?}")),
        }
    }
}
