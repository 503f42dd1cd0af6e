//! Giving orders with fingers.

use bevy::{input::touch::TouchPhase::*, prelude::*};

use crate::{
    modes::house::{
        self,
        window::{HouseMenu, NewHouse},
    },
    sim::{ItemId, Place},
    window::{
        action::Back,
        input::{OrderAction, OrderOptions, Selection},
        menus::HelpMenu,
        pace::{PaceAction, Speed},
        pointing::Pointing,
        testing::{LONG_PRESS_FRAMES, Rig},
        tool::{Tool, UseTool},
    },
};

fn room() -> Rig {
    Rig::new("........ A......k ........ ...O.... ........").on_tablet()
}

fn selected(rig: &Rig) -> Vec<&str> {
    rig.resource::<Selection>().residents(rig.view()).map(|resident| resident.name()).collect()
}

#[test]
fn a_first_tap_previews_an_order_and_a_second_on_the_same_thing_gives_it() {
    let mut rig = room();
    rig.tap_tile(0, 1).tap_tile(5, 4).tap_tile(7, 1).frames(40);
    assert!(rig.shows("Tap again: Pick up the book") && rig.shows("Ada · 6 steps · 1.5 s"));
    assert_eq!(rig.lines(), [""; 0]);
    assert_eq!(rig.tap_tile(7, 1).lines(), ["Ada pick-up book"]);
    assert!(!rig.shows("Tap again"));
}

#[test]
fn every_order_can_be_given_with_fingers_alone() {
    let mut rig = room();
    rig.tap_tile(0, 1).tap_button(OrderAction::ToggleQueueing);
    rig.hold_tile(7, 1).tap_twice(5, 3).frames(60);
    rig.tap_twice(5, 3).hold_tile(1, 1).frames(50);
    rig.tap_button(OrderAction::Deliver(ItemId(0))).tap_button(OrderAction::Drop(ItemId(0)));
    rig.tap_button(OrderAction::ToggleHurry)
        .tap_twice(6, 0)
        .frames(40)
        .hold_and_swipe((1, 1), (3, 3));
    let lines = [
        "fetch book 5,3",
        "pick-up book",
        "go 1,1",
        "drop book",
        "hurry 6,0",
        "pick-up book",
        "give book Bo",
    ];
    assert_eq!(rig.lines(), lines.map(|order| format!("Ada {order}")));
    assert_eq!(rig.frames(60).view().report().items[0].held_by.as_deref(), Some("Bo"));
}

#[test]
fn people_are_selected_by_a_tap_a_long_press_or_a_box() {
    let mut rig = room();
    assert_eq!(selected(rig.tap_tile(0, 1).tap_tile(3, 3)), ["Bo"]);
    assert_eq!(selected(rig.hold_tile(0, 1)), ["Bo", "Ada"]);
    assert_eq!(selected(rig.hold_tile(3, 3).tap_tile(0, 1)), [""; 0]);
    assert_eq!(selected(rig.hold_and_swipe((5, 4), (0, 0))), ["Ada", "Bo"]);
    assert_eq!(rig.tap_twice(6, 3).lines(), ["Ada go 6,3", "Bo go 6,2"]);
}

#[test]
fn someone_with_a_load_hands_it_over_unless_the_press_is_long() {
    let mut rig = room();
    rig.tap_tile(0, 1).tap_twice(7, 1).frames(50);
    assert!(rig.tap_tile(3, 3).shows("Tap again: Give") && rig.shows("Hold to select them"));
    assert_eq!(selected(rig.hold_tile(3, 3)), ["Bo"]);
    assert_eq!(rig.lines(), ["Ada pick-up book"]);
}

#[test]
fn a_tap_outside_the_room_backs_out_one_level_at_a_time() {
    let mut rig = room();
    rig.tap_tile(0, 1).hold_tile(7, 1);
    assert!(rig.resource::<OrderOptions>().errand.is_some());
    assert!(rig.tap_tile(-2, 2).resource::<OrderOptions>().errand.is_none());
    assert_eq!(selected(&rig), ["Ada"]);
    assert_eq!(selected(rig.tap_tile(-2, 2)), [""; 0]);
}

#[test]
fn a_long_press_that_is_cancelled_or_covered_by_a_dialog_orders_nothing() {
    let mut rig = room();
    let floor = rig.tap_tile(0, 1).pixel_of(5, 1);
    assert!(rig.finger(0, Started, floor).frames(LONG_PRESS_FRAMES).shows("Let go: Walk here"));
    assert!(!rig.finger(0, Canceled, Vec2::ZERO).shows("Walk here"));
    rig.finger(0, Started, floor).frames(LONG_PRESS_FRAMES).request(HelpMenu).frames(2);
    assert_eq!(rig.finger(0, Ended, floor).lines(), [""; 0]);
}

#[test]
fn the_words_follow_the_device_that_was_used_last() {
    let mut rig = Rig::new("A..k");
    assert!(rig.click_button(HelpMenu).shows("Right-click"));
    rig.tap_button(Back).tap_button(HelpMenu);
    assert!(rig.shows("Pinch") && !rig.shows("Esc"));
    assert!(rig.move_to(Vec2::ONE).frames(1).shows("Right-click"));
    assert_eq!(*rig.resource::<Pointing>(), Pointing::Mouse);
}

#[test]
fn the_cursor_that_x11_moves_with_a_finger_does_not_spoil_a_second_tap() {
    let mut rig = Rig::new("A..k").on_tablet();
    let book = rig.pixel_of(3, 0) / 2.0;
    for phase in [Started, Ended, Started, Ended] {
        rig.in_one_frame(|rig| rig.move_to(book).touch(0, phase, book));
    }
    assert_eq!((rig.lines().len(), *rig.resource::<Pointing>()), (1, Pointing::Touch));
}

#[test]
fn the_first_goals_of_the_common_room_are_met_with_fingers_alone() {
    let mut rig = Rig::at_title().on_phone();
    let goal = |rig: &Rig| house::goal(rig.view()).unwrap().rung;
    rig.tap_button(NewHouse).tap_button(PaceAction::TogglePause);
    let someone = rig.view().residents().next().unwrap().tile;
    assert!(rig.tap_tile(someone.x, someone.y).shows("Tap twice on the"));
    let item = rig
        .view()
        .items()
        .find_map(|item| match rig.view().place(item) {
            Place::On(tile) => Some(tile),
            _ => None,
        })
        .unwrap();
    rig.tap_twice(item.x, item.y).tap_button(PaceAction::Speed(Speed::Fastest));
    rig.wait_until(|rig| goal(rig) == 2).tap_twice(10, 5).wait_until(|rig| goal(rig) == 3);

    rig.tap_button(PaceAction::TogglePause).tap_button(HouseMenu).tap_button(Back);
    let bare = rig.tap_button(UseTool(Tool::BUILD)).map();
    assert_ne!(rig.tap_twice(17, 8).map(), bare);
    assert_eq!(rig.hold_tile(17, 8).map(), bare);
    assert_eq!(*rig.tap_button(UseTool(Tool::BUILD)).resource::<Tool>(), Tool::LIVE);
}
