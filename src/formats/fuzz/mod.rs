//! Feeds every reader damaged copies of good input.
//! `docs/guide/testing.md` says how to run it for longer.
//!
//! Nothing may panic, and whatever opens must go on to play, save and share like any other game.

mod mutation;
mod samples;
mod trials;

use std::{
    collections::BTreeMap,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use self::mutation::Mutator;
use super::{
    Source, backup,
    blueprints::Blueprints,
    layered_maze, level,
    map::MapFile,
    moving_ai, order_lines, pasted, picture_maze,
    progress::ProgressFile,
    save, settings,
    share::{self, envelope},
    sheet::Legend,
    walls,
};
use crate::{
    bad_input::BadInput,
    digest::digest,
    grid::{Grid, Size},
    sim::Simulation,
};

type CaseRng = Xoshiro256PlusPlus;

const USUAL_CASES: u64 = 300;

struct Case {
    bytes: Vec<u8>,
    folder: PathBuf,
    rng: CaseRng,
}

impl Case {
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }

    /// Writes it out, after a first line that makes its digest good if `magic` is given.
    fn file(&self, name: &str, magic: Option<&str>) -> PathBuf {
        let seal = magic.map(|magic| format!("{magic} {}\n", digest(&self.bytes)));
        let path = self.folder.join(name);
        std::fs::write(&path, [seal.unwrap_or_default().as_bytes(), &self.bytes].concat()).unwrap();
        path
    }

    fn source(&self) -> Result<Source, BadInput> {
        Source::read(&self.file("input", None))
    }
}

/// `open` gives nothing if the input was refused. A case depends only on the samples and its seed.
fn fuzz(samples: &[String], open: impl Fn(&mut Case) -> Option<()>) {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let (first, cases) = (number("FUZZ_SEED").unwrap_or(0), number("FUZZ_CASES"));
    let cases = cases.unwrap_or(USUAL_CASES);
    // A seed must give the same case in a checkout that has CRLF.
    let samples = Vec::from_iter(samples.iter().map(|sample| sample.replace("\r\n", "\n")));
    let (mutator, folder) = (Mutator::new(&samples), tempfile::tempdir().unwrap());
    let (mut opened, mut findings) = (0, BTreeMap::new());
    for seed in first..first + cases {
        let mut rng = CaseRng::seed_from_u64(seed);
        let mut case = Case { bytes: mutator.mutant(&mut rng), folder: folder.path().into(), rng };
        match panic::catch_unwind(AssertUnwindSafe(|| open(&mut case))) {
            Ok(outcome) => opened += u64::from(outcome.is_some()),
            Err(_) => _ = findings.insert(seed, case.text()),
        }
    }
    if let Some((seed, text)) = findings.iter().min_by_key(|(_, text)| text.len()) {
        panic!("seeds {:?} fail. The shortest is {seed}:\n{text}", findings.keys());
    }
    println!("{opened} of {cases} opened");
    let is_varied = (1..cases).contains(&opened);
    assert!(is_varied || cases < USUAL_CASES, "the mutations are too weak or too strong");
}

#[test]
fn levels() {
    fuzz(&samples::levels(), |case| {
        let level = level::read(&case.source().ok()?).ok()?;
        trials::try_level(level, &mut case.rng);
        Some(())
    });
}

#[test]
fn mazes() {
    fuzz(&samples::mazes(), open_maze);
}

#[test]
fn tiled_and_ldtk_maps() {
    let exported = layered_maze::write_tmx(&crate::maze::Maze::empty(Size::new(5, 4)));
    fuzz(
        &Vec::from_iter(samples::LAYERED.map(String::from).into_iter().chain([exported])),
        open_maze,
    );
}

fn open_maze(case: &mut Case) -> Option<()> {
    let legend = [
        Legend::of_wall("1"),
        Legend::of_wall("#X"),
        Legend { open: Some("0. ".into()), ..Legend::default() },
    ];
    let legend = legend.choose(&mut case.rng)?.clone();
    let file = MapFile::Text(case.source().ok()?);
    if let Some(Ok(sheet)) = file.sheet(&Legend::default()) {
        _ = (sheet.is_doubtful(), sheet.maze(&sheet.guess()), sheet.advice_on_ends());
    }
    trials::try_level(file.read(&legend).ok()?.into_level("Maze", &legend).ok()?, &mut case.rng);
    Some(())
}

/// Each sample is a picture's bytes, as hexadecimal digits.
#[test]
fn pictures() {
    fuzz(&samples::pictures(), |case| {
        let digits =
            Vec::from_iter(case.bytes.iter().filter_map(|&it| char::from(it).to_digit(16)));
        let bytes = Vec::from_iter(digits.chunks_exact(2).map(|it| (it[0] * 16 + it[1]) as u8));
        let sheet = picture_maze::read("picture", &bytes).ok()?;
        assert_eq!(Legend::default().maze_of(&sheet).unwrap().grid.size(), sheet.size);
        Some(())
    });
}

#[test]
fn scenarios() {
    let grid = Grid::new(Size::new(4, 3));
    fuzz(&[samples::SCENARIO.into()], |case| {
        let trips = moving_ai::read_scenario(&case.source().ok()?, &grid).ok()?;
        assert!(trips.concat().into_iter().all(|end| grid.contains(end)));
        Some(())
    });
}

