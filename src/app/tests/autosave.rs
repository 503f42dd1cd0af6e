//! What is left of a game that ends without warning.

use std::fs;

use bevy::{
    prelude::{PointerButton::*, *},
    window::WindowOccluded,
};

use crate::{
    formats::save::Header,
    modes::{
        editor,
        rescue::window::{first_level, plan_by_hints},
    },
    window::{
        dialogs::Dialogs,
        home::Home,
        pace::Pace,
        saving::{SaveNow, Travel},
        testing::Rig,
        tool::{Tool, UseTool},
    },
};

fn built() -> Rig {
    let mut rig = Rig::new("A....");
    rig.tap(KeyCode::Space).tap(KeyCode::KeyB).point_at(2, 0).click(Primary);
    rig
}

/// Newest first.
fn saves(rig: &Rig) -> Vec<Header> {
    let listed = rig.resource::<Home>().saves().list().unwrap();
    listed.into_iter().map(|listed| listed.header.unwrap()).collect()
}

fn continued(rig: Rig) -> String {
    rig.restart().click_button(Travel::Continue).map()
}

#[test]
fn each_edit_is_saved_within_two_seconds_and_over_the_last() {
    let mut rig = built();
    assert_eq!(saves(rig.seconds(2)).len(), 1);
    assert_eq!(saves(rig.point_at(3, 0).click(Primary).seconds(2)).len(), 1);
    let written = saves(&rig);
    assert_eq!(saves(rig.seconds(6)), written, "a paused game has nothing new to save");
    assert_eq!(continued(rig), "..BB.");
}

#[test]
fn an_edit_in_any_mode_outlasts_a_game_that_gets_no_further_frame() {
    let contents = |rig: &Rig| (rig.map(), rig.lines());
    for room in ["house", "maze", "date-before", "villain", "rush-hour", "draft-villain"] {
        let mut rig = Rig::at_title();
        rig.open_sample(room).app.world_mut().resource_mut::<Pace>().paused = true;
        rig.app.world_mut().resource_mut::<Dialogs>().close_all();
        if matches!(room, "house" | "date-before" | "rush-hour") {
            rig.request(UseTool(Tool::BUILD));
        }
        let (before, size) = (contents(rig.frames(2)), rig.view().grid().size());
        let mut clicks = (0..size.width).map(|x| (x, size.height / 2));
        let is_edited = clicks.any(|(x, y)| contents(rig.point_at(x, y).click(Primary)) != before);
        assert!(is_edited, "{room}");
        let (edited, level) = (contents(rig.seconds(2)), rig.view().as_level());

        let mut rig = rig.restart();
        if room.starts_with("draft") {
            let levels = rig.resource::<Home>().my_levels();
            let kept = levels.load(&levels.list()[0].id).unwrap();
            let level = editor::finished(&level).unwrap();
            assert_eq!((kept.grid, kept.furniture.len()), (level.grid, level.furniture.len()));
        } else {
            assert_eq!(contents(rig.click_button(Travel::Continue)), edited, "{room}");
        }
    }
}

#[test]
fn a_rescues_plan_outlasts_a_game_that_gets_no_further_frame() {
    let mut rig = first_level();
    let plan = plan_by_hints(&mut rig).seconds(2).lines();
    assert!(!plan.is_empty());
    assert_eq!(rig.restart().click_button(Travel::Continue).lines(), plan);
}

#[test]
fn a_stroke_that_goes_on_and_on_is_saved_as_far_as_it_has_come() {
    let mut rig = built();
    rig.point_at(3, 0).press(Primary).seconds(6);
    assert_eq!(continued(rig), "..BB.");
}

#[test]
fn running_play_is_saved_every_few_seconds_and_older_autosaves_reach_back_minutes() {
    let mut rig = Rig::new("A....");
    let now = rig.seconds(400).view().ticks();
    let ages = Vec::from_iter(saves(&rig).iter().map(|header| (now - header.ticks) / 60));
    assert!(matches!(ages[..], [..=6, _, _, 180..=400]), "{ages:?}");
}

#[test]
fn the_play_that_a_quick_load_replaces_outlasts_the_next_autosaves() {
    let mut rig = built();
    rig.tap(KeyCode::F5).point_at(3, 0).click(Primary).seconds(2).tap(KeyCode::F9);
    rig.tap(KeyCode::Space).seconds(30);
    let listed = rig.resource::<Home>().saves().list().unwrap();
    assert_eq!(rig.request(Travel::OpenFile(listed[1].path.clone())).map(), "..BB.");
}

#[test]
fn any_sign_of_leaving_saves_at_once() {
    let signs: [fn(&mut Rig); 4] = [
        |rig| _ = rig.lose_focus(),
        |rig| _ = rig.send(WindowOccluded { window: rig.window, occluded: true }),
        |rig| {
            rig.app.world_mut().trigger(SaveNow);
            rig.app.world_mut().flush();
        },
        |rig| {
            rig.app.world_mut().write_message(AppExit::from_code(143));
            rig.frames(1);
        },
    ];
    for sign in signs {
        let mut rig = built();
        sign(&mut rig);
        assert_eq!(continued(rig), "..B..");
    }
}

#[test]
fn a_failing_autosave_is_told_of_once_and_tried_until_it_works() {
    let mut rig = built();
    let obstacle = rig.home.path().join("saves");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    assert!(rig.seconds(2).shows("The autosave failed"));
    rig.seconds(20);
    assert!((0..30).all(|_| !rig.seconds(1).shows("The autosave failed")));
    fs::remove_file(obstacle).unwrap();
    assert!((0..12).any(|_| rig.seconds(1).shows("being saved again")));
    assert_eq!(continued(rig), "..B..");
}
