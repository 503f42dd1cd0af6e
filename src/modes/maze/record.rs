//! Maze's part of the progress file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{formats::progress::Record, sim::Medal};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MazeRecord {
    /// The best score, by each aim's name.
    aims: BTreeMap<String, u32>,
    /// By each race's number. Only its first medal counts, since the maze is known after that.
    races: BTreeMap<String, Medal>,
}

impl MazeRecord {
    pub fn best(&self, aim: &str) -> Option<u32> {
        self.aims.get(aim).copied()
    }

    pub fn record_aim(&mut self, aim: &str, score: u32) {
        let best = self.aims.entry(aim.into()).or_default();
        *best = score.max(*best);
    }

    pub fn races_won(&self, medal: Medal) -> usize {
        self.races.values().filter(|&&it| it == medal).count()
    }

    pub fn record_race(&mut self, number: u64, medal: Medal) {
        self.races.entry(number.to_string()).or_insert(medal);
    }
}

impl Record for MazeRecord {
    const KEY: &str = "maze";

    fn merge(&mut self, other: Self) {
        other.aims.into_iter().for_each(|(aim, score)| self.record_aim(&aim, score));
        other
            .races
            .into_iter()
            .for_each(|(number, medal)| _ = self.races.entry(number).or_insert(medal));
    }
}