#[test]
fn order_lines() {
    let games = samples::games();
    fuzz(&Vec::from_iter(games.iter().map(|game| game.lines.clone())), |case| {
        let sources = [case.source().ok()?];
        let played = games.iter().filter_map(|game| {
            let mut simulation = Simulation::new(game.level.clone());
            simulation.schedule(order_lines::read(&sources, simulation.view()).ok()?);
            trials::try_game(simulation, &mut case.rng);
            Some(())
        });
        (played.count() > 0).then_some(())
    });
}

#[test]
fn pathery_codes() {
    fuzz(&samples::PATHERY.map(String::from), |case| {
        if let Ok(layout) = walls::read_walls(&case.text()) {
            assert_eq!(walls::read_walls(&walls::write_walls(&layout)), Ok(layout));
        }
        trials::try_level(pasted::read(&case.text()).ok()?.into_built_level(), &mut case.rng);
        Some(())
    });
}

#[test]
fn the_outside_of_share_codes() {
    let codes = samples::share_codes();
    let originals: Vec<_> = codes.iter().map(|code| share::read(code).unwrap()).collect();
    fuzz(&codes, |case| {
        assert!(originals.contains(&share::read(&case.text()).ok()?), "damage went unnoticed");
        Some(())
    });
}

#[test]
fn the_inside_of_share_codes() {
    let contents = samples::share_codes().into_iter().map(|code| envelope::open(&code).unwrap());
    fuzz(&Vec::from_iter(contents), |case| {
        let shared = share::read(&envelope::seal(&case.bytes)).ok()?;
        assert_eq!(share::read(&share::write(&shared)).as_ref(), Ok(&shared));
        trials::try_level(shared.into_built_level(), &mut case.rng);
        Some(())
    });
}

#[test]
fn saves() {
    fuzz_saves(&samples::saves(), "shelf-life save 2");
}

#[test]
fn saves_of_format_1() {
    fuzz_saves(&samples::saves_of_format_1(), "shelf-life save 1");
}

fn fuzz_saves(samples: &[String], first_line: &str) {
    fuzz(samples, |case| {
        let loaded = save::load(&case.file("game.save", Some(first_line))).ok()?;
        assert!(!format!("{} {}", loaded.header.saved_at, loaded.header.slot).is_empty());
        trials::try_game(loaded.simulation, &mut case.rng);
        Some(())
    });
}

#[test]
fn progress() {
    fuzz_progress(&samples::PROGRESS_2, "# shelf-life progress 2");
}

#[test]
fn progress_of_format_1() {
    fuzz_progress(&[samples::PROGRESS], "# shelf-life progress 1");
}

fn fuzz_progress(samples: &[&str], first_line: &str) {
    let bodies = samples.iter().map(|text| text.split_once('\n').unwrap().1.into());
    fuzz(&Vec::from_iter(bodies), |case| {
        case.file("progress.toml", Some(first_line));
        let file = ProgressFile::in_folder(&case.folder);
        let progress = file.load().ok()?;
        trials::try_progress(&progress);
        file.store(&progress).unwrap();
        assert_eq!(file.load(), Ok(progress));
        Some(())
    });
}

#[test]
fn settings() {
    fuzz(&[samples::SETTINGS.into()], |case| {
        let path = case.file("settings.toml", None);
        let loaded = settings::load(&path).ok()?;
        settings::store(&path, &loaded).unwrap();
        assert_eq!(settings::load(&path), Ok(loaded));
        Some(())
    });
}

#[test]
fn backups() {
    let (_, body) = samples::BACKUP.split_once('\n').unwrap();
    fuzz(&[body.into()], |case| {
        let file = case.file("all.backup", Some("shelf-life backup 1"));
        let opened = backup::read(&Source::read(&file).ok()?).ok()?;
        opened.levels.add_to(&case.folder.join("levels"), "toml").unwrap();
        std::fs::write(&file, backup::write(&opened).unwrap()).unwrap();
        assert_eq!(backup::read(&Source::read(&file).unwrap()), Ok(opened));
        Some(())
    });
}

#[test]
fn blueprints() {
    fuzz(&[samples::BLUEPRINT.into()], |case| {
        case.file("nook_1.toml", None);
        let blueprint = Blueprints::in_folder(case.folder.clone()).list().pop()?.blueprint.ok()?;
        let copy = tempfile::tempdir().unwrap();
        let copies = Blueprints::in_folder(copy.path().into());
        copies.keep("Copy", &blueprint).unwrap();
        assert_eq!(copies.list().remove(0).blueprint.unwrap().size(), blueprint.size());
        Some(())
    });
}

#[test]
fn the_samples_have_every_order_line_in_the_manual() {
    let lines = String::from_iter(samples::games().into_iter().map(|game| game.lines));
    let rows = include_str!("../../../docs/manual/order-lines.md")
        .lines()
        .filter(|row| row.starts_with("| `"));
    let examples =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    let verbs = examples
        .map(|line| line.split(' ').find(|word| word.starts_with(char::is_lowercase)).unwrap());
    let missing =
        Vec::from_iter(verbs.filter(|&verb| !lines.split_whitespace().any(|word| word == verb)));
    assert!(missing.is_empty(), "{missing:?}");
}
