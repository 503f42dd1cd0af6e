//! What the release 1644e92 wrote and no subcommand shows. `tests/released` checks the rest.
//!
//! The fixtures are never recorded again. When the code moves, only the calls here may change.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use jiff::civil::date;
use toml::Table;

use crate::{
    art::Ramp,
    formats::{
        level,
        locate::locate,
        progress::ProgressFile,
        save::{self, Header},
        settings,
        share::{self, Solution},
        walls,
    },
    modes::{
        date::DateRecord,
        rescue::RescueRecord,
        villain::{Board, Daily, Scale, Standing, VillainRecord},
    },
    sim::{Level, Medal},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1644e92").join(name)
}

/// A checkout may have changed its line ends.
fn text_of(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap().replace("\r\n", "\n")
}

fn parsed<T: serde::de::DeserializeOwned>(name: &str) -> T {
    toml::from_str(&text_of(name)).unwrap()
}

fn open_level(name: impl AsRef<Path>) -> Level {
    level::read(&locate(name.as_ref()).unwrap()).unwrap()
}

/// Compares as parsed TOML, whatever the format's number and the order of the furniture.
#[track_caller]
fn assert_level(level: &Level, recorded: &str, name: &str) {
    let [written, recorded] = [&level::write(level), recorded].map(|text| {
        let mut table: Table = toml::from_str(text).unwrap();
        table.remove("format");
        if let Some(toml::Value::Array(furniture)) = table.get_mut("furniture") {
            furniture.sort_by_key(ToString::to_string);
        }
        table
    });
    assert_eq!(written, recorded, "{name}");
}

/// A file of level texts by name.
fn levels_in(name: &str) -> BTreeMap<String, String> {
    let levels: BTreeMap<_, _> = parsed(name);
    assert!(!levels.is_empty(), "{name}");
    levels
}

fn assert_puzzles(file: &str, every: usize) {
    for (name, recorded) in levels_in(file).iter().step_by(every) {
        assert_level(&open_level(name), recorded, name);
    }
}

#[test]
fn a_sample_of_dailies_and_endless_seeds_keep_their_boards_and_medals() {
    assert_puzzles("puzzles/daily.toml", 8);
    assert_puzzles("puzzles/endless.toml", 1);
}

#[test]
#[ignore = "makes 93 puzzles, which is slow"]
fn a_month_of_dailies_keep_their_boards_and_medals() {
    assert_puzzles("puzzles/daily.toml", 1);
}

/// Names, looks, colours, facings, markers and medals are not in the JSON of `run`.
#[test]
fn saves_keep_their_rooms() {
    let folder = tempfile::tempdir().unwrap();
    for (name, recorded) in levels_in("saves/rooms.toml") {
        let (released, again) = (fixture(&format!("saves/{name}")), folder.path().join(&name));
        let loaded = save::load(&released).unwrap();
        save::save_as(&again, loaded.simulation.view(), loaded.header.playthrough).unwrap();
        let again = save::load(&again).unwrap();
        // A header is drawn from the game, so this checks its day and hearts.
        assert_eq!(Header { saved_at: loaded.header.saved_at, ..again.header }, loaded.header);
        for game in [loaded.simulation, again.simulation] {
            assert_level(&game.view().as_level(), &recorded, &name);
        }
    }
}

#[test]
fn editor_levels_open_whole() {
    for kind in ["maze", "rescue", "villain"] {
        for stage in ["blank", "draft", "finished"] {
            let name = format!("editor/{kind}-{stage}.toml");
            assert_level(&open_level(fixture(&name)), &text_of(&name), &name);
        }
    }
}

#[test]
fn share_codes_keep_their_levels_and_solutions() {
    let read = |name: String| text_of(&name);
    for kind in ["maze", "rescue", "villain"] {
        let solution = read(format!("codes/{kind}.solution"));
        let solution = match kind {
            "villain" => Solution::Layout(walls::read_walls(solution.trim()).unwrap()),
            _ => Solution::Orders(solution),
        };
        for (code, stage, solution) in [
            ("draft", "draft", None),
            ("bare", "finished", None),
            ("solved", "finished", Some(solution)),
        ] {
            let shared = share::read(&read(format!("codes/{kind}-{code}.txt"))).unwrap();
            assert_level(&shared.level, &read(format!("editor/{kind}-{stage}.toml")), kind);
            assert_eq!(shared.solution, solution, "{kind}-{code}");
        }
    }
}

#[test]
fn progress_keeps_every_record_when_opened_and_when_stored_again() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("progress.toml"), folder.path().join("progress.toml")).unwrap();
    let (file, recorded) =
        (ProgressFile::in_folder(folder.path()), parsed::<Table>("progress.toml"));
    let entries = |key: &str| recorded[key].as_table().unwrap();
    for _ in ["released", "stored again"] {
        let progress = file.load().unwrap();
        let (rescue, villain) = (progress.get::<RescueRecord>(), progress.get::<VillainRecord>());
        assert_eq!(rescue.chosen_hero(), Some("princess".parse().unwrap()));
        assert_eq!(rescue.scenes_seen, recorded["scenes_seen"].clone().try_into().unwrap());

        for (id, hearts) in entries("dates") {
            assert_eq!(
                progress.get::<DateRecord>().hearts(id).map(i64::from),
                hearts.as_integer(),
                "{id}"
            );
        }
        for (id, win) in entries("levels") {
            let best = rescue.best(id).unwrap();
            assert_eq!(i64::try_from(best.ticks).ok(), win["ticks"].as_integer(), "{id}");
            assert_eq!(best.plan, win["plan"].clone().try_into::<Vec<String>>().unwrap(), "{id}");
        }
        // The file has only the boards' digests.
        for (name, (score, walls)) in parsed::<BTreeMap<String, (u32, String)>>("best-layouts.toml")
        {
            let board = Board::of(&open_level(&name));
            let best = villain.best_layout(&board.key(), &board);
            assert_eq!(best, Some((score, walls::read_walls(&walls).unwrap())), "{name}");
        }
        // The file has English titles, such as "Small daily, 1 Jan 2027".
        for (month, offset) in (1..=12).zip(0..) {
            for (scale, size) in Scale::ALL.into_iter().zip(0..) {
                let day = date(2027, month, month * 2 - 1);
                let medals = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];
                let score = 40 + 100 * size + offset;
                let standing = Standing { score, medal: medals[(offset + size) as usize % 4] };
                assert_eq!(villain.best_daily(Daily { date: day, scale }), Some(standing), "{day}");
            }
        }
        file.store(&progress).unwrap();
    }
}

#[test]
fn settings_keep_every_choice_when_opened_and_when_stored_again() {
    let folder = tempfile::tempdir().unwrap();
    let (path, recorded) = (folder.path().join("settings.toml"), parsed::<Table>("settings.toml"));
    fs::copy(fixture("settings.toml"), &path).unwrap();
    for _ in ["released", "stored again"] {
        let opened = settings::load(&path).unwrap();
        assert_eq!(
            [opened.interface_scale, opened.effects_volume, opened.music_volume],
            [80, 100, 10]
        );
        assert!(opened.full_screen && opened.reduced_motion);
        assert_eq!(opened.ramp, Ramp::Classic);
        assert_eq!(opened.hints_seen, recorded["hints_seen"].clone().try_into().unwrap());
        assert_eq!(opened.keys, recorded["keys"].clone().try_into().unwrap());
        settings::store(&path, &opened).unwrap();
    }
}
