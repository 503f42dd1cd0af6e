//! Rush Hour's part of the progress file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::formats::progress::Record;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RushHourRecord {
    /// Format 1 called it by the mode's name.
    #[serde(alias = "rush_hour")]
    best: u32,
    /// The most books in each game, by its level's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    games: BTreeMap<String, u32>,
}

impl RushHourRecord {
    /// The most books a minute.
    pub fn best(&self) -> u32 {
        self.best
    }

    pub fn best_game(&self, name: &str) -> Option<u32> {
        self.games.get(name).copied()
    }

    pub fn record_game(&mut self, name: &str, books: u32) {
        let best = self.games.entry(name.into()).or_default();
        *best = books.max(*best);
    }

    pub fn record(&mut self, books_a_minute: u32) {
        self.best = self.best.max(books_a_minute);
    }
}

impl Record for RushHourRecord {
    const KEY: &str = "rush-hour";
    const FORMAT_1_KEYS: &[&str] = &["rush_hour"];

    fn merge(&mut self, other: Self) {
        self.record(other.best);
        other.games.iter().for_each(|(name, &books)| self.record_game(name, books));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::progress::ProgressFile;

    #[test]
    fn the_games_of_format_2_open_whole() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("progress.toml"),
            include_str!("../../../tests/fixtures/progress-2-libraries.toml"),
        )
        .unwrap();
        let progress = ProgressFile::in_folder(folder.path()).load().unwrap();
        let record = progress.get::<RushHourRecord>();
        assert_eq!(
            ["The Reading Room", "Daily rush, 31 Jan 2027"].map(|it| record.best_game(it)),
            [Some(530), Some(412)]
        );
    }

    #[test]
    fn the_best_is_kept_from_format_1_and_whichever_copy_of_the_game_stores_last() {
        let folder = tempfile::tempdir().unwrap();
        let released = include_str!("../../../tests/fixtures/progress-1.toml");
        std::fs::write(folder.path().join("progress.toml"), released).unwrap();
        let file = ProgressFile::in_folder(folder.path());
        let [mut better, mut worse] = [(); 2].map(|()| file.load().unwrap());
        assert_eq!(better.get::<RushHourRecord>().best(), 2625);
        better.update(|record: &mut RushHourRecord| record.record(3900));
        better.update(|record: &mut RushHourRecord| record.record(3800));
        worse.update(|record: &mut RushHourRecord| record.record(3400));
        file.store(&better).unwrap();
        file.store(&worse).unwrap();
        assert_eq!(file.load().unwrap().get::<RushHourRecord>().best(), 3900);
    }
}
