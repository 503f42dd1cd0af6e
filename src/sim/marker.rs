//! The special tiles of a Villain level.

use serde::{Deserialize, Serialize};

/// One of the two who walk a Villain level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Hero,
    Rival,
}

/// No bookcase can stand on any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marker {
    Start(Side),
    Finish,
    /// The hero visits them from 1 upwards, and the rival downwards.
    Princess(u8),
    /// Drops each walker, once, to a landing of the same number.
    Trapdoor(u8),
    Landing(u8),
    /// Is left in the direction in which it was entered.
    Wax,
    /// Plain floor for walking.
    Reserved,
    /// Solid for this side alone.
    Barrier(Side),
}
