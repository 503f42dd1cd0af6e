//! The CoC's letter, the raid under way, and how the others ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::collection::pairs;
use crate::{
    grid::Tile,
    modes::library::content::thief::{Heist, Thief},
    sim::ItemId,
};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Nights {
    pub is_off: bool,
    pub letter: Option<Letter>,
    pub raid: Option<Raid>,
    /// The rolling bookcases that have been pushed tonight, by their day places, with the age of the library then.
    #[serde(with = "pairs")]
    pub pushed: BTreeMap<Tile, u64>,
    pub foiled: u64,
    /// Those of them in which scholars could have had the book by day. Only these count for a goal.
    pub foiled_openly: u64,
    /// Whether or not they have been won back.
    pub stolen: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    /// The raid is at the midnight that follows it.
    pub day: u64,
    pub book: ItemId,
    pub thief: Thief,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Raid {
    pub heist: Heist,
    pub is_skipped: bool,
}

impl Nights {
    pub fn raids(&self) -> u64 {
        self.foiled + self.stolen
    }
}
