//! The campaign's part of the progress file.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use serde::{Deserialize, Serialize};

use super::campaign::{Campaign, Episode};
use crate::{
    catalogue::Look,
    formats::progress::{HelpRecord, Record},
};

/// Ids are plain text, so those that this version lacks are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RescueRecord {
    hero: Option<String>,
    /// Each by the id of the level that it comes before, or "ending".
    pub scenes_seen: BTreeSet<String>,
    levels: BTreeMap<String, BestPlan>,
    #[serde(skip_serializing_if = "HelpRecord::is_empty")]
    pub help: HelpRecord,
    /// Other people's winning plans that the player has seen.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    seen: BTreeMap<String, Vec<BestPlan>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestPlan {
    pub ticks: u64,
    /// As order lines.
    pub plan: Vec<String>,
}

impl RescueRecord {
    /// Nothing until the player has chosen.
    pub fn chosen_hero(&self) -> Option<Look> {
        Look::all().find(|look| self.hero.as_ref() == Some(&look.id))
    }

    pub fn hero(&self) -> Look {
        self.chosen_hero().unwrap_or(Campaign::get().heroes[0])
    }

    pub fn choose_hero(&mut self, look: Look) {
        self.hero = Some(look.id.clone());
    }

    /// Nothing until the level is won.
    pub fn best(&self, level: &str) -> Option<&BestPlan> {
        self.levels.get(level)
    }

    /// Says whether it is a new best.
    pub fn record_win(&mut self, level: &str, win: BestPlan) -> bool {
        let is_better = self.best(level).is_none_or(|best| win.ticks < best.ticks);
        if is_better {
            self.levels.insert(level.into(), win);
        }
        is_better
    }

    /// The player's own best may come back to them in a code.
    pub fn note_seen(&mut self, level: &str, theirs: BestPlan) {
        if self.best(level) != Some(&theirs) && !self.is_borrowed(level, &theirs) {
            self.help.note_help(level);
            self.seen.entry(level.into()).or_default().push(theirs);
        }
    }

    /// Whether it is someone else's plan, perhaps with more stops, and is no quicker than theirs.
    pub fn is_borrowed(&self, level: &str, win: &BestPlan) -> bool {
        self.seen.get(level).into_iter().flatten().any(|theirs| {
            let mut stops = win.plan.iter();
            win.ticks >= theirs.ticks && theirs.plan.iter().all(|stop| stops.any(|it| it == stop))
        })
    }

    pub fn is_level_open(&self, level: &str) -> bool {
        let mut is_last_won = true;
        Campaign::get().episodes().any(|episode| {
            let is_won = self.best(&episode.level).is_some();
            let is_open = mem::replace(&mut is_last_won, is_won) || is_won;
            is_open && episode.level == level
        })
    }

    pub fn is_date_open(&self, date: &str) -> bool {
        self.won().any(|episode| episode.date.as_deref() == Some(date))
    }

    pub fn rescued(&self) -> Vec<Look> {
        Look::all().filter(|&look| self.won().any(|episode| episode.princess == look)).collect()
    }

    fn won(&self) -> impl Iterator<Item = &'static Episode> {
        Campaign::get().episodes().filter(|episode| self.best(&episode.level).is_some())
    }
}

impl Record for RescueRecord {
    const KEY: &str = "rescue";
    const FORMAT_1_KEYS: &[&str] = &["hero", "scenes_seen", "levels"];

    fn merge(&mut self, other: Self) {
        self.hero = self.hero.take().or(other.hero);
        self.scenes_seen.extend(other.scenes_seen);
        self.help.merge(other.help);
        for (level, plans) in other.seen {
            let seen = self.seen.entry(level).or_default();
            let new = Vec::from_iter(plans.into_iter().filter(|it| !seen.contains(it)));
            seen.extend(new);
        }
        for (level, win) in other.levels {
            self.record_win(&level, win);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(ticks: u64) -> BestPlan {
        BestPlan { ticks, plan: vec!["Hero free Marisol".into()] }
    }

    #[test]
    fn only_a_quicker_plan_replaces_a_best() {
        let mut record = RescueRecord::default();
        let are_best = [9, 9, 5, 7].map(|ticks| record.record_win("a", win(ticks)));
        assert_eq!((are_best, record.best("a")), ([true, false, true, false], Some(&win(5))));
    }

    #[test]
    fn a_win_opens_the_next_level_and_its_own_date() {
        let open = |record: &RescueRecord| {
            let levels = ["rescue-01", "rescue-02", "rescue-03"].map(|id| record.is_level_open(id));
            (levels, ["date-01", "date-02"].map(|id| record.is_date_open(id)), record.rescued())
        };
        let mut record = RescueRecord::default();
        assert_eq!(open(&record), ([true, false, false], [false, false], vec![]));
        record.record_win("rescue-01", win(1));
        assert_eq!(
            open(&record),
            ([true, true, false], [true, false], vec!["ottoline".parse().unwrap()])
        );
    }
}
