//! Which of the map, a panel and a dialog gets a press.

use bevy::{
    input::touch::TouchPhase::*,
    picking::hover::DirectlyHovered,
    prelude::{PointerButton::*, *},
};

use crate::window::{
    action::Back,
    camera::MapCamera,
    input::{Pointer, Selection, Zone},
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
    rig.move_to(Vec2::new(300.0, 30.0)).click(Primary).click(Secondary);
    assert_eq!(rig.lines(), [""; 0]);

    rig.move_to(Vec2::new(300.0, 300.0)).click(Primary);
    assert_eq!(rig.lines().len(), 1);
}

#[test]
fn a_drag_that_began_on_a_button_neither_paints_nor_presses_it() {
    let mut rig = floor_everywhere();
    let pause = rig.tap(KeyCode::KeyB).button(PaceAction::TogglePause);
    rig.move_to(pause).press(Primary).point_at(30, 30).release(Primary);
    assert!(rig.lines().is_empty() && !rig.resource::<Pace>().paused);
}

#[test]
fn a_release_over_a_panel_ends_a_drag_and_presses_nothing() {
    let mut rig = floor_everywhere();
    let pause = rig.tap(KeyCode::KeyB).button(PaceAction::TogglePause);
    rig.point_at(30, 30)
        .press(Primary)
        .point_at(31, 30)
        .move_to(pause)
        .release(Primary)
        .point_at(33, 32);
    assert_eq!(rig.lines(), ["place bookcase 30,30", "and place bookcase 31,30"]);
    assert!(!rig.resource::<Pace>().paused);
}

#[test]
fn losing_focus_ends_a_drag_and_lets_go_of_the_keys() {
    let mut rig = floor_everywhere();
    rig.tap(KeyCode::KeyB).point_at(30, 30).press(Primary).lose_focus().point_at(33, 30);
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
fn the_moves_clicks_and_keys_of_one_slow_frame_each_land_in_turn() {
    let mut rig = floor_everywhere();
    let pause = rig.button(PaceAction::TogglePause);
    rig.in_one_frame(|rig| {
        rig.tap(KeyCode::KeyB).point_at(30, 30).click(Primary).move_to(pause).click(Primary);
        rig.point_at(32, 30).click(Primary).tap(KeyCode::KeyB).point_at(33, 31).click(Primary)
    });
    assert_eq!(rig.lines(), ["place bookcase 30,30", "place bookcase 32,30"]);
    assert!(rig.resource::<Pace>().paused);
}

#[test]
fn a_tap_presses_a_button_and_leaves_no_hover() {
    let mut rig = floor_everywhere();
    let pause = rig.tap(KeyCode::KeyB).button(PaceAction::TogglePause);
    let hovered = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world.query::<&DirectlyHovered>().iter(world).filter(|it| it.get()).count()
    };
    assert_eq!(hovered(rig.touch(0, Started, pause)), 1);
    assert_eq!(hovered(rig.touch(0, Ended, pause)), 0);
    assert!(rig.resource::<Pace>().paused && rig.lines().is_empty());
    assert_eq!(rig.resource::<Pointer>().over, Zone::Outside);
}

#[test]
fn a_cancelled_touch_presses_nothing_and_frees_the_mouse() {
    let mut rig = floor_everywhere();
    let pause = rig.button(PaceAction::TogglePause);
    assert!(!rig.touch(0, Started, pause).touch(0, Canceled, pause).resource::<Pace>().paused);
    // The panels change back as the mouse moves.
    rig.move_to(Vec2::ZERO).frames(3);
    assert!(rig.click_button(PaceAction::TogglePause).resource::<Pace>().paused);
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
