//! The times to beat in a Rescue level, and the scores in a Villain level.

use serde::{Deserialize, Serialize};

use super::Mode;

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

/// What earns each medal: the most ticks in Rescue, and the fewest steps in Villain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    pub gold: u32,
    pub silver: u32,
    pub bronze: u32,
}

impl Medals {
    pub fn steps(self, medal: Medal) -> u32 {
        [self.bronze, self.silver, self.gold][medal as usize]
    }

    pub fn ticks(self, medal: Medal) -> u64 {
        self.steps(medal).into()
    }

    pub fn medal_for_ticks(self, ticks: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| ticks <= self.ticks(medal))
    }

    /// A sealed way scores 0, which earns nothing.
    pub fn medal_for_steps(self, steps: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| steps >= self.steps(medal).max(1))
    }

    pub fn check(self, kind: Mode) -> Result<Self, String> {
        let Self { gold, silver, bronze } = self;
        let (rising, rule) = match kind {
            Mode::Villain => ([bronze, silver, gold], "the most steps and bronze the fewest"),
            _ => ([gold, silver, bronze], "the fewest ticks and bronze the most"),
        };
        rising.is_sorted().then_some(self).ok_or_else(|| format!("gold must be {rule}"))
    }
}
