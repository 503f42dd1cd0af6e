use bevy::prelude::{KeyCode::*, *};

use super::rig::Rig;
use crate::window::{
    action::Action,
    input::Tool,
    pace::Pace,
    settings::{Adjustment, Preferences},
    ui::Dialog,
};

fn rebind(rig: &mut Rig, id: &'static str, key: KeyCode) {
    rig.click_button(Action::Show(Dialog::NewKey(id))).tap(key);
}

#[test]
fn settings_and_keys_outlast_the_game() {
    let mut rig = Rig::at_title();
    rig.click_button(Action::Show(Dialog::Settings))
        .click_button(Action::Adjust(Adjustment::Music(-10)));
    rebind(rig.click_button(Action::Show(Dialog::Keys)), "build", KeyK);

    let mut rig = rig.restart();
    assert_eq!(rig.resource::<Preferences>().music_volume, 30);
    assert_eq!(*rig.click_button(Action::NewHouse).tap(KeyB).resource::<Tool>(), Tool::Live);
    assert_eq!(*rig.tap(KeyK).resource::<Tool>(), Tool::Build);
    assert!(rig.tap(Space).resource::<Pace>().paused);
}

#[test]
fn two_actions_on_one_key_are_shown() {
    let mut rig = Rig::at_title();
    rebind(
        rig.click_button(Action::Show(Dialog::Settings)).click_button(Action::Show(Dialog::Keys)),
        "follow",
        KeyB,
    );
    assert!(rig.shows("Build and Follow share a key"));
    assert!(!rig.click_button(Action::Adjust(Adjustment::ResetKeys)).shows("share a key"));
}

#[test]
fn menus_work_from_the_keyboard() {
    let mut rig = Rig::at_title();
    assert!(rig.tap(ArrowDown).tap(ArrowRight).tap(Enter).shows("from start to prize"));
    rig.tap(Escape);
    for key in [ArrowDown; 6].into_iter().chain([Enter]) {
        rig.tap(key);
    }
    assert!(rig.shows("Interface scale"));
    assert!(rig.tap(Escape).shows("Back to the game"));
    assert!(!rig.tap(Enter).shows("Back to the game") && !rig.shows("Cancel"));
}
