//! Saving, loading and quitting.

use std::fs;

use bevy::prelude::{PointerButton::*, *};

use crate::{
    screens::{LoadMenu, SaveNameQuestion},
    window::{
        action::Action, home::Home, menus::PauseMenu, saving::Travel, testing::Rig, ui::Prompt,
    },
};

fn built() -> Rig {
    let mut rig = Rig::new("A....");
    rig.tap(KeyCode::Space).tap(KeyCode::KeyB).point_at(2, 0).click(Primary);
    rig
}

fn quit(rig: &mut Rig) -> bool {
    rig.click_button(PauseMenu).click_button(Travel::Quit).app.should_exit().is_some()
}

#[test]
fn quitting_saves_and_continue_finds_the_room_as_it_was() {
    let mut rig = built();
    assert!(quit(&mut rig));
    assert_eq!(rig.restart().click_button(Travel::Continue).map(), "..B..");
}

#[test]
fn a_quick_load_keeps_the_play_that_it_replaces() {
    let mut rig = built();
    assert_eq!(rig.tap(KeyCode::F5).point_at(3, 0).click(Primary).tap(KeyCode::F9).map(), "..B..");
    let kept = rig.resource::<Home>().saves().latest_good().loaded.unwrap();
    assert_eq!(kept.simulation.view().grid().rows().collect::<String>(), "..BB.");
}

#[test]
fn a_failed_save_holds_up_quitting_until_the_player_decides() {
    let mut rig = built();
    fs::write(rig.home.path().join("saves"), "a file where the folder should be").unwrap();
    assert!(!quit(&mut rig) && rig.shows("could not be saved"));
    assert!(rig.click_button(Travel::LeaveUnsaved).app.should_exit().is_some());
}

#[test]
fn continue_offers_the_last_good_save_when_the_newest_is_damaged() {
    let mut rig = built();
    quit(rig.tap(KeyCode::F5).point_at(3, 0).click(Primary));
    let [newest, quick] = &rig.resource::<Home>().saves().list().unwrap()[..] else {
        panic!("two saves were made")
    };
    fs::write(&newest.path, &fs::read(&newest.path).unwrap()[..300]).unwrap();
    fs::File::options()
        .append(true)
        .open(&newest.path)
        .unwrap()
        .set_modified(std::time::SystemTime::now())
        .unwrap();

    let mut rig = rig.restart();
    assert!(rig.click_button(Travel::Continue).shows("The newest save does not open"));
    assert_eq!(rig.click_button(Travel::OpenFile(quick.path.clone())).map(), "..B..");
}

#[test]
fn a_named_save_is_listed_and_is_replaced_only_after_asking() {
    let mut rig = built();
    let save = |rig: &mut Rig| {
        rig.click_button(PauseMenu)
            .click_button(Prompt::new(SaveNameQuestion))
            .type_line("../My den");
    };
    save(&mut rig);
    save(&mut rig);
    assert!(rig.shows("Replace the save?"));
    assert!(rig.restart().click_button(LoadMenu).shows("../My den"));
}

#[test]
fn a_save_resumes_paused_only_if_it_was_paused() {
    let mut rig = Rig::new("A....");
    for is_paused in [true, false] {
        rig.tap(KeyCode::Space).tap(KeyCode::F5).tap(KeyCode::F9).frames(2);
        let ticks = rig.view().ticks();
        assert_eq!(rig.frames(4).view().ticks() == ticks, is_paused);
    }
}

#[test]
fn each_mode_resumes_from_its_own_card() {
    let mut rig = Rig::new("A....");
    rig.tap(KeyCode::KeyB).point_at(2, 0).click(PointerButton::Primary);
    rig.drop_file("maze.txt", "######\n#S..G#\n#....#\n######\n")
        .point_at(2, 2)
        .click(PointerButton::Primary);
    rig.request(Travel::ToTitle).frames(3);
    let resumes = |action: &Action| matches!(action.get(), Some(Travel::OpenFile(_)));
    let cards = Vec::from_iter(rig.actions().into_iter().filter(resumes));
    let mut maps = Vec::from_iter(
        cards
            .into_iter()
            .map(|card| rig.request(Travel::ToTitle).frames(3).click_button(card).frames(2).map()),
    );
    maps.sort();
    assert_eq!(maps, ["###### #....# #.B..# ######", "..B.."]);
}
