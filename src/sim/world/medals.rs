//! The times or scores to beat in a level.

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
    /// The one to aim for next.
    pub fn after(won: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&it| Some(it) > won)
    }

    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// What earns each medal: a time in ticks or a score in steps, as the mode has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medals {
    pub gold: u32,
    pub silver: u32,
    pub bronze: u32,
}

impl Medals {
    /// Gold is the best time. Silver allows 15% more, and bronze half as much again.
    pub fn for_ticks(best: u64) -> Self {
        let [gold, silver, bronze] = [100, 115, 150]
            .map(|percent| u32::try_from((best * percent).div_ceil(100)).unwrap_or(u32::MAX));
        Self { gold, silver, bronze }
    }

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

    pub fn check(self, scoring: Scoring) -> Result<Self, String> {
        let Self { gold, silver, bronze } = self;
        let (rising, rule) = match scoring {
            Scoring::MostSteps => ([bronze, silver, gold], "the most steps and bronze the fewest"),
            Scoring::FewestTicks => {
                ([gold, silver, bronze], "the fewest ticks and bronze the most")
            }
        };
        rising.is_sorted().then_some(self).ok_or_else(|| format!("gold must be {rule}"))
    }
}

/// What a mode's medals are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    FewestTicks,
    MostSteps,
}
