//! Which of the map, a panel and a dialog gets a press.

use bevy::prelude::{MouseButton::*, *};

use crate::window::{
    action::Back,
    camera::MapCamera,
    input::Selection,
    pace::{Pace, PaceAction},
    testing::Rig,
    tool::Tool,
};

/// A room so large and so near that there is floor under every panel.
fn floor_everywhere() -> Rig {
    let mut rig = Rig::new(&format!(
        "A{}",
        format!("{} .", ".".repeat(59)).repeat(60).trim_end_matches(" .")
    ));
    rig.app.world_mut().resource_mut::<MapCamera>().zoom_by(12, None);
    rig.frames(2);
    let under_panel = rig.button(PaceAction::TogglePause);
    assert!(rig.view().grid().is_walkable(rig.resource::<MapCamera>().on_map(under_panel).tile()));
    rig
}

#[test]
fn a_click_on_a_panel_never_reaches_the_floor() {
    let mut rig = floor_everywhere();
    rig.tap(KeyCode::KeyB).click_button(PaceAction::TogglePause);
    assert!(rig.resource::<Pace>().paused);
    rig.move_to(Vec2::new(300.0, 30.0)).click(Left).click(Right);
    assert_eq!(rig.lines(), [""; 0]);

    rig.move_to(Vec2::new(300.0, 300.0)).click(Left);
    assert_eq!(rig.lines().len(), 1);
}

#[test]
fn a_drag_that_began_on_a_button_neither_paints_nor_presses_it() {
    let mut rig = floor_everywhere();
    let pause = rig.tap(KeyCode::KeyB).button(PaceAction::TogglePause);
    rig.move_to(pause).press(Left).point_at(30, 30).release(Left);
    assert!(rig.lines().is_empty() && !rig.resource::<Pace>().paused);
}

#[test]
fn a_release_over_a_panel_ends_a_drag_and_presses_nothing() {
    let mut rig = floor_everywhere();
    let pause = rig.tap(KeyCode::KeyB).button(PaceAction::TogglePause);
    rig.point_at(30, 30).press(Left).point_at(31, 30).move_to(pause).release(Left).point_at(33, 32);
    assert_eq!(rig.lines(), ["place bookcase 30,30", "and place bookcase 31,30"]);
    assert!(!rig.resource::<Pace>().paused);
}

#[test]
fn losing_focus_ends_a_drag_and_lets_go_of_the_keys() {
    let mut rig = floor_everywhere();
    rig.tap(KeyCode::KeyB).point_at(30, 30).press(Left).lose_focus().point_at(33, 30);
    assert_eq!(rig.lines(), ["place bookcase 30,30"]);

    let before = rig.pixel_of(0, 0);
    let after = rig.hold(KeyCode::KeyD).lose_focus().pixel_of(0, 0);
    assert!(after.x < before.x);
    assert_eq!(rig.frames(3).pixel_of(0, 0), after);
}

#[test]
fn a_click_that_closes_a_dialog_does_not_reach_the_map_behind() {
    let mut rig = floor_everywhere();
    rig.tap(KeyCode::KeyB).tap(KeyCode::F1).frames(1).click_button(Back).frames(2);
    assert!(rig.lines().is_empty() && !rig.shows("Middle-drag"));
}

#[test]
fn escape_backs_out_one_level_at_a_time() {
    let mut rig = Rig::new("A..k");
    rig.tap(KeyCode::Tab).tap(KeyCode::KeyB).tap(KeyCode::F1).tap(KeyCode::Escape);
    assert_eq!(*rig.resource::<Tool>(), Tool::BUILD);
    assert_eq!(*rig.tap(KeyCode::Escape).resource::<Tool>(), Tool::LIVE);
    assert_eq!(rig.resource::<Selection>().len(), 1);
    assert!(rig.tap(KeyCode::Escape).resource::<Selection>().is_empty());
    assert!(rig.tap(KeyCode::Escape).shows("Back to the game"));
}
