//! Giving orders and building.

use bevy::prelude::{PointerButton::*, *};

use crate::{
    formats::{Source, order_lines},
    sim::{
        ItemId,
        tests::{give, house},
    },
    window::{
        input::{OrderAction, ToolboxAction},
        pace::{PaceAction, Speed},
        testing::Rig,
    },
};

const ROOM: &str = "........ A......k ........ ...O.... ........";

#[test]
fn a_hover_shows_the_steps_and_time_that_the_click_then_takes() {
    let mut rig = Rig::new(ROOM);
    rig.point_at(0, 1).click(Primary).point_at(7, 1);
    assert!(rig.shows("Pick up the book") && rig.shows("Ada · 6 steps · 1.5 s"));
    let report = rig.click(Secondary).frames(32).view().report();
    assert_eq!((report.characters[0].steps, report.characters[0].carrying.len()), (6, 1));
}

#[test]
fn every_order_can_be_given_with_the_mouse_alone() {
    let mut rig = Rig::new(ROOM);
    rig.point_at(0, 1).click(Primary).click_button(OrderAction::ToggleQueueing);
    rig.point_at(7, 1).click(Primary).point_at(5, 3).click(Primary).frames(50);
    rig.point_at(5, 3).click(Secondary).point_at(1, 1).click(Secondary).frames(40);
    rig.click_button(OrderAction::Deliver(ItemId(0))).click_button(OrderAction::Drop(ItemId(0)));
    rig.point_at(6, 0)
        .click(Secondary)
        .frames(40)
        .point_at(1, 1)
        .click(Primary)
        .point_at(3, 3)
        .click(Primary);
    let lines = [
        "fetch book 5,3",
        "pick-up book",
        "go 1,1",
        "drop book",
        "go 6,0",
        "pick-up book",
        "give book Bo",
    ];
    assert_eq!(rig.lines(), lines.map(|order| format!("Ada {order}")));
    assert_eq!(rig.frames(60).view().report().items[0].held_by.as_deref(), Some("Bo"));
}

#[test]
fn a_new_order_replaces_the_queue_unless_shift_is_held() {
    let mut rig = Rig::new(ROOM);
    rig.tap(KeyCode::Space)
        .tap(KeyCode::Tab)
        .point_at(5, 0)
        .click(Secondary)
        .point_at(6, 0)
        .click(Secondary);
    rig.hold(KeyCode::ShiftLeft)
        .point_at(7, 0)
        .click(Secondary)
        .click_button(OrderAction::Cancel(Some(1)));
    assert_eq!(
        rig.lines(),
        ["Ada go 5,0", "cancel Ada", "Ada go 6,0", "Ada go 7,0", "cancel Ada 1"]
    );
}

#[test]
fn a_box_selects_several_and_each_gets_a_tile() {
    let mut rig = Rig::new(ROOM);
    rig.drag(Primary, (5, 4), (0, 0)).point_at(6, 3).click(Secondary);
    assert_eq!(rig.lines(), ["Ada go 6,3", "Bo go 6,2"]);
}

#[test]
fn a_quick_stroke_leaves_no_gap_and_is_undone_whole() {
    let mut rig = Rig::new("..... ..... ....A");
    rig.tap(KeyCode::KeyB).drag(Primary, (0, 0), (2, 2));
    assert_eq!(rig.map(), "B.... BB... .BB..");
    rig.hold(KeyCode::ControlLeft).tap(KeyCode::KeyZ);
    assert_eq!(rig.map(), "..... ..... .....");
    rig.tap(KeyCode::KeyY).drag(Secondary, (0, 0), (0, 2));
    assert_eq!(rig.map(), "..... .B... .BB..");
}

#[test]
fn shift_keeps_a_stroke_straight() {
    let mut rig = Rig::new("..... ..... ....A");
    rig.tap(KeyCode::KeyB).hold(KeyCode::ShiftLeft).drag(Primary, (0, 0), (4, 1));
    assert_eq!(rig.map(), "BBBBB ..... .....");
}

#[test]
fn no_refusal_is_silent() {
    let mut rig = Rig::new("A.B#.");
    assert!(rig.point_at(4, 0).click(Secondary).shows("No way to 4,0"));
    assert!(rig.tap(KeyCode::KeyB).point_at(0, 0).shows("Ada is standing there"));
    assert!(
        rig.point_at(2, 0).click(Primary).move_to(Vec2::ZERO).shows("The bookcase is in the way")
    );
    assert!(rig.point_at(4, 0).click(Secondary).shows("no furniture to remove"));
    assert!(rig.click_button(ToolboxAction::Undo).shows("Nothing to undo"));
}

#[test]
fn each_hint_goes_away_once_it_is_done() {
    let mut rig = Rig::new(ROOM);
    assert!(rig.shows("Left-click Ada"));
    assert!(
        rig.point_at(0, 1).click(Primary).shows("Right-click the book")
            && !rig.shows("Left-click Ada")
    );
    assert!(rig.point_at(7, 1).click(Secondary).shows("Open Build"));
    assert!(rig.tap(KeyCode::KeyB).point_at(6, 4).click(Primary).shows("Right-drag over"));
    assert!(!rig.click(Secondary).shows("Right-drag over"));
}

#[test]
fn a_game_played_at_changing_speeds_replays_without_the_window_to_the_same_checksum() {
    let mut rig = Rig::new(ROOM);
    rig.tap(KeyCode::Tab).point_at(7, 1).click(Secondary).tap(KeyCode::KeyB).drag(
        Primary,
        (5, 0),
        (5, 3),
    );
    let played = rig.click_button(PaceAction::Speed(Speed::Fastest)).frames(9).view().report();
    assert_eq!(played.characters[0].carrying, ["book"]);

    let script: Vec<_> = played.orders.iter().map(|line| line.text.as_str()).collect();
    let mut replay = house(ROOM);
    replay.schedule(
        order_lines::read(&[Source::new("", &script.join("\n"))], replay.view()).unwrap(),
    );
    replay.run_for(played.ticks);
    assert_eq!(replay.view().report(), played);
}

#[test]
fn with_nobody_selected_the_nearest_takes_the_order() {
    let mut rig = Rig::new(ROOM);
    assert!(rig.point_at(7, 1).shows("Bo · 3 steps"));
    assert_eq!(
        rig.click(Secondary).frames(30).view().report().items[0].held_by.as_deref(),
        Some("Bo")
    );
    assert_eq!(rig.lines(), ["anyone pick-up book"]);
}

#[test]
fn tea_that_is_not_yet_poured_is_queued_to_a_table() {
    let mut room = house(ROOM);
    give(&mut room, "place tea-trolley 2,0|place table 5,3");
    let mut rig = Rig::playing(room);
    rig.tap(KeyCode::Space).point_at(0, 1).click(Primary).click_button(OrderAction::ToggleQueueing);
    assert!(rig.point_at(2, 0).click(Secondary).point_at(5, 3).shows("Take it to the table"));
    assert!(rig.click(Secondary).frames(2).shows("Walk to the table"));
    assert!(rig.lines().ends_with(&["Ada use 2,0".into(), "Ada serve 5,3".into()]));
}
