//! Rush Hour, played through the window.

use bevy::{
    input::touch::TouchPhase,
    prelude::{PointerButton::*, *},
};

use super::menu::RushHourMenu;
use super::sandbox::{AdmitStudents, StartCampus, StartSandbox};
use crate::{
    art::{Drawing, stage::centre_of},
    grid::Tile,
    modes::rush_hour::{
        record::RushHourRecord,
        students::{MINUTE, RushHour},
    },
    platform::speaker::tape::peak,
    window::{
        audio::Cue,
        camera::MapCamera,
        input::CameraAction,
        progress::PlayerProgress,
        testing::{Rig, assert_tidy},
        view::{MapSprite, Underlay},
    },
};

#[test]
fn the_slider_is_dragged_past_either_end_and_clicked_in_the_middle() {
    let mut rig = Rig::at_title();
    let middle =
        rig.click_button(RushHourMenu).click_button(StartSandbox).tap(KeyCode::Space).slider();
    rig.move_to(middle).press(Primary);
    let wanted = [900.0, -400.0, 0.0]
        .map(|by| RushHour::of(rig.move_to(middle + Vec2::X * by).view()).wanted);
    assert_eq!(wanted, [10_000, 0, 5000]);
    assert!(rig.lines().iter().all(|line| !line.contains("bookcase")));
    assert_tidy(rig.release(Primary).tap(KeyCode::KeyT), Vec2::new(640.0, 360.0));
}

#[test]
fn the_slider_follows_a_finger_from_notch_to_notch_within_one_frame() {
    let mut rig = Rig::at_title();
    let middle =
        rig.click_button(RushHourMenu).click_button(StartSandbox).tap(KeyCode::Space).slider();
    rig.in_one_frame(|rig| {
        rig.touch(0, TouchPhase::Started, middle).touch(
            0,
            TouchPhase::Ended,
            middle + Vec2::X * 103.0,
        )
    });
    assert_eq!(RushHour::of(rig.view()).wanted, 7500);
}

#[test]
fn the_slider_ignores_the_other_buttons_and_a_drag_that_has_ended() {
    let mut rig = Rig::at_title();
    let middle =
        rig.click_button(RushHourMenu).click_button(StartSandbox).tap(KeyCode::Space).slider();
    let aside = middle - Vec2::X * 100.0;
    rig.move_to(middle).press(Primary).lose_focus().move_to(aside).release(Primary);
    assert_eq!(RushHour::of(rig.click(Secondary).view()).wanted, 5000);
}

#[test]
fn bookcases_are_drawn_among_the_students_and_the_best_score_is_kept() {
    let mut rig = Rig::at_title();
    let before = rig
        .click_button(RushHourMenu)
        .click_button(StartSandbox)
        .click_button(AdmitStudents(500))
        .map();
    assert_ne!(rig.drag(Primary, (30, 18), (36, 18)).map(), before);
    rig.tap(KeyCode::Digit3)
        .wait_until(|rig| rig.resource::<PlayerProgress>().get::<RushHourRecord>().best() > 0);
    assert!(rig.restart().resource::<PlayerProgress>().get::<RushHourRecord>().best() > 0);
}

#[test]
fn the_score_is_set_against_the_last_edit_until_the_slider_moves() {
    let mut rig = Rig::at_title();
    rig.click_button(RushHourMenu)
        .click_button(StartSandbox)
        .drag(Primary, (30, 18), (36, 18))
        .tap(KeyCode::Digit3);
    rig.wait_until(|rig| rig.view().ticks() >= MINUTE);
    assert!(!rig.tap(KeyCode::Space).shows("since your last edit"));
    let before = RushHour::of(rig.drag(Secondary, (30, 18), (36, 18)).view()).books_a_minute();
    rig.tap(KeyCode::Space).wait_until(|rig| RushHour::of(rig.view()).books_a_minute() > before);
    let score = RushHour::of(rig.tap(KeyCode::Space).view()).books_a_minute();
    assert!(
        rig.shows(&format!("+{} since", score - before)) && rig.shows(&format!("best is {score}"))
    );
    assert!(!rig.click_button(AdmitStudents(500)).shows("since your last edit"));
}

