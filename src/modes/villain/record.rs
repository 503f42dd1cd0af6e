//! Villain's part of the progress file.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize, de::Error};

use super::{Board, BoardKey, Cell, Daily, Layout, Scale};
use crate::{
    formats::progress::{HelpRecord, Record},
    platform::clock::Moment,
    sim::Medal,
};

/// Format 1 kept no outlines. These are the digest and the outline of each level that it had.
const OUTLINES_OF_FORMAT_1: &[(&str, &str)] = &[
    ("2ecb571a42288f26", "2b6baf44e2a38faa"),
    ("bb469704101e4a7a", "2a3a0ac861a46b19"),
    ("a6babe4798ae1d97", "b2500c45747ba864"),
    ("9034adf6cd20e036", "02d884df576b63e4"),
    ("797cc88b09b5113c", "13988b3183635ee2"),
    ("b4a086959f1f25c3", "b6c1f404bba92ff5"),
    ("55615d981e3bc8cd", "027f2603b8ea3e59"),
    ("af4c0048cf1cc9ed", "ea788432675df543"),
    ("664771564267791a", "2ada73f2d5e46e30"),
    ("c00512a497800eb9", "ad98a20a7be41ebd"),
    ("6c9144171d28da00", "95620d3017a2f25a"),
    ("5605220b6c978d21", "ae55a8ceb33c0802"),
    ("f455f932db3d6604", "30b6f5159d9656bb"),
    ("cc97f3db6c7a7dd5", "81c9294d86799932"),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VillainRecord {
    /// Each by the digest of its board.
    layouts: BTreeMap<String, BestLayout>,
    /// By date, as in 2027-01-31, and size, since a daily's board takes seconds to make.
    dailies: Calendar,
    /// The same for those that were played after their day.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    late_dailies: Calendar,
    /// By the digests of their boards, as are the rest.
    #[serde(skip_serializing_if = "HelpRecord::is_empty")]
    help: HelpRecord,
    /// Other people's layouts that the player has seen, with their scores.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    seen: BTreeMap<String, BTreeSet<(u32, Layout)>>,
    /// As each of the latest boards was left, with when.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    left: BTreeMap<String, (Moment, Layout)>,
}

type Calendar = BTreeMap<String, BTreeMap<Scale, Standing>>;

const MOST_LEFT: usize = 100;

/// A score, and what it earned.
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
    outline: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Format1 {
    layouts: BTreeMap<String, BestLayout>,
    /// By the level's name.
    dailies: BTreeMap<String, Standing>,
}

impl VillainRecord {
    /// With its score. A board with no best of its own takes over those of boards that differ only
    /// in their rock, less any bookcase that no longer fits, at the cost of one walk for each.
    pub fn best_layout(&self, key: &BoardKey, board: &Board) -> Option<(u32, Layout)> {
        if let Some(best) = self.layouts.get(&key.digest) {
            return Some((best.score, best.bookcases.clone()));
        }
        let akin = self.layouts.values().filter(|it| it.outline.as_ref() == Some(&key.outline));
        let rescored = akin.map(|best| {
            let fitting = best.bookcases.iter().filter(|&&tile| board.cell(tile) == Cell::Floor);
            let layout = fitting.copied().take(board.budget).collect();
            (board.score(&layout), layout)
        });
        rescored.max().filter(|&(score, _)| score > 0)
    }

    /// A sealed way, which scores 0, is never a best.
    pub fn record_layout(&mut self, key: &BoardKey, score: u32, layout: &Layout) {
        let (bookcases, outline) = (layout.clone(), Some(key.outline.clone()));
        self.keep_layout(key.digest.clone(), BestLayout { score, bookcases, outline });
    }

    pub fn note_help(&mut self, key: &BoardKey) {
        self.help.note_help(&key.digest);
    }

    pub fn note_gold(&mut self, key: &BoardKey) {
        self.help.note_gold(&key.digest);
    }

    pub fn is_unaided_gold(&self, key: &BoardKey) -> bool {
        self.help.is_unaided_gold(&key.digest)
    }

    /// The player's own best may come back to them in a code.
    pub fn note_seen(&mut self, key: &BoardKey, score: u32, layout: &Layout) {
        if self.layouts.get(&key.digest).is_none_or(|best| best.bookcases != *layout) {
            self.note_help(key);
            self.seen.entry(key.digest.clone()).or_default().insert((score, layout.clone()));
        }
    }

    /// Whether over two thirds of it is from someone else's layout, which it does not beat.
    pub fn is_borrowed(&self, key: &BoardKey, score: u32, layout: &Layout) -> bool {
        let mut seen = self.seen.get(&key.digest).into_iter().flatten();
        seen.any(|(their_score, theirs)| {
            score <= *their_score && 3 * layout.intersection(theirs).count() > 2 * layout.len()
        })
    }

    pub fn as_left(&self, key: &BoardKey) -> Option<&Layout> {
        self.left.get(&key.digest).map(|(_, layout)| layout)
    }

    pub fn leave(&mut self, key: &BoardKey, layout: &Layout) {
        self.keep_left(key.digest.clone(), (Moment::now(), layout.clone()));
    }

    fn keep_left(&mut self, digest: String, left: (Moment, Layout)) {
        if self.left.get(&digest).is_none_or(|kept| kept.0 <= left.0) {
            self.left.insert(digest, left);
        }
        let oldest =
            self.left.iter().min_by_key(|(_, (when, _))| *when).map(|(digest, _)| digest.clone());
        if self.left.len() > MOST_LEFT
            && let Some(oldest) = oldest
        {
            self.left.remove(&oldest);
        }
    }

    pub fn best_daily(&self, daily: Daily) -> Option<Standing> {
        self.on_the_day(daily).max(standing_in(&self.late_dailies, daily))
    }

    pub(super) fn on_the_day(&self, daily: Daily) -> Option<Standing> {
        standing_in(&self.dailies, daily)
    }

    /// One that is still to come is not kept.
    pub fn record_daily(&mut self, daily: Daily, standing: Standing, today: Date) {
        if daily.date <= today {
            let calendar =
                if daily.date == today { &mut self.dailies } else { &mut self.late_dailies };
            keep_daily(calendar, daily.date.to_string(), daily.scale, standing);
        }
    }

    fn keep_layout(&mut self, digest: String, layout: BestLayout) {
        if layout.score > self.layouts.get(&digest).map_or(0, |best| best.score) {
            self.layouts.insert(digest, layout);
        }
    }
}

fn standing_in(calendar: &Calendar, daily: Daily) -> Option<Standing> {
    calendar.get(&daily.date.to_string())?.get(&daily.scale).copied()
}

fn keep_daily(calendar: &mut Calendar, date: String, scale: Scale, standing: Standing) {
    let best = calendar.entry(date).or_default().entry(scale).or_insert(standing);
    *best = standing.max(*best);
}

impl Record for VillainRecord {
    const KEY: &str = "villain";
    const FORMAT_1_KEYS: &[&str] = &["layouts", "dailies"];

    fn merge(&mut self, other: Self) {
        for (digest, layout) in other.layouts {
            self.keep_layout(digest, layout);
        }
        for (ours, theirs) in
            [(&mut self.dailies, other.dailies), (&mut self.late_dailies, other.late_dailies)]
        {
            for (date, standings) in theirs {
                standings
                    .into_iter()
                    .for_each(|(scale, it)| keep_daily(ours, date.clone(), scale, it));
            }
        }
        self.help.merge(other.help);
        other
            .seen
            .into_iter()
            .for_each(|(digest, seen)| self.seen.entry(digest).or_default().extend(seen));
        other.left.into_iter().for_each(|(digest, left)| self.keep_left(digest, left));
    }

    fn from_format_1(table: toml::Table) -> Result<Self, toml::de::Error> {
        let Format1 { layouts, dailies } = table.try_into()?;
        let mut record = Self { layouts, ..Self::default() };
        for &(digest, outline) in OUTLINES_OF_FORMAT_1 {
            if let Some(best) = record.layouts.get_mut(digest) {
                best.outline = Some(outline.into());
            }
        }
        for (name, standing) in dailies {
            let unknown = || Error::custom(format!("{name:?} is not the name of a daily puzzle"));
            let daily = Daily::from_level_name(&name).ok_or_else(unknown)?;
            record.record_daily(daily, standing, daily.date);
        }
        Ok(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::Tile, modes::villain::DesignedLevel};

    fn bookcases_at(columns: &[i32]) -> Layout {
        columns.iter().map(|&x| Tile::new(x, 0)).collect()
    }

    #[test]
    fn only_a_higher_score_replaces_a_best() {
        let (board, mut record) = (Board::drawn(1, "S..F"), VillainRecord::default());
        record.record_layout(&board.key(), 0, &bookcases_at(&[0]));
        assert_eq!(record.best_layout(&board.key(), &board), None);
        for (score, x) in [(4, 4), (8, 8), (8, 7), (6, 6)] {
            record.record_layout(&board.key(), score, &bookcases_at(&[x]));
        }
        assert_eq!(record.best_layout(&board.key(), &board), Some((8, bookcases_at(&[8]))));
    }

    #[test]
    fn a_best_is_scored_again_when_the_furniture_changes() {
        let mut record = VillainRecord::default();
        record.record_layout(
            &Board::drawn(2, "S...F ..... #....").key(),
            6,
            &bookcases_at(&[1, 2]),
        );
        let best = |drawing| {
            let board = Board::drawn(2, drawing);
            record.best_layout(&board.key(), &board)
        };
        assert_eq!(best("S...F ..... ....#"), Some((6, bookcases_at(&[1, 2]))));
        assert_eq!(best("S.#.F ..#.. ....."), Some((8, bookcases_at(&[1]))));
        assert_eq!(best("S...F .#... .#..."), None, "the way is sealed");
        assert_eq!(best("S.... ..... #...F"), None, "it is another puzzle");
    }

    #[test]
    fn a_best_of_format_1_survives_a_change_to_its_designed_level() {
        for (&(digest, _), designed) in OUTLINES_OF_FORMAT_1.iter().zip(DesignedLevel::all()) {
            let stored = format!("layouts.{digest} = {{ score = 1, bookcases = [] }}");
            let record = VillainRecord::from_format_1(stored.parse().unwrap()).unwrap();
            let mut level = designed.level.clone();
            level.furniture.clear();
            let board = Board::of(&level);
            let expected = (board.score(&Layout::new()), Layout::new());
            assert_eq!(record.best_layout(&board.key(), &board), Some(expected), "{digest}");
            assert!(DesignedLevel::number_of(&level.info.name, &board.key()).is_some());
        }
    }
}
