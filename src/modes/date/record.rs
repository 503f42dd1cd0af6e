//! The dates' part of the progress file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MOST_HEARTS;
use crate::formats::progress::Record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DateRecord {
    /// The most, by the date's id. Format 1 called it `dates`.
    #[serde(alias = "dates")]
    hearts: BTreeMap<String, u8>,
}

impl DateRecord {
    /// Nothing until the date has been played.
    pub fn hearts(&self, date: &str) -> Option<u8> {
        self.hearts.get(date).copied()
    }

    pub fn record(&mut self, date: &str, hearts: u8) {
        let best = self.hearts.entry(date.into()).or_default();
        *best = hearts.min(MOST_HEARTS).max(*best);
    }
}

impl Record for DateRecord {
    const KEY: &str = "date";
    const FORMAT_1_KEYS: &[&str] = &["dates"];

    fn merge(&mut self, other: Self) {
        for (date, hearts) in other.hearts {
            self.record(&date, hearts);
        }
    }

    fn check(&self) -> Result<(), String> {
        let is_sound = self.hearts.values().all(|&hearts| hearts <= MOST_HEARTS);
        is_sound.then_some(()).ok_or_else(|| format!("a date earns {MOST_HEARTS} hearts at most"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_more_hearts_replace_a_best() {
        let mut record = DateRecord::default();
        [0, 2, 1].into_iter().for_each(|hearts| record.record("a", hearts));
        assert_eq!(record.hearts("a"), Some(2));
    }
}