#[test]
fn beginning_afresh_asks_first_once_something_is_built() {
    let mut rig = Rig::at_title();
    let bare = rig.click_button(RushHourMenu).click_button(StartSandbox).tap(KeyCode::Space).map();
    let afresh = rig.button(StartSandbox);
    rig.drag(Primary, (30, 18), (36, 18)).move_to(afresh).click(Primary);
    assert!(rig.shows("Retry this library?") && rig.map() != bare);
    assert_eq!(rig.click_button(StartSandbox).map(), bare);
}

#[test]
fn a_thousand_students_are_a_faint_patter() {
    let mut rig = Rig::at_title();
    rig.click_button(RushHourMenu).click_button(StartSandbox).tap(KeyCode::Digit3);
    rig.wait_until(|rig| RushHour::of(rig.view()).books_a_minute() > 0);
    let heard = rig.hear_all(|rig| rig.frames(28));
    assert!(
        (1..=4).contains(&heard.len()) && heard.iter().all(|&cue| cue == Cue::Patter),
        "{heard:?}"
    );
    assert!(peak(&rig.tape().recording().samples) < 0.2);
}

#[test]
fn the_score_waits_for_the_first_book() {
    let mut rig = Rig::at_title();
    assert!(
        rig.click_button(RushHourMenu).click_button(StartSandbox).shows("only just opened")
            && !rig.shows("a minute")
    );
    rig.tap(KeyCode::Digit3).wait_until(|rig| RushHour::of(rig.view()).books_a_minute() > 0);
    assert!(rig.shows("a minute") && !rig.shows("only just opened"));
}

#[test]
fn a_distant_crowd_is_one_picture_and_a_near_one_is_sprites() {
    let figures = |rig: &mut Rig| {
        let world = rig.frames(2).app.world_mut();
        let mut sprites = world.query::<&MapSprite>();
        sprites.iter(world).filter(|it| matches!(it.staged.drawing, Drawing::Figure(..))).count()
    };
    let mut rig = Rig::at_title();
    rig.click_button(RushHourMenu).click_button(StartSandbox).tap(KeyCode::Digit3);
    rig.wait_until(|rig| RushHour::of(rig.view()).inside.len() == 1000).tap(KeyCode::Space);
    assert_eq!(figures(&mut rig), 2, "the two at the desk");
    (0..9).for_each(|_| _ = rig.request(CameraAction::ZoomIn));
    rig.app.world_mut().resource_mut::<MapCamera>().look_at(centre_of(Tile::new(47, 47)));
    assert!(figures(&mut rig) > 20);
}

#[test]
fn frame_timings_wait_behind_a_key() {
    let mut rig = Rig::at_title();
    assert!(
        !rig.click_button(RushHourMenu).click_button(StartCampus).frames(2).shows("A frame takes")
    );
    rig.tap(KeyCode::F3).wait_until(|rig| rig.shows("A frame takes"));
    assert_tidy(&mut rig, Vec2::new(640.0, 360.0));
    assert!(!rig.tap(KeyCode::F3).frames(2).shows("A frame takes"));
}

#[test]
fn the_room_beneath_a_crowd_is_kept_as_a_picture_until_it_or_the_view_changes() {
    let mut rig = Rig::at_title();
    rig.app.world_mut().resource_mut::<Underlay>().is_possible = true;
    let is_kept = |rig: &mut Rig| rig.resource::<Underlay>().picture.is_some();
    rig.click_button(RushHourMenu)
        .click_button(StartSandbox)
        .tap(KeyCode::Digit3)
        .wait_until(is_kept);
    assert!(is_kept(rig.frames(5)));
    assert!(!is_kept(rig.drag(Primary, (30, 18), (31, 18))));
    rig.wait_until(is_kept).app.world_mut().resource_mut::<MapCamera>().pan(Vec2::X);
    assert!(!is_kept(rig.frames(1)));
}
