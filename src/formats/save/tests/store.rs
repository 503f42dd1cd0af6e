use std::{collections::HashSet, path::PathBuf};

use tempfile::TempDir;

use super::*;
use crate::{
    modes::{house, maze},
    sim::{Mode, Simulation},
};

fn store() -> (TempDir, Saves) {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::in_folder(folder.path().join("saves"));
    (folder, saves)
}

/// The tick marks which save this is.
fn save(saves: &Saves, slot: Slot, playthrough: Playthrough, mode: Mode, tick: u64) -> PathBuf {
    let mut level = house("A").view().as_level();
    level.info.mode = mode;
    let mut simulation = Simulation::new(level);
    simulation.run_for(tick);
    let snapshot = Snapshot::take(slot, playthrough, simulation.view());
    saves.save(&snapshot, Some(b"\x89PNG\r\n\x1a\n")).unwrap().path
}

fn save_house(saves: &Saves, slot: Slot, tick: u64) -> PathBuf {
    save(saves, slot, Playthrough::begin(), house::MODE, tick)
}

fn ticks(saves: &Saves) -> Vec<u64> {
    let listed = saves.list().unwrap().into_iter();
    listed.filter_map(|listed| Some(listed.header.ok()?.ticks)).collect()
}

#[test]
fn saves_are_listed_newest_first_with_their_pictures_and_can_be_deleted() {
    let (_folder, saves) = store();
    assert!(saves.list().unwrap().is_empty() && !saves.has_named("Mine"));
    let mine = || Slot::Named("Mine".into());
    for (tick, slot) in (1..).zip([mine(), Slot::Quick, Slot::Auto, mine()]) {
        save_house(&saves, slot, tick);
    }
    assert!(ticks(&saves) == [4, 3, 2] && saves.has_named("Mine"));
    assert_eq!(saves.latest_quick().loaded.unwrap().header.ticks, 2);
    let newest = saves.list().unwrap().remove(0);
    assert_eq!(newest.picture.as_deref(), Some(&b"\x89PNG\r\n\x1a\n"[..]));
    saves.delete(&newest).unwrap();
    assert_eq!(ticks(&saves), [3, 2]);
}

#[test]
fn any_name_gets_a_plain_file_of_its_own_inside_the_folder() {
    let (folder, saves) = store();
    let long = "é".repeat(500);
    let names = [
        "../up", "/root", "a\\b", "CON", "con", "nul.txt", "", ".", "quick", "\0\n", "本", "木",
        &long,
    ];
    let mut files = HashSet::new();
    for name in names {
        let path = save_house(&saves, Slot::Named(name.into()), 0);
        assert_eq!(path.parent(), Some(&*folder.path().join("saves")));
        assert_eq!(load(&path).unwrap().header.slot, Slot::Named(name.into()));
        assert!(files.insert(path.to_string_lossy().to_lowercase()), "{name}");
    }
    assert_eq!(saves.list().unwrap().len(), names.len());
}

#[test]
fn autosaves_rotate_and_no_other_game_pushes_out_a_houses_last() {
    let (_folder, saves) = store();
    let first = Playthrough::begin();
    for tick in 1..=5 {
        save(&saves, Slot::Auto, first, house::MODE, tick);
    }
    assert_eq!(ticks(&saves), [5, 4, 3, 2]);
    save_house(&saves, Slot::Auto, 6);
    for tick in 10..20 {
        save(&saves, Slot::Auto, Playthrough::begin(), maze::MODE, tick);
    }
    assert_eq!(ticks(&saves), [19, 18, 17, 16, 15, 14, 6, 5]);
}

#[test]
fn an_autosave_is_written_over_only_while_it_is_as_it_was_left() {
    let (_folder, saves) = store();
    let playthrough = Playthrough::begin();
    let snapshot = || Snapshot::take(Slot::Auto, playthrough, house("A").view());
    let first = saves.save(&snapshot(), None).unwrap();
    let second = saves.save_over(first.clone(), &snapshot(), None).unwrap();
    assert_eq!(second.path, first.path);
    assert_ne!(saves.save_over(first, &snapshot(), None).unwrap().path, second.path);

    fs::write(&second.path, "damaged").unwrap();
    saves.save_over(second.clone(), &snapshot(), None).unwrap();
    assert_eq!(fs::read(second.path).unwrap(), b"damaged");
}

#[test]
fn continuing_passes_over_a_damaged_save_and_says_so_and_nothing_overwrites_it() {
    let (_folder, saves) = store();
    let playthrough = Playthrough::begin();
    save_house(&saves, Slot::Named("Good".into()), 1);
    let broken =
        [Slot::Quick, Slot::Auto].map(|slot| save(&saves, slot, playthrough, house::MODE, 2));
    for path in &broken {
        fs::write(path, "shelf-life save 1 cut").unwrap();
        let later = std::time::SystemTime::now();
        fs::File::options().write(true).open(path).unwrap().set_modified(later).unwrap();
    }
    fs::write(broken[0].with_file_name(".quick-1.save.a1B2c3"), "left by a kill").unwrap();

    let Latest { loaded, passed_over, .. } = saves.latest_good();
    assert_eq!((loaded.unwrap().header.ticks, passed_over.len()), (1, 2));
    for slot in [Slot::Quick, Slot::Auto].into_iter().cycle().take(12) {
        save(&saves, slot, playthrough, house::MODE, 3);
    }
    assert!(broken.iter().all(|path| fs::read(path).unwrap() == b"shelf-life save 1 cut"));
    assert_eq!(saves.latest_quick().loaded.unwrap().header.ticks, 3);
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error_that_names_it() {
    let (folder, saves) = store();
    fs::write(folder.path().join("saves"), "in the way").unwrap();
    let snapshot = Snapshot::take(Slot::Quick, Playthrough::begin(), house("A").view());
    let error = saves.save(&snapshot, None).unwrap_err();
    assert!(error.file.ends_with("saves") && error.cause.starts_with("cannot make"), "{error}");
}
