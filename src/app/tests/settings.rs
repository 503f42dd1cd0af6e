//! Settings, shortcuts, and menus from the keyboard.

use bevy::{
    input_focus::InputFocus,
    prelude::{KeyCode::*, *},
};

use crate::{
    modes::house::window::NewHouse,
    screens::{KeysMenu, NewKey, SettingsMenu},
    window::{
        input::Shortcuts,
        pace::Pace,
        settings::{Adjustment, Preferences},
        testing::Rig,
        tool::Tool,
    },
};

fn rebind(rig: &mut Rig, id: &'static str, key: KeyCode) {
    rig.click_button(NewKey(id)).tap(key);
}

#[test]
fn settings_and_keys_outlast_the_game() {
    let mut rig = Rig::at_title();
    rig.click_button(SettingsMenu).click_button(Adjustment::Music(-10));
    rebind(rig.click_button(KeysMenu), "build", KeyK);

    let mut rig = rig.restart();
    assert_eq!(rig.resource::<Preferences>().music_volume, 30);
    assert_eq!(*rig.click_button(NewHouse).tap(KeyB).resource::<Tool>(), Tool::LIVE);
    assert_eq!(*rig.tap(KeyK).resource::<Tool>(), Tool::BUILD);
    assert!(rig.tap(Space).resource::<Pace>().paused);
}

#[test]
fn a_key_in_use_is_swapped_only_if_the_player_agrees() {
    let mut rig = Rig::at_title();
    rebind(rig.click_button(SettingsMenu).click_button(KeysMenu), "follow", KeyB);
    assert!(rig.shows("B is the key for Build. If you swap, Follow gets B and Build gets F."));
    rebind(rig.tap(Escape), "up", KeyW);
    assert!(rig.resource::<Preferences>().keys.is_empty());

    rebind(&mut rig, "follow", KeyB);
    assert!(rig.tap(Enter).shows("Choose a key"));
    let mut rig = rig.restart();
    assert!(rig.click_button(NewHouse).tap(KeyB).shows("Select someone to follow"));
    assert_eq!(*rig.tap(KeyF).resource::<Tool>(), Tool::BUILD);
}

#[test]
fn two_actions_that_a_file_puts_on_one_key_are_shown() {
    let rig = Rig::at_title();
    std::fs::write(rig.home.path().join("settings.toml"), "keys.follow = 'B'").unwrap();
    let mut rig = rig.restart();
    assert!(
        rig.click_button(SettingsMenu).click_button(KeysMenu).shows("Build and Follow share a key")
    );
    assert!(!rig.click_button(Adjustment::ResetKeys).shows("share a key"));
}

#[test]
fn menus_work_from_the_keyboard() {
    let mut rig = Rig::at_title();
    assert!(rig.tap(ArrowDown).tap(ArrowDown).tap(Enter).shows("from start to prize"));
    rig.tap(Escape);
    for key in [ArrowDown; 6].into_iter().chain([Enter]) {
        rig.tap(key);
    }
    assert!(rig.shows("Interface scale"));
    assert!(rig.tap(Escape).shows("Back to the game"));
    assert!(!rig.tap(Enter).shows("Back to the game") && !rig.shows("Cancel"));
}

#[test]
fn tab_goes_round_a_dialog_and_shift_turns_it_back() {
    let mut rig = Rig::new("A..k");
    let focus = |rig: &mut Rig| rig.resource::<InputFocus>().get().unwrap();
    let first = focus(rig.tap(Escape).tap(Tab));
    let round: Vec<_> =
        (0..30).map(|_| focus(rig.tap(Tab))).take_while(|&button| button != first).collect();
    assert!((2..30).contains(&round.len()));
    assert_eq!(Some(&focus(rig.hold(ShiftLeft).tap(Tab))), round.last());
    assert_eq!(rig.tap(F1).resource::<InputFocus>().get(), None);
}

#[test]
fn shortcuts_keep_their_ids_and_their_order() {
    let rig = Rig::at_title();
    let ids: Vec<_> = rig.resource::<Shortcuts>().iter().map(|shortcut| shortcut.id).collect();
    let released = "back next cancel build turn eraser undo redo scent traffic pause speed-1 \
        speed-2 speed-3 up left down right zoom-in zoom-out fit follow floor-up floor-down go copy \
        paste help quick-save quick-load quit move eyedropper messages timings";
    assert_eq!(ids.join(" "), released);
}
