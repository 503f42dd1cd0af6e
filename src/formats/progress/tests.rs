//! Progress is never lost, and opens the campaign in order.

use std::fs;

use super::*;
use crate::{
    formats::{level, order_lines},
    grid::Tile,
    modes::{rescue::Puzzle, villain::Board},
    sim::Medal,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-1.toml");
const DAILY: &str = "Small daily, 31 Jan 2027";

fn win(ticks: u64) -> Best {
    Best { ticks, plan: vec!["Hero free Marisol".into()] }
}

fn nook() -> Board {
    Board::drawn(1, "S..F ....")
}

fn bookcase_at(x: i32) -> Layout {
    [Tile::new(x, 0)].into()
}

fn folder_with(text: &str) -> (tempfile::TempDir, ProgressFile) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.toml"), text).unwrap();
    let file = ProgressFile::in_folder(folder.path());
    (folder, file)
}

#[test]
fn progress_of_format_1_opens_whole() {
    let plan = vec!["Hero free Ottoline".into()];
    let expected = Progress {
        hero: "princess".parse().ok(),
        scenes_seen: ["rescue-01".into(), "rescue-02".into()].into(),
        rush_hour: Some(2625),
        dates: [("date-01".into(), 2), ("date-99".into(), 3)].into(),
        levels: [("rescue-01".into(), Best { ticks: 162, plan }), ("rescue-99".into(), win(7))]
            .into(),
        layouts: [(nook().digest(), BestLayout { score: 5, bookcases: bookcase_at(1) })].into(),
        dailies: [(DAILY.into(), Standing { score: 41, medal: Some(Medal::Silver) })].into(),
    };
    assert_eq!(folder_with(FIXTURE).1.load(), Ok(expected));
}

#[test]
fn a_stored_plan_and_layout_replay_to_their_results() {
    let progress = folder_with(FIXTURE).1.load().unwrap();
    let best = progress.best("rescue-01").unwrap();
    let puzzle = Puzzle::new(&level::read(&level::shipped("rescue-01")).unwrap()).unwrap();
    let plan = crate::modes::rescue::Plan::from_lines(&best.plan).unwrap();
    assert_eq!(puzzle.preview(&plan).freed_in, Some(best.ticks));
    let (score, layout) = progress.best_layout(&nook().digest()).unwrap();
    assert_eq!(nook().score(&layout), score);
}

#[test]
fn storing_keeps_better_results_and_unknown_ids() {
    let (_folder, file) = folder_with(FIXTURE);
    let mut expected = file.load().unwrap();
    let mut other = Progress::default();
    other.record_win("rescue-01", win(301));
    other.record_date("date-01", 3);
    other.record_layout(&nook().digest(), 3, &Layout::new());
    other.record_layout("another", 9, &bookcase_at(2));
    other.record_daily(DAILY, Standing { score: 20, medal: None });
    file.store(&other).unwrap();
    expected.record_layout("another", 9, &bookcase_at(2));
    expected.dates.insert("date-01".into(), 3);
    assert_eq!(file.load(), Ok(expected));
}

#[test]
fn only_an_improvement_replaces_a_best() {
    let mut progress = Progress::default();
    assert_eq!(
        [9, 9, 5, 7].map(|ticks| progress.record_win("a", win(ticks))),
        [true, false, true, false]
    );
    [0, 2, 1].into_iter().for_each(|hearts| progress.record_date("a", hearts));
    assert_eq!((progress.best("a"), progress.hearts("a")), (Some(&win(5)), Some(2)));
    progress.record_layout("a", 0, &bookcase_at(0));
    assert_eq!(progress.best_layout("a"), None);
    for (score, x) in [(4, 4), (8, 8), (8, 7), (6, 6)] {
        progress.record_layout("a", score, &bookcase_at(x));
    }
    assert_eq!(progress.best_layout("a"), Some((8, bookcase_at(8))));
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept_and_the_copy_is_offered() {
    for (text, cause) in [
        (String::new(), "damaged"),
        (FIXTURE[..FIXTURE.find("[levels").unwrap()].into(), "cut short"),
        (FIXTURE.replace("162", "100"), "changed"),
        (FIXTURE.replace("progress 1", "progress 2"), "newer"),
    ] {
        let (folder, file) = folder_with(FIXTURE);
        let good = file.load().unwrap();
        file.store(&good).unwrap();
        let held_in = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        fs::write(folder.path().join("progress.toml"), &text).unwrap();

        assert!(file.load().unwrap_err().cause.contains(cause), "{cause}");
        assert!(file.store(&good).is_err());
        assert_eq!(held_in("progress.toml"), text);
        assert_eq!(file.last_good().as_ref(), Some(&good));

        assert_eq!(file.recover().as_ref(), Ok(&good));
        assert_eq!(file.store(&good), Ok(()));
        assert_eq!(held_in("progress-unreadable_1.toml"), text);
    }
}

#[test]
fn a_win_opens_the_next_level_and_its_own_date() {
    let open = |progress: &Progress| {
        let levels = ["rescue-01", "rescue-02", "rescue-03"].map(|id| progress.is_level_open(id));
        (levels, ["date-01", "date-02"].map(|id| progress.is_date_open(id)), progress.rescued())
    };
    let mut progress = Progress::default();
    assert_eq!(open(&progress), ([true, false, false], [false, false], vec![]));
    progress.record_win("rescue-01", win(1));
    assert_eq!(
        open(&progress),
        ([true, true, false], [true, false], vec!["ottoline".parse().unwrap()])
    );
}

#[test]
fn the_best_rush_hour_is_kept_whichever_copy_of_the_game_stores_last() {
    let (_folder, file) = folder_with(FIXTURE);
    let [mut better, mut worse] = [(); 2].map(|()| file.load().unwrap());
    better.record_rush_hour(3900);
    better.record_rush_hour(3800);
    worse.record_rush_hour(3400);
    file.store(&better).unwrap();
    file.store(&worse).unwrap();
    assert_eq!(file.load().unwrap().best_rush_hour(), 3900);
}
