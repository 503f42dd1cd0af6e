//! Files on their way in and out, backups, and a second copy of the game.

use std::{collections::BTreeSet, fs, path::PathBuf, time::Duration};

use bevy::{
    prelude::{PointerButton::*, *},
    window::WindowFocused,
};

use crate::{
    formats::{
        save::{self, Listed},
        settings,
    },
    platform::arrivals::FileChosen,
    screens::{LoadMenu, OpenMenu, PickFile},
    window::{
        home::Home,
        menus::PauseMenu,
        progress::PlayerProgress,
        saving::{BackUp, Restore, Travel},
        settings::Preferences,
        testing::Rig,
    },
};

const MAZE: &str = "#####\n#S.G#\n#####\n";

fn choose(rig: &mut Rig, path: PathBuf) -> &mut Rig {
    rig.app.world_mut().trigger(FileChosen(path));
    rig.frames(3)
}

#[test]
fn a_picked_file_opens() {
    let mut rig = Rig::at_title();
    let path = rig.home.path().join("nook.txt");
    fs::write(&path, MAZE).unwrap();
    assert_eq!(choose(&mut rig, path).view().info().name, "nook");
}

#[test]
fn with_no_picker_the_path_is_typed() {
    let mut rig = Rig::at_title();
    let path = rig.home.path().join("nook.txt");
    fs::write(&path, MAZE).unwrap();
    assert!(rig.click_button(OpenMenu).click_button(PickFile).shows("no file picker"));
    let typed = format!("'{}'", path.display());
    assert_eq!(rig.type_line(&typed).frames(2).view().info().name, "nook");
}

#[test]
fn a_backup_carries_unsaved_play_progress_and_settings_to_another_machine() {
    let mut rig = Rig::new("A....");
    let progress = include_str!("../../../tests/fixtures/progress-2.toml");
    fs::write(rig.home.path().join("progress.toml"), progress).unwrap();
    rig.app.world_mut().resource_mut::<Preferences>().interface_scale = 90;
    rig.tap(KeyCode::Space).tap(KeyCode::KeyB).point_at(2, 0).click(Primary);
    rig.click_button(PauseMenu).click_button(LoadMenu).click_button(BackUp);
    let file = rig.resource::<Home>().exports().read_dir().unwrap().next().unwrap().unwrap().path();

    let mut other = Rig::at_title();
    let nothing = (**other.resource::<PlayerProgress>()).clone();
    assert!(choose(&mut other, file.clone()).shows("It holds 1 save and 0 levels"));
    assert_eq!(other.click_button(Restore(file)).click_button(Travel::Continue).map(), "..B..");
    let (other, rig) = (other.restart(), rig.restart());
    assert_eq!(other.resource::<Preferences>().interface_scale, 90);
    assert_ne!(**other.resource::<PlayerProgress>(), nothing);
    assert_eq!(**other.resource::<PlayerProgress>(), **rig.resource::<PlayerProgress>());
}

#[test]
fn a_damaged_backup_is_refused_and_changes_nothing() {
    let mut rig = Rig::at_title();
    let whole = include_str!("../../../tests/fixtures/format-1.backup");
    assert!(rig.drop_file("mine.backup", &whole[..500]).shows("this backup is damaged"));
    assert_eq!(rig.resource::<Home>().saves().list(), Ok(Vec::new()));
}

#[test]
fn settings_that_another_copy_has_stored_are_taken_up_on_coming_back() {
    let mut rig = Rig::at_title();
    let mut theirs = (**rig.resource::<Preferences>()).clone();
    theirs.interface_scale = 90;
    settings::store(&rig.resource::<Home>().settings_file(), &theirs).unwrap();
    let window = rig.window;
    rig.app.world_mut().write_message(WindowFocused { window, focused: true });
    assert_eq!(**rig.frames(2).resource::<Preferences>(), theirs);
}

#[test]
fn two_copies_that_play_on_from_one_save_keep_both_games() {
    let mut first = Rig::new("A....");
    first.tap(KeyCode::Space).tap(KeyCode::KeyB).point_at(1, 0).click(Primary).lose_focus();
    let mut second = first.twin();
    second.click_button(Travel::Continue).tap(KeyCode::KeyB);
    // A file's time may lag the clock by a few milliseconds.
    std::thread::sleep(Duration::from_millis(30));
    first.point_at(2, 0).click(Primary).lose_focus();
    second.point_at(4, 0).click(Primary).lose_focus();
    for _ in 0..5 {
        second.request(Travel::ToTitle).frames(2).click_button(Travel::Continue).tap(KeyCode::KeyB);
        second.point_at(3, 0).click(Primary).ctrl(KeyCode::KeyZ).lose_focus();
    }
    let saves = first.resource::<Home>().saves().list().unwrap();
    let map = |listed: &Listed| {
        save::load(&listed.path).unwrap().simulation.view().grid().rows().collect::<String>()
    };
    assert_eq!(BTreeSet::from_iter(saves.iter().map(map)), [".B..B".into(), ".BB..".into()].into());
}
