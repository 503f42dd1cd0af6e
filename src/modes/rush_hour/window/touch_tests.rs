//! Rush Hour, played with fingers alone.

use bevy::{input::touch::TouchPhase::*, prelude::*};

use super::menu::RushHourMenu;
use super::sandbox::StartSandbox;
use crate::{
    modes::rush_hour::students::RushHour,
    window::{
        pace::{PaceAction, Speed},
        testing::Rig,
    },
};

#[test]
fn bookcases_are_drawn_and_erased_and_books_are_returned() {
    let mut rig = Rig::at_title().on_phone();
    let bare = rig
        .tap_button(RushHourMenu)
        .tap_button(StartSandbox)
        .tap_button(PaceAction::TogglePause)
        .map();
    assert_ne!(rig.swipe((30, 18), (36, 18)).map(), bare);
    assert_eq!(rig.hold_and_swipe((30, 18), (36, 18)).map(), bare);
    rig.tap_button(PaceAction::Speed(Speed::Fastest));
    rig.wait_until(|rig| RushHour::of(rig.view()).books_a_minute() > 0);
}

#[test]
fn the_slider_answers_a_tap_but_not_a_pinch_or_a_swipe_across_it() {
    let mut rig = Rig::at_title().on_tablet();
    let middle = rig
        .tap_button(RushHourMenu)
        .tap_button(StartSandbox)
        .tap_button(PaceAction::TogglePause)
        .slider();
    let (above, before) = (middle - Vec2::Y * 300.0, RushHour::of(rig.view()).wanted);
    rig.pinch([middle, above], [middle, above]).finger(0, Started, middle).finger(0, Ended, above);
    assert_eq!(RushHour::of(rig.view()).wanted, before);
    assert_eq!(RushHour::of(rig.tap_pixel(middle).view()).wanted, 5000);
}
