//! Progress is never lost, whichever game wrote it.

use std::fs;

use jiff::civil::date;

use super::{text::SEAL, *};
use crate::{
    formats::{level, seal::Seal},
    grid::Tile,
    modes::{
        date::DateRecord,
        maze::record::MazeRecord,
        rescue::{BestPlan, Puzzle, RescueRecord},
        villain::{Board, Daily, Layout, Scale, Standing, VillainRecord},
    },
    sim::Medal,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/progress-1.toml");
const FIXTURE_2: &str = include_str!("../../../tests/fixtures/progress-2.toml");
const DAILY: Daily = Daily { date: date(2027, 1, 31), scale: Scale::Small };

const SEAL_OF_FORMAT_1: Seal = Seal { format: 1, ..SEAL };

fn win(ticks: u64) -> BestPlan {
    BestPlan { ticks, plan: vec!["Hero free Marisol".into()] }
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

fn sealed(seal: Seal, body: &str) -> String {
    String::from_utf8(seal.put_on(body.as_bytes())).unwrap()
}

#[test]
fn progress_of_every_format_opens_whole() {
    let [first, second] = [FIXTURE, FIXTURE_2].map(|text| folder_with(text).1.load().unwrap());
    assert_eq!(first, second);
    let mut rescue = RescueRecord::default();
    rescue.choose_hero("princess".parse().unwrap());
    rescue.scenes_seen = ["rescue-01".into(), "rescue-02".into()].into();
    rescue
        .record_win("rescue-01", BestPlan { ticks: 162, plan: vec!["Hero free Ottoline".into()] });
    rescue.record_win("rescue-99", win(7));
    assert_eq!(first.get::<RescueRecord>(), &rescue);
    let mut dates = DateRecord::default();
    dates.record("date-01", 2);
    dates.record("date-99", 3);
    assert_eq!(first.get::<DateRecord>(), &dates);
    let villain = first.get::<VillainRecord>();
    assert_eq!(villain.best_layout(&nook().key(), &nook()), Some((5, bookcase_at(1))));
    assert_eq!(villain.best_daily(DAILY), Some(Standing { score: 41, medal: Some(Medal::Silver) }));
}

#[test]
fn what_the_puzzles_keep_beside_their_bests_opens_whole() {
    let text = include_str!("../../../tests/fixtures/progress-2-puzzles.toml");
    let (progress, key) = (folder_with(text).1.load().unwrap(), nook().key());
    let (maze, villain) = (progress.get::<MazeRecord>(), progress.get::<VillainRecord>());
    assert_eq!((maze.best("Dizzy"), maze.races_won(Medal::Silver)), (Some(14), 1));
    assert!(progress.get::<RescueRecord>().help.is_unaided_gold("rescue-17"));
    assert!(villain.is_unaided_gold(&key) && villain.is_borrowed(&key, 5, &bookcase_at(1)));
    assert_eq!(villain.as_left(&key), Some(&bookcase_at(2)));
    assert_eq!((villain.best_daily(DAILY).unwrap().score, villain.streak(DAILY.date)), (44, 0));
}

#[test]
fn format_2_is_written_as_it_was_released() {
    let progress = folder_with(FIXTURE_2).1.load().unwrap();
    let written = String::from_utf8(text::write(&progress).unwrap()).unwrap();
    assert_eq!(written, FIXTURE_2.replace("\r\n", "\n"));
}

#[test]
fn a_stored_plan_and_layout_replay_to_their_results() {
    let progress = folder_with(FIXTURE).1.load().unwrap();
    let best = progress.get::<RescueRecord>().best("rescue-01").unwrap();
    let puzzle = Puzzle::new(&level::read(&level::shipped("rescue-01")).unwrap()).unwrap();
    let plan = crate::modes::rescue::Plan::from_lines(&best.plan).unwrap();
    assert_eq!(puzzle.preview(&plan).freed_in, Some(best.ticks));
    let (score, layout) =
        progress.get::<VillainRecord>().best_layout(&nook().key(), &nook()).unwrap();
    assert_eq!(nook().score(&layout), score);
}

#[test]
fn storing_keeps_better_results_and_unknown_ids() {
    let (_folder, file) = folder_with(FIXTURE);
    let (mut expected, mut other) = (file.load().unwrap(), Progress::default());
    other.update(|rescue: &mut RescueRecord| rescue.record_win("rescue-01", win(301)));
    other.update(|villain: &mut VillainRecord| {
        villain.record_layout(&nook().key(), 3, &Layout::new());
        villain.record_daily(DAILY, Standing { score: 20, medal: None }, DAILY.date);
    });
    let another = Board::drawn(1, "S...F .....").key();
    for progress in [&mut expected, &mut other] {
        progress.update(|dates: &mut DateRecord| dates.record("date-01", 3));
        progress.update(|it: &mut VillainRecord| it.record_layout(&another, 9, &bookcase_at(2)));
    }
    file.store(&other).unwrap();
    assert_eq!(file.load(), Ok(expected));
}

#[test]
fn the_records_of_a_mode_that_this_build_lacks_are_kept() {
    for (text, kept) in [
        (sealed(SEAL, "[chess]\nwins = [1, 2]\n"), "[chess]\nwins = [1, 2]\n"),
        (sealed(SEAL_OF_FORMAT_1, "chess = 7\n"), "[format-1]\nchess = 7\n"),
    ] {
        let (folder, file) = folder_with(&text);
        for _ in 0..2 {
            file.store(&Progress::default()).unwrap();
            let stored = fs::read_to_string(folder.path().join("progress.toml")).unwrap();
            assert_eq!(stored, sealed(SEAL, kept));
        }
    }
}

#[test]
fn what_another_build_could_not_upgrade_is_upgraded_here() {
    let (_folder, file) = folder_with(&sealed(SEAL, "[format-1.dates]\ndate-01 = 2\n"));
    assert_eq!(file.load().unwrap().get::<DateRecord>().hearts("date-01"), Some(2));
}

#[test]
fn a_record_that_no_play_could_give_is_refused_with_its_line() {
    for text in [
        sealed(SEAL, "\n[date]\nhearts = { date-01 = 4 }"),
        sealed(SEAL_OF_FORMAT_1, "\n[dates]\ndate-01 = 4"),
    ] {
        let error = folder_with(&text).1.load().unwrap_err();
        assert!(error.line == Some(3) && error.cause.contains("3 hearts at most"), "{error}");
    }
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept_and_the_copy_is_offered() {
    for (text, cause) in [
        (String::new(), "damaged"),
        (FIXTURE[..FIXTURE.find("[levels").unwrap()].into(), "cut short"),
        (FIXTURE.replace("162", "100"), "changed"),
        (FIXTURE.replace("progress 1", "progress 3"), "newer"),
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
