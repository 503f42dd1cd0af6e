//! How far the player has come in the campaign and in Villain. `docs/campaign.md` describes its file.

mod store;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
pub use store::ProgressFile;

use crate::{
    catalogue::Look,
    modes::{date::MOST_HEARTS, rescue::campaign::Campaign, villain::Layout},
    sim::Medal,
};

/// Ids are plain text, so those that this version lacks are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Nothing until the player has chosen.
    pub hero: Option<Look>,
    /// Each by the id of the level that it comes before, or "ending".
    pub scenes_seen: BTreeSet<String>,
    /// The most books a minute in Rush Hour.
    rush_hour: Option<u32>,
    dates: BTreeMap<String, u8>,
    levels: BTreeMap<String, Best>,
    /// Each by the digest of its board.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    layouts: BTreeMap<String, BestLayout>,
    /// Each by its name, since a daily puzzle's board takes seconds to make.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    dailies: BTreeMap<String, Standing>,
}

/// A Villain score, and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub score: u32,
    pub medal: Option<Medal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestLayout {
    score: u32,
    bookcases: Layout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub ticks: u64,
    /// As order lines.
    pub plan: Vec<String>,
}

impl Progress {
    /// Nothing until the level is won.
    pub fn best(&self, level: &str) -> Option<&Best> {
        self.levels.get(level)
    }

    /// Nothing until the date has been played.
    pub fn hearts(&self, date: &str) -> Option<u8> {
        self.dates.get(date).copied()
    }

    /// Says whether it is a new best.
    pub fn record_win(&mut self, level: &str, win: Best) -> bool {
        let is_better = self.best(level).is_none_or(|best| win.ticks < best.ticks);
        if is_better {
            self.levels.insert(level.into(), win);
        }
        is_better
    }

    pub fn record_date(&mut self, date: &str, hearts: u8) {
        let best = self.dates.entry(date.into()).or_default();
        *best = hearts.min(MOST_HEARTS).max(*best);
    }

    /// With its score. Nothing until one has been recorded for the board.
    pub fn best_layout(&self, digest: &str) -> Option<(u32, Layout)> {
        self.layouts.get(digest).map(|best| (best.score, best.bookcases.clone()))
    }

    /// A sealed way, which scores 0, is never a best.
    pub fn record_layout(&mut self, digest: &str, score: u32, layout: &Layout) {
        if score > self.layouts.get(digest).map_or(0, |best| best.score) {
            self.layouts.insert(digest.into(), BestLayout { score, bookcases: layout.clone() });
        }
    }

    pub fn best_daily(&self, name: &str) -> Option<Standing> {
        self.dailies.get(name).copied()
    }

    pub fn record_daily(&mut self, name: &str, standing: Standing) {
        let best = self.dailies.entry(name.into()).or_insert(standing);
        *best = standing.max(*best);
    }

    pub fn best_rush_hour(&self) -> u32 {
        self.rush_hour.unwrap_or(0)
    }

    pub fn record_rush_hour(&mut self, books_a_minute: u32) {
        self.rush_hour = self.rush_hour.max(Some(books_a_minute));
    }

    pub fn is_level_open(&self, level: &str) -> bool {
        let mut is_last_won = true;
        Campaign::get().episodes().any(|episode| {
            let is_won = self.best(&episode.level).is_some();
            let is_open = std::mem::replace(&mut is_last_won, is_won) || is_won;
            is_open && episode.level == level
        })
    }

    pub fn is_date_open(&self, date: &str) -> bool {
        let mut episodes = Campaign::get().episodes();
        episodes.any(|episode| episode.date == date && self.best(&episode.level).is_some())
    }

    pub fn rescued(&self) -> Vec<Look> {
        let won =
            || Campaign::get().episodes().filter(|episode| self.best(&episode.level).is_some());
        Look::all().filter(|&look| won().any(|episode| episode.princess == look)).collect()
    }

    /// Takes in whatever the other has done better, as a second copy of the game may have.
    pub fn absorb(&mut self, other: Self) {
        self.hero = self.hero.or(other.hero);
        self.rush_hour = self.rush_hour.max(other.rush_hour);
        self.scenes_seen.extend(other.scenes_seen);
        for (level, win) in other.levels {
            self.record_win(&level, win);
        }
        for (date, hearts) in other.dates {
            self.record_date(&date, hearts);
        }
        for (digest, best) in other.layouts {
            self.record_layout(&digest, best.score, &best.bookcases);
        }
        for (name, standing) in other.dailies {
            self.record_daily(&name, standing);
        }
    }
}
