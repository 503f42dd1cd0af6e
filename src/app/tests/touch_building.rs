//! Building with fingers.

use bevy::{input::touch::TouchPhase::*, prelude::*};

use crate::{
    catalogue::FurnitureKind,
    grid::Tile,
    sim::Facing,
    window::{
        input::{Brush, ToolboxAction},
        testing::Rig,
        tool::{Tool, UseTool},
    },
};

const BARE: &str = "..... ..... .....";

fn building() -> Rig {
    let mut rig = Rig::new("..... ..... ....A").on_tablet();
    rig.tap_button(UseTool(Tool::BUILD));
    rig
}

/// One finger is still down, having drawn three bookcases.
fn in_mid_stroke() -> Rig {
    let mut rig = building();
    let [from, to] = [0, 2].map(|x| rig.pixel_of(x, 0));
    assert_eq!(
        rig.finger(0, Started, from).finger(0, Moved, to).frames(20).map(),
        "BBB.. ..... ....."
    );
    rig
}

#[test]
fn a_piece_is_tried_then_placed_and_a_long_press_removes_it() {
    let mut rig = building();
    assert!(rig.tap_tile(0, 0).tap_tile(1, 1).shows("Tap again to place it"));
    assert_eq!(rig.map(), BARE);
    assert_eq!(rig.tap_tile(1, 1).map(), "..... .B... .....");
    assert!(rig.tap_tile(1, 1).shows("Hold to remove what is there"));
    assert_eq!(rig.hold_tile(1, 1).map(), BARE);
}

#[test]
fn a_piece_that_is_being_tried_can_be_turned() {
    let mut rig = building();
    let chair = FurnitureKind::all().find(|kind| kind.name == "chair").unwrap();
    rig.tap_button(ToolboxAction::Choose(Brush::Piece(chair)));
    rig.tap_tile(1, 1).tap_button(ToolboxAction::Turn).tap_tile(1, 1);
    assert_eq!(rig.view().top_piece(Tile::new(1, 1)).unwrap().facing, Facing::South.turned());
}

#[test]
fn a_drag_draws_and_erases_after_a_long_press_and_each_is_one_undo() {
    let mut rig = building();
    rig.tap_button(ToolboxAction::ToggleStraight);
    assert_eq!(rig.swipe((0, 0), (4, 1)).map(), "BBBBB ..... .....");
    assert_eq!(rig.hold_and_swipe((1, 0), (3, 0)).map(), "B...B ..... .....");
    assert_eq!(rig.tap_button(ToolboxAction::Undo).map(), "BBBBB ..... .....");
    assert_eq!(rig.tap_button(ToolboxAction::Undo).map(), BARE);
}

#[test]
fn a_second_finger_takes_back_the_stroke_and_neither_draws_any_more() {
    let mut rig = in_mid_stroke();
    let [first, second] = [0, 3].map(|x| rig.pixel_of(x, 2));
    rig.finger(1, Started, second).finger(1, Ended, second).finger(0, Moved, first);
    assert_eq!(rig.finger(0, Ended, first).map(), BARE);
}

#[test]
fn a_pinch_builds_nothing_and_undoes_nothing() {
    let mut rig = building();
    let lines = rig.tap_twice(4, 0).lines();
    let [a, b, c, d] = [0, 1, 2, 3].map(|x| rig.pixel_of(x, 1));
    rig.finger(0, Started, b).finger(0, Moved, a).finger(1, Started, c).finger(1, Moved, d);
    assert_eq!(rig.finger(0, Ended, a).finger(1, Ended, d).lines(), lines);
}

#[test]
fn a_stroke_goes_when_the_system_cancels_it_but_stays_when_focus_is_lost() {
    assert_eq!(in_mid_stroke().finger(0, Canceled, Vec2::ZERO).map(), BARE);
    assert_eq!(in_mid_stroke().lose_focus().tap_twice(0, 2).map(), "BBB.. ..... B....");
}

#[test]
fn taps_and_a_stroke_in_one_slow_frame_each_land_in_turn() {
    let mut rig = building();
    rig.in_one_frame(|rig| rig.tap_twice(0, 2).swipe((0, 0), (2, 0)).tap_tile(4, 0));
    assert_eq!(rig.map(), "BBB.. ..... B....");
}
