//! The times to beat in a Rescue level.

use serde::{Deserialize, Serialize};

/// Better medals compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// The most ticks that earn each medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    pub gold: u32,
    pub silver: u32,
    pub bronze: u32,
}

impl Medals {
    pub fn ticks(self, medal: Medal) -> u64 {
        [self.bronze, self.silver, self.gold][medal as usize].into()
    }

    pub fn medal(self, ticks: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| ticks <= self.ticks(medal))
    }

    pub fn check(self) -> Result<Self, String> {
        let is_in_order = [self.gold, self.silver, self.bronze].is_sorted();
        is_in_order
            .then_some(self)
            .ok_or_else(|| "gold must be the fewest ticks and bronze the most".into())
    }
}
